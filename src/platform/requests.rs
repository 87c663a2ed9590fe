//! Text on its way out of the app and into it. Screens ask, and each platform does it its own way.

use std::path::PathBuf;
use std::sync::Mutex;

use bevy::prelude::*;

/// What has arrived since the last frame, from any thread.
static INBOX: Mutex<Vec<Delivery>> = Mutex::new(Vec::new());

/// Something that only the system can do for a screen.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlatformRequest {
    Copy(String),
    Paste,
    /// Puts a file among the downloads. A phone offers the text to other apps instead.
    Save {
        name: String,
        text: String,
    },
    /// Lets the player choose a file, where [`PlatformRequest::OPENS_FILES`]. Elsewhere it pastes.
    Open,
}

impl PlatformRequest {
    pub const OPENS_FILES: bool = super::system::OPENS_FILES;
}

/// What came of a request. One that the player called off has no delivery.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delivery {
    /// Pasted, opened or dropped on the window. A file is cut one byte past
    /// [`mancala_save::LARGEST_FILE`].
    Text(Vec<u8>),
    /// Where a file went, if the system does not show that itself.
    Saved(PathBuf),
    Copied,
    /// The clipboard refused.
    NotCopied,
    Failed(String),
}

pub(super) fn deliver(delivery: Delivery) {
    if let Ok(mut inbox) = INBOX.lock() {
        inbox.push(delivery);
    }
    super::wake();
}

pub(super) fn hand_over(mut deliveries: MessageWriter<Delivery>) {
    if let Ok(mut inbox) = INBOX.lock() {
        deliveries.write_batch(inbox.drain(..));
    }
}
