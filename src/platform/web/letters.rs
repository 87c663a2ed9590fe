//! Has the browser draw a line of text, with the app's font where that has the letter.

use bevy_egui::egui::{Color32, ColorImage, Context, FontId};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./letters.js")]
extern "C" {
    #[wasm_bindgen(js_name = lendFont)]
    fn lend_font(name: &str, file: &[u8]);
    /// Gives the picture's pixels, which are not premultiplied.
    #[wasm_bindgen(js_name = drawLine)]
    fn draw(text: &str, font: &str, size: f32, height: usize, colour: &str) -> Vec<u8>;
}

/// The font's size is in physical pixels. `None` if there is nothing to see.
pub fn draw_line(egui: &Context, text: &str, font: &FontId, colour: Color32) -> Option<ColorImage> {
    // Each of the app's fonts is named after its family.
    let name = font.family.to_string();
    egui.fonts(|fonts| {
        fonts.definitions().font_data.get(&name).map(|it| lend_font(&name, &it.font))
    });
    // Room for tall letters and their marks.
    let height = 2 * font.size as usize;
    let pixels = draw(text, &name, font.size, height, &colour.to_hex());
    let width = pixels.len().checked_div(4 * height).filter(|&width| width > 0)?;
    Some(ColorImage::from_rgba_unmultiplied([width, height], &pixels))
}
