//! Keeps the app and the page around it in step: the safe area, the language, and waking.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::{PageLanguage, SafeArea, wake};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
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

fn follow_insets(mut safe_area: ResMut<SafeArea>) {
    if let [left, top, right, bottom] = insets()[..] {
        safe_area.set_if_neq(SafeArea { left, top, right, bottom });
    }
}

fn tell_language(language: Res<PageLanguage>) {
    set_language(language.0);
}
