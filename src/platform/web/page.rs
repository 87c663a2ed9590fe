//! The page around the app: its size, safe area, language, date, and waking.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::{PageLanguage, SafeArea, wake};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Gives the page a turn, to draw and to take input.
    pub async fn breathe();
    pub async fn pause(milliseconds: u32);
    #[wasm_bindgen(js_name = lacksKeyboard)]
    pub fn lacks_keyboard() -> bool;

    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> String;
    /// Width and height.
    pub fn size() -> Vec<u32>;
    /// Year, month and day.
    pub fn today() -> Vec<i16>;
    /// Left, top, right and bottom.
    fn insets() -> Vec<f32>;
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str);
}

#[wasm_bindgen(raw_module = "./wake.js")]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(listener: JsValue);
}

pub fn plugin(app: &mut App) {
    on_wake(Closure::<dyn Fn()>::new(wake).into_js_value());
    app.add_systems(PreUpdate, follow_insets)
        .add_systems(Last, tell_language.run_if(resource_changed::<PageLanguage>));
}

/// Returns whether it asked, which it never does: the page lays a real field over the app's.
pub fn ask_for_line(_question: &str, _text: &str, _reply: impl FnOnce(String)) -> bool {
    false
}

fn follow_insets(mut safe_area: ResMut<SafeArea>) {
    if let [left, top, right, bottom] = insets()[..] {
        safe_area.set_if_neq(SafeArea { left, top, right, bottom });
    }
}

fn tell_language(language: Res<PageLanguage>) {
    set_language(language.0);
}
