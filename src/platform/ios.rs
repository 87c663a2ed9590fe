//! iPhone and iPad.
#![expect(unsafe_code, reason = "UIKit calls whose bindings are unchecked")]

use std::cell::Cell;
use std::process::ExitCode;
use std::ptr::NonNull;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowMode;
use bevy_egui::EguiPrimaryContextPass;
use block2::RcBlock;
use mancala_save::Folder;
use objc2::MainThreadMarker;
use objc2::rc::{Retained, Weak};
use objc2::runtime::AnyObject;
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::{NSArray, NSString, ns_string};
use objc2_ui_kit::{
    UIActivityViewController, UIAlertAction, UIAlertActionStyle, UIAlertController,
    UIAlertControllerStyle, UIApplication, UIPasteboard, UIPopoverArrowDirection, UIViewController,
};

use super::SafeArea;
use super::requests::{Delivery, PlatformRequest, deliver};
use super::{AddGame, Launch};

pub const OPENS_FILES: bool = false;

/// Starts the app. iOS ends it by ending the process.
pub fn run(add_game: AddGame) -> ExitCode {
    mix_with_other_audio();
    let window = Window {
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        resizable: false,
        ..default()
    };
    super::app(add_game, window, Launch::default(), Folder::new(None))
        // Screens open prompts, and UIKit may be called only on the main thread.
        .edit_schedule(EguiPrimaryContextPass, |screens| {
            screens.set_executor(SingleThreadedExecutor::new());
        })
        .add_systems(PreUpdate, follow_insets)
        .add_systems(Last, run_requests)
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

/// What winit shows the app in. `None` before there is a window, and off the main thread.
fn controller() -> Option<Retained<UIViewController>> {
    let application = UIApplication::sharedApplication(MainThreadMarker::new()?);
    #[expect(deprecated, reason = "winit makes its one window without a scene")]
    application.keyWindow()?.rootViewController()
}

fn follow_insets(mut safe_area: ResMut<SafeArea>, _main_thread: NonSendMarker) {
    if let Some(view) = controller().and_then(|controller| controller.view()) {
        let insets = view.safeAreaInsets();
        *safe_area = SafeArea {
            left: insets.left as f32,
            top: insets.top as f32,
            right: insets.right as f32,
            bottom: insets.bottom as f32,
        };
    }
}

/// Returns whether it asked.
pub fn ask_for_line(question: &str, text: &str, reply: impl FnOnce(String) + 'static) -> bool {
    let (Some(main), Some(controller)) = (MainThreadMarker::new(), controller()) else {
        return false;
    };
    let question = NSString::from_str(question);
    let style = UIAlertControllerStyle::Alert;
    let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
        Some(&question),
        None,
        style,
        main,
    );
    alert.addTextFieldWithConfigurationHandler(None);
    let Some(field) = alert.textFields().and_then(|fields| fields.firstObject()) else {
        return false;
    };
    field.setText(Some(&NSString::from_str(text)));

    let (field, reply) = (Weak::from_retained(&field), Cell::new(Some(reply)));
    let done = RcBlock::new(move |_: NonNull<UIAlertAction>| {
        if let (Some(line), Some(reply)) =
            (field.load().and_then(|field| field.text()), reply.take())
        {
            reply(line.to_string());
        }
    });
    let (title, style) = (ns_string!("OK"), UIAlertActionStyle::Default);
    alert.addAction(&UIAlertAction::actionWithTitle_style_handler(
        Some(title),
        style,
        Some(&done),
        main,
    ));
    controller.presentViewController_animated_completion(&alert, true, None);
    true
}

fn run_requests(mut requests: MessageReader<PlatformRequest>, _main_thread: NonSendMarker) {
    for request in requests.read() {
        let pasteboard = UIPasteboard::generalPasteboard();
        match request {
            // SAFETY: only the main thread uses the pasteboard.
            PlatformRequest::Copy(text) => {
                unsafe { pasteboard.setString(Some(&NSString::from_str(text))) };
                deliver(Delivery::Copied);
            }
            PlatformRequest::Paste | PlatformRequest::Open => {
                // SAFETY: as above.
                let text = unsafe { pasteboard.string() }.unwrap_or_default();
                deliver(Delivery::Text(text.to_string().into()));
            }
            PlatformRequest::Save { text, .. } | PlatformRequest::Share(text) => {
                if share(text).is_none() {
                    deliver(Delivery::Failed("there is no window".into()));
                }
            }
        }
    }
}

/// Opens the share sheet, which also offers Save to Files.
fn share(text: &str) -> Option<()> {
    let (main, controller) = (MainThreadMarker::new()?, controller()?);
    let items = NSArray::<AnyObject>::from_retained_slice(&[NSString::from_str(text).into()]);
    // SAFETY: a string is a valid item to share.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(
            main.alloc(),
            &items,
            None,
        )
    };
    // An iPad shows the sheet as a popover, and ends the app if that has no anchor.
    if let Some(popover) = sheet.popoverPresentationController() {
        let view = controller.view()?;
        popover.setSourceView(Some(&view));
        popover.setSourceRect(view.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    controller.presentViewController_animated_completion(&sheet, true, None);
    Some(())
}
