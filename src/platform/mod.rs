//! All that differs between desktops, phones and the browser.

mod alarm;
mod calendar;
mod drawing;
mod fonts;
#[cfg(not(target_family = "wasm"))]
mod graphics;
mod inbox;
mod job;
mod launch;
mod online;
#[cfg(not(any(target_family = "wasm", target_os = "android")))]
mod opened_file;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod phone;
mod requests;
#[cfg_attr(target_family = "wasm", path = "web/speaker.rs")]
mod speaker;
mod thinking;
mod typing;

#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(
    any(target_os = "linux", target_os = "macos", target_os = "windows"),
    path = "desktop/mod.rs"
)]
pub mod system;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};
use mancala_save::Storage;

pub use alarm::Alarm;
pub use calendar::today;
pub use drawing::camera;
pub use fonts::system_fonts;
pub use job::Job;
use launch::AddGame;
pub use launch::Launch;
pub(crate) use launch::entry_point;
pub use online::{Host, OnlineLaunch, repeat};
pub use requests::{Delivery, LARGEST_OPENED, PlatformRequest};
pub use system::run;
pub use thinking::*;
pub use typing::typed_line;

/// Whether a [`Haptic`] can be felt here.
pub const HAS_HAPTICS: bool = cfg!(any(target_os = "android", target_os = "ios"));

/// A still screen draws only on input, on a wake-up, and this often.
const SLEEP: Duration = Duration::from_secs(3600);
/// A screen reader's requests do not wake the loop, so it is polled while one is running.
const LISTENING: Duration = Duration::from_millis(150);

/// A process has one event loop.
static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

/// How far notches and system bars reach into the window, in logical pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct SafeArea {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// The system's Back button, which does what Esc does.
#[derive(Message)]
pub struct BackPressed;

/// Whether Back has something to close. Otherwise it leaves the app.
#[derive(Resource, Default, PartialEq)]
pub struct CanGoBack(pub bool);

/// The app's language, as a tag such as `tr`. A browser's screen reader picks its voice by it.
#[derive(Resource, PartialEq)]
pub struct PageLanguage(pub &'static str);

/// A file of the platform's own, to be stored beside the save.
#[derive(Message)]
pub struct StoreFile {
    pub name: &'static str,
    pub text: String,
}

/// Plays these samples once. They are mono, at [`mancala_art::Sound::SAMPLE_RATE`].
#[derive(Message)]
pub struct PlaySound(pub Arc<[f32]>);

/// One light tick, where [`HAS_HAPTICS`].
#[derive(Message)]
pub struct Haptic;

/// An invitation's link, opened while the app runs. On iOS the link that starts it comes so too.
#[derive(Message)]
pub struct Invited(pub String);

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

/// Lets other work have a turn: in a browser, the page itself.
pub async fn breathe() {
    #[cfg(target_family = "wasm")]
    system::breathe().await;
    #[cfg(not(target_family = "wasm"))]
    bevy::tasks::futures_lite::future::yield_now().await;
}

/// Has the app run a frame soon. Any thread may call it.
pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        // This fails only when the app is closing.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

/// The system's languages, most wanted first.
fn languages() -> Vec<String> {
    // There `sys_locale` knows only the first, and not one that was chosen for this app.
    #[cfg(target_os = "android")]
    return system::languages();
    #[cfg(not(target_os = "android"))]
    sys_locale::get_locales().collect()
}

/// The game in a real window.
fn app(
    add_game: AddGame,
    window: Window,
    mut launch: Launch,
    storage: impl Storage + 'static,
) -> App {
    launch.languages = languages();
    launch.seed = rand::random();
    let windows = WindowPlugin { primary_window: Some(window), ..default() };
    // Bevy warns that it lacks the means for a kind of transparency that we do not use.
    let filter = format!("{}bevy_core_pipeline::oit=error", bevy::log::DEFAULT_FILTER);
    let log = LogPlugin { level: Level::WARN, filter, ..default() };
    let bevy = DefaultPlugins.set(windows).set(log);
    #[cfg(not(target_family = "wasm"))]
    let bevy = {
        graphics::report_renderer_panics();
        graphics::configure(bevy)
    };
    let mut app = App::new();
    app.add_plugins(bevy);
    add_game(&mut app, launch, Box::new(storage));
    app.add_systems(Startup, |event_loop: Res<EventLoopProxyWrapper>| {
        EVENT_LOOP.get_or_init(|| event_loop.clone());
    })
    .add_plugins(speaker::plugin)
    .add_systems(PreUpdate, inbox::hand_over)
    .add_systems(Last, sleep_when_still);
    app
}

fn sleep_when_still(
    screen_reader: Res<AccessibilityRequested>,
    mut settings: ResMut<WinitSettings>,
) {
    let mode = UpdateMode::reactive_low_power(if screen_reader.get() { LISTENING } else { SLEEP });
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
