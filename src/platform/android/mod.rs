//! Android, in a `NativeActivity`.

mod activity;
mod dialogs;
mod java;
mod languages;
mod talkback;

use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowResized};
use mancala_save::Folder;

use super::SafeArea;
use super::launch::AddGame;
use super::requests::{Delivery, PlatformRequest, deliver};
use super::{BackPressed, CanGoBack, Haptic, Launch, OnlineLaunch, missed_resize, phone, start};

pub use dialogs::{ask_for_line, halt, show_last_words};
use languages::follow_languages;
pub use languages::languages;

/// Left, top, right and bottom, in physical pixels, as Java's thread last saw them.
static INSETS: Mutex<[i32; 4]> = Mutex::new([0; 4]);

pub fn enter(app: AndroidApp, run: fn() -> ExitCode) {
    ANDROID_APP.get_or_init(|| app);
    thread::spawn(end_with_the_activity);
    // However the app ends, its process must.
    std::panic::catch_unwind(run).ok();
    java::end_process();
}

/// Starts the app. Android ends it by ending the process.
pub fn run(add_game: AddGame) -> ExitCode {
    let folder = Folder::new(java::app().internal_data_path());
    let link = java::with_activity(java::starting_link).unwrap_or_default();
    let launch = Launch { online: OnlineLaunch::of_link(&link), ..default() };
    if launch.online.link.is_none() {
        phone::open_link(link);
    }
    start::app(add_game, Window::default(), launch, folder)
        .add_plugins(talkback::plugin)
        .add_systems(PreUpdate, (follow_insets, go_back))
        .add_systems(First, follow_surface)
        .add_systems(First, follow_languages.run_if(on_message::<WindowFocused>))
        .add_systems(Last, (run_requests, tick.run_if(on_message::<Haptic>)))
        .run();
    ExitCode::SUCCESS
}

/// winit overlooks the end of the activity, which would wait for it for ever. All is saved by then.
fn end_with_the_activity() {
    while !java::with_activity(java::is_destroyed).unwrap_or(false) {
        thread::sleep(Duration::from_secs(1));
    }
    java::end_process();
}

fn tick() {
    java::on_main_thread(java::tick);
}

fn follow_surface(
    window: Single<(Entity, &mut Window)>,
    mut resized: MessageWriter<WindowResized>,
) {
    let Some(surface) = java::app().native_window() else { return };
    let (entity, window) = window.into_inner();
    let size = IVec2::new(surface.width(), surface.height());
    resized.write_batch(missed_resize::catch_up(entity, window, size));
}

fn follow_insets(window: Single<&Window>, mut safe_area: ResMut<SafeArea>) {
    if let Ok(insets) = INSETS.lock() {
        let [left, top, right, bottom] = insets.map(|pixels| pixels as f32 / window.scale_factor());
        *safe_area = SafeArea { left, top, right, bottom };
    }
    java::on_main_thread(|env, activity| {
        let now = java::insets(env, activity)?;
        if INSETS.lock().is_ok_and(|mut insets| std::mem::replace(&mut *insets, now) != now) {
            super::wake();
        }
        Ok(())
    });
}

fn go_back(
    mut keys: MessageReader<KeyboardInput>,
    can_go_back: Res<CanGoBack>,
    mut back: MessageWriter<BackPressed>,
) {
    let is_back =
        |key: &&KeyboardInput| key.logical_key == Key::BrowserBack && !key.state.is_pressed();
    for _ in keys.read().filter(is_back) {
        if can_go_back.0 {
            back.write(BackPressed);
        } else {
            java::on_main_thread(java::leave);
        }
    }
}

fn run_requests(mut requests: MessageReader<PlatformRequest>) {
    for request in requests.read().cloned() {
        java::on_main_thread(move |env, activity| {
            let outcome = match request {
                PlatformRequest::Copy(text) => {
                    let copied = java::copy(env, activity, &text);
                    deliver(copied.map_or(Delivery::NotCopied, |()| Delivery::Copied));
                    Ok(())
                }
                // Android does not say whether an app took it.
                PlatformRequest::Share(text) => {
                    java::share(env, activity, &text).map(|()| deliver(Delivery::Shared))
                }
                PlatformRequest::Visit(_) => Ok(()),
                PlatformRequest::Save { name, text } => {
                    activity::save_file(env, activity, &name, &text)
                }
                PlatformRequest::Open => activity::choose_file(env, activity),
                PlatformRequest::Paste => {
                    java::paste(env, activity).map(|text| deliver(Delivery::Text(text.into())))
                }
            };
            outcome.inspect_err(|cause| deliver(Delivery::failed(cause)))
        });
    }
}
