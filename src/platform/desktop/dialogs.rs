//! The system's own dialogs.

/// Returns whether it asked, which it never does: a desktop's keyboard reaches egui.
pub fn ask_for_line(_question: &str, _text: &str, _reply: impl FnOnce(String)) -> bool {
    false
}

/// Shows `text` in a dialog, and then ends the app.
pub fn show_last_words(text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Mancala").set_description(text).show();
    halt();
}

pub fn halt() -> ! {
    std::process::exit(1)
}
