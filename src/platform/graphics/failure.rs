//! Tells the player that the app cannot draw, in the system's own dialog.

use std::panic::PanicHookInfo;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::i18n::{Language, Words};

#[derive(Clone, Copy)]
pub enum Failure {
    NoDriver,
    Stopped,
}

impl Failure {
    /// Ends the app once the player has read it, except on iOS, where apps do not end themselves.
    pub fn report(self, cause: &str) {
        static REPORTED: AtomicBool = AtomicBool::new(false);
        if REPORTED.swap(true, Ordering::Relaxed) {
            return;
        }
        eprintln!("error: {}\n{cause}", self.explanation([]));
        let explanation = self.explanation(crate::platform::languages::languages());
        crate::platform::system::show_last_words(&format!("{explanation}\n\n{cause}"));
    }

    /// The game may not have started, so this cannot ask it for its words.
    fn explanation(self, locales: impl IntoIterator<Item = String>) -> String {
        let id = match self {
            Failure::NoDriver => "platform-no-graphics",
            Failure::Stopped => "platform-graphics-stopped",
        };
        Words::new(Language::best_for(locales)).get(id)
    }
}

/// The renderer meets some faults of a driver with a panic, which only a terminal would show.
pub fn report_renderer_panics() {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print(panic);
        if is_in_renderer(panic) {
            Failure::Stopped.report(panic.payload_as_str().unwrap_or_default());
            // Its dialog does not wait to be read, and the panic would end the process under it.
            #[cfg(target_os = "android")]
            crate::platform::system::halt();
        }
    }));
}

fn is_in_renderer(panic: &PanicHookInfo) -> bool {
    let file = panic.location().map_or("", |location| location.file());
    file.contains("wgpu") || file.contains("bevy_render")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_is_told_in_the_first_language_that_we_speak() {
        for failure in [Failure::NoDriver, Failure::Stopped] {
            let told = |locales: &[&str]| failure.explanation(locales.iter().map(|&l| l.into()));
            assert!(told(&["tlh", "tr-TR", "en"]).contains("sürücü"));
            assert!(told(&["en-GB", "tr"]).contains("driver"));
            assert!(told(&["trv"]).contains("driver"));
        }
    }
}
