//! The system's alerts: one that asks for a line, and one that explains a failure.

use std::cell::Cell;
use std::ptr::NonNull;

use block2::RcBlock;
use objc2::rc::{Retained, Weak};
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_foundation::{NSString, ns_string};
use objc2_ui_kit::{UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle};

use super::scene;

/// Returns whether it asked.
pub fn ask_for_line(question: &str, text: &str, reply: impl FnOnce(String) + 'static) -> bool {
    let Some(alert) = alert(question) else { return false };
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
    alert.addAction(&UIAlertAction::actionWithTitle_style_handler(
        Some(ns_string!("OK")),
        UIAlertActionStyle::Default,
        Some(&done),
        alert.mtm(),
    ));
    scene::present(&alert).is_ok()
}

/// Shows `text` until the player closes the app.
pub fn show_last_words(text: &str) {
    if let Some(alert) = alert("Mancala") {
        alert.setMessage(Some(&NSString::from_str(text)));
        // Without a window, only the log has it.
        let _ = scene::present(&alert);
    }
}

/// `None` off the main thread.
fn alert(title: &str) -> Option<Retained<UIAlertController>> {
    Some(UIAlertController::alertControllerWithTitle_message_preferredStyle(
        Some(&NSString::from_str(title)),
        None,
        UIAlertControllerStyle::Alert,
        MainThreadMarker::new()?,
    ))
}

pub fn halt() -> ! {
    std::process::exit(1)
}
