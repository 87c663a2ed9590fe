//! All that differs between desktops, phones and the browser.

mod calendar;
mod drawing;
mod entry_point;
mod fonts;
#[cfg(not(target_family = "wasm"))]
mod graphics;
mod inbox;
mod job;
mod languages;
mod launch;
mod messages;
#[cfg(any(target_os = "android", test))]
mod missed_resize;
mod online;
#[cfg(not(any(target_family = "wasm", target_os = "android")))]
mod opened_file;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod phone;
mod requests;
mod sleep;
#[cfg_attr(target_family = "wasm", path = "web/speaker.rs")]
mod speaker;
mod start;
mod thinking;
mod timer;
mod typing;
#[cfg_attr(target_family = "wasm", path = "web/worker.rs")]
mod worker;

#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(
    any(target_os = "linux", target_os = "macos", target_os = "windows"),
    path = "desktop/mod.rs"
)]
pub mod system;

use bevy::prelude::*;

pub use calendar::{now, today};
pub use drawing::camera;
pub(crate) use entry_point::entry_point;
pub use fonts::{DRAWS_LETTERS, draw_line, system_fonts};
pub use job::Job;
pub use launch::{InitialGame, Launch};
pub use messages::{
    BackPressed, CanGoBack, HAS_HAPTICS, Haptic, Invited, PageLanguage, PlaySound, SafeArea,
    StoreFile,
};
pub use online::{Host, OnlineLaunch, ServerFound};
pub use requests::{Delivery, LARGEST_OPENED, PlatformRequest};
pub use sleep::wake;
pub use system::run;
pub use thinking::{Reviewing, Search, Valuing};
pub use timer::Alarm;
pub use typing::typed_line;

/// Whether this is a browser on a phone or a tablet, where the app may be installed too.
pub fn may_have_app() -> bool {
    #[cfg(target_family = "wasm")]
    return system::lacks_keyboard();
    #[cfg(not(target_family = "wasm"))]
    false
}

/// Whether this is a phone or a tablet, in the app or in a browser.
pub fn is_handheld() -> bool {
    cfg!(any(target_os = "android", target_os = "ios")) || may_have_app()
}

/// What screens use of the platform, with or without a real window.
pub fn plugin(app: &mut App) {
    app.add_plugins(drawing::plugin)
        .init_resource::<SafeArea>()
        .init_resource::<CanGoBack>()
        .insert_resource(PageLanguage("en"))
        .add_message::<BackPressed>()
        .add_message::<StoreFile>()
        .add_message::<PlaySound>()
        .add_message::<Haptic>()
        .add_message::<Invited>()
        .add_message::<PlatformRequest>()
        .add_message::<Delivery>();
}
