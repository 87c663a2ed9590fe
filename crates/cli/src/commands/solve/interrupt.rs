//! Ctrl-C: it asks a search to stop, and at any other time ends the program at once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::failure::Failure;

/// The exit code of [`Failure::Interrupted`].
const INTERRUPTED: i32 = 130;

pub struct Interrupt {
    /// Set while a search is running and has not been asked to stop.
    searching: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn listen() -> Interrupt {
        let searching = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&searching);
        // Without a handler Ctrl-C still ends the program, only with nothing said.
        let _ = ctrlc::set_handler(move || {
            if !flag.swap(false, Relaxed) {
                std::process::exit(INTERRUPTED);
            }
        });
        Interrupt { searching }
    }

    /// Runs a search that looks at [`Interrupt::is_requested`].
    pub fn deferred<T>(&self, search: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
        self.searching.store(true, Relaxed);
        let result = search();
        if self.searching.swap(false, Relaxed) { result } else { Err(Failure::Interrupted) }
    }

    pub fn is_requested(&self) -> bool {
        !self.searching.load(Relaxed)
    }
}
