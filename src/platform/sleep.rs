//! The app sleeps while nothing changes, and any thread can wake it.

use std::sync::OnceLock;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};

/// A still screen draws only on input, on a wake-up, and this often.
const SLEEP: Duration = Duration::from_secs(3600);
/// A screen reader's requests do not wake the loop, so it is polled while one is running.
const LISTENING: Duration = Duration::from_millis(150);

/// A process has one event loop.
static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, keep_event_loop).add_systems(Last, sleep_when_still);
}

/// Has the app run a frame soon. Any thread may call it.
pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        // This fails only when the app is closing.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

fn keep_event_loop(event_loop: Res<EventLoopProxyWrapper>) {
    EVENT_LOOP.get_or_init(|| event_loop.clone());
}

fn sleep_when_still(
    screen_reader: Res<AccessibilityRequested>,
    mut settings: ResMut<WinitSettings>,
) {
    let mode = UpdateMode::reactive_low_power(if screen_reader.get() { LISTENING } else { SLEEP });
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
