//! The browser's Back button, and links that the open page is sent to.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::{BackPressed, CanGoBack, Invited, inbox};

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = onLink)]
    fn on_link(listener: JsValue);
    #[wasm_bindgen(js_name = catchBack)]
    fn catch_back(wanted: bool);
    #[wasm_bindgen(js_name = takeBackPress)]
    fn take_back_press() -> bool;
}

pub fn plugin(app: &mut App) {
    on_link(Closure::<dyn Fn(String)>::new(|link| inbox::post(Invited(link))).into_js_value());
    app.add_systems(PreUpdate, pass_on_press)
        .add_systems(Last, follow_app.run_if(resource_changed::<CanGoBack>));
}

fn pass_on_press(can_go_back: Res<CanGoBack>, mut presses: MessageWriter<BackPressed>) {
    if take_back_press() && can_go_back.0 {
        presses.write(BackPressed);
    }
}

fn follow_app(can_go_back: Res<CanGoBack>) {
    catch_back(can_go_back.0);
}
