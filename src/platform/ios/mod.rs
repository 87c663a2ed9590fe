//! iPhone and iPad.
#![expect(unsafe_code, reason = "UIKit calls whose bindings are unchecked")]

mod alerts;
mod files;
mod scene;
mod voiceover;

use std::process::ExitCode;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowMode;
use bevy_egui::EguiPrimaryContextPass;
use mancala_save::Folder;
use objc2::MainThreadMarker;
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::NSString;
use objc2_ui_kit::{UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIPasteboard};

use super::launch::AddGame;
use super::requests::{Delivery, PlatformRequest, deliver};
use super::{Haptic, Launch, SafeArea, start};

pub use alerts::{ask_for_line, halt, show_last_words};

/// Starts the app. iOS ends it by ending the process.
pub fn run(add_game: AddGame) -> ExitCode {
    mix_with_other_audio();
    let window = Window {
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        resizable: false,
        ..default()
    };
    start::app(add_game, window, Launch::default(), Folder::new(None))
        // Screens open prompts, and UIKit may be called only on the main thread.
        .edit_schedule(EguiPrimaryContextPass, |screens| {
            screens.set_executor(SingleThreadedExecutor::new());
        })
        .add_plugins((scene::plugin, voiceover::plugin))
        .add_systems(PreUpdate, follow_insets)
        .add_systems(Last, (run_requests, tick.run_if(on_message::<Haptic>)))
        .run();
    ExitCode::SUCCESS
}

/// Other apps' music goes on, and the silent switch is obeyed.
fn mix_with_other_audio() {
    // SAFETY: the session is a singleton that any thread may use, and the category is a constant.
    let outcome = unsafe {
        let session = AVAudioSession::sharedInstance();
        AVAudioSessionCategoryAmbient.map(|ambient| session.setCategory_error(ambient))
    };
    if let Some(Err(cause)) = outcome {
        eprintln!("the audio cannot be made ambient: {cause}");
    }
}

fn follow_insets(mut safe_area: ResMut<SafeArea>, _main_thread: NonSendMarker) {
    if let Some(view) = scene::controller().and_then(|controller| controller.view()) {
        let insets = view.safeAreaInsets();
        *safe_area = SafeArea {
            left: insets.left as f32,
            top: insets.top as f32,
            right: insets.right as f32,
            bottom: insets.bottom as f32,
        };
    }
}

fn tick(_main_thread: NonSendMarker) {
    if let Some(main) = MainThreadMarker::new() {
        #[expect(deprecated, reason = "what replaces it needs iOS 17.5")]
        UIImpactFeedbackGenerator::initWithStyle(main.alloc(), UIImpactFeedbackStyle::Light)
            .impactOccurred();
    }
}

fn run_requests(mut requests: MessageReader<PlatformRequest>, _main_thread: NonSendMarker) {
    for request in requests.read() {
        let outcome = match request {
            PlatformRequest::Copy(text) => {
                // SAFETY: only the main thread uses the pasteboard.
                unsafe {
                    UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(text)))
                };
                deliver(Delivery::Copied);
                Ok(())
            }
            PlatformRequest::Paste => {
                // SAFETY: as above.
                let text = unsafe { UIPasteboard::generalPasteboard().string() };
                deliver(Delivery::Text(text.unwrap_or_default().to_string().into()));
                Ok(())
            }
            PlatformRequest::Share(text) => files::share_text(text),
            PlatformRequest::Visit(_) => Ok(()),
            PlatformRequest::Save { name, text } => files::share_file(name, text),
            PlatformRequest::Open => files::choose(),
        };
        if let Err(cause) = outcome {
            deliver(Delivery::failed(cause));
        }
    }
}
