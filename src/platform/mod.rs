//! All that differs between desktops, phones and the browser.

mod desktop;

use std::sync::OnceLock;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};
use mancala_save::Shelf;

pub use desktop::{breathe, run};

use crate::{Launch, MancalaPlugin};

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

/// Has the app run a frame soon. Any thread may call it.
pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        // This fails only when the app is closing.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

/// The game in a real window.
fn app(window: Window, mut launch: Launch, shelf: impl Shelf + 'static) -> App {
    launch.languages = sys_locale::get_locales().collect();
    launch.seed = rand::random();
    let windows = WindowPlugin {
        primary_window: Some(window),
        ..default()
    };
    let rendering = RenderPlugin {
        // Otherwise the app could fall asleep before its first frame can be drawn.
        synchronous_pipeline_compilation: true,
        ..default()
    };
    let mut app = App::new();
    // Pipelined rendering shows each frame one frame late, and the last before a sleep never.
    app.add_plugins(
        DefaultPlugins
            .set(windows)
            .set(rendering)
            .disable::<PipelinedRenderingPlugin>(),
    )
    .add_plugins(MancalaPlugin::new(launch, shelf))
    .add_systems(Startup, |event_loop: Res<EventLoopProxyWrapper>| {
        EVENT_LOOP.get_or_init(|| event_loop.clone());
    })
    .add_systems(Last, sleep_when_still);
    app
}

fn sleep_when_still(
    screen_reader: Res<AccessibilityRequested>,
    mut settings: ResMut<WinitSettings>,
) {
    let mode = UpdateMode::reactive_low_power(if screen_reader.get() {
        LISTENING
    } else {
        SLEEP
    });
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
