//! The board's wood as textures, painted once for each size and then only placed.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Pos2, Rect, TextureHandle, TextureOptions, Ui, vec2,
};
use mancala_art::{Carving, Decor, Picture};

use crate::platform::Job;

/// Pixels. A tile is one slice of background work, and fits any graphics card.
const TILE: usize = 320;
const SKETCH: f32 = 180.0;
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

pub struct Wood {
    carving: Carving,
    decor: Decor,
    pixels_per_point: f32,
    /// Areas of the carving with their pictures: one rough sketch until the tiles are ready.
    pieces: Vec<(Rect, TextureHandle)>,
    tiles: Option<Job<Vec<(Rect, ColorImage)>>>,
}

#[derive(Clone)]
struct Rough;

/// Leaves all wood and stones as a blur, for tests that look at no pixels.
pub fn paint_roughly(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Rough));
}

pub fn is_rough(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<Rough>(Id::NULL)).is_some()
}

impl Wood {
    pub fn new(ctx: &Context, carving: Carving, decor: Decor) -> Wood {
        let pixels_per_point = ctx.pixels_per_point();
        let bounds = carving.bounds();
        let longest = if is_rough(ctx) { 16.0 } else { SKETCH };
        let sketch_size = (bounds.size() * (longest / bounds.size().max_elem()).min(1.0)).ceil();
        let sketch =
            carving.paint_in(&decor, bounds, [sketch_size.x as usize, sketch_size.y as usize]);
        Wood {
            pieces: vec![(bounds, texture(ctx, image(sketch)))],
            tiles: (!is_rough(ctx))
                .then(|| paint_tiles(carving.clone(), decor.clone(), pixels_per_point)),
            carving,
            decor,
            pixels_per_point,
        }
    }

    pub fn is_for(&self, ctx: &Context, carving: &Carving, decor: &Decor) -> bool {
        (&self.carving, &self.decor) == (carving, decor)
            && self.pixels_per_point == ctx.pixels_per_point()
    }

    /// Takes the finished tiles in place of the sketch.
    pub fn collect_tiles(&mut self, ctx: &Context) {
        if let Some(tiles) = self.tiles.as_mut().and_then(Job::take) {
            let load = |(area, image)| (area, texture(ctx, image));
            self.pieces = tiles.into_iter().map(load).collect();
            self.tiles = None;
        }
    }

    pub fn paint(&self, ui: &Ui, centre: Pos2) {
        // On whole pixels the tiles stay sharp and meet without a seam.
        let centre = centre.round_to_pixels(self.pixels_per_point);
        for (area, texture) in &self.pieces {
            let area = area.translate(centre.to_vec2());
            ui.painter().image(texture.id(), area, WHOLE, Color32::WHITE);
        }
    }
}

fn paint_tiles(
    carving: Carving,
    decor: Decor,
    pixels_per_point: f32,
) -> Job<Vec<(Rect, ColorImage)>> {
    let bounds = carving.bounds().round_to_pixels(pixels_per_point);
    let pixels = (bounds.size() * pixels_per_point).round();
    let (width, height) = (pixels.x as usize, pixels.y as usize);
    let row = move |top| (0..width).step_by(TILE).map(move |left| (left, top));
    let mut corners = (0..height).step_by(TILE).flat_map(row);
    let mut tiles = Vec::new();
    Job::spawn(move || {
        let Some((left, top)) = corners.next() else {
            return Some(std::mem::take(&mut tiles));
        };
        let size = [TILE.min(width - left), TILE.min(height - top)];
        let points = |x: usize, y: usize| vec2(x as f32, y as f32) / pixels_per_point;
        let area = Rect::from_min_size(bounds.min + points(left, top), points(size[0], size[1]));
        tiles.push((area, image(carving.paint_in(&decor, area, size))));
        None
    })
}

pub fn image(picture: Picture) -> ColorImage {
    ColorImage::from_rgba_premultiplied(picture.size, &picture.rgba)
}

pub fn texture(ctx: &Context, image: ColorImage) -> TextureHandle {
    ctx.load_texture("board", image, TextureOptions::LINEAR)
}
