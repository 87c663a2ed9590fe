//! Text on its way out of the app and into it. Screens ask, and each platform does it its own way.

use std::path::PathBuf;

use bevy::prelude::*;

/// The most bytes that are read of a file that the player opens. A file of records has fewer.
pub const LARGEST_OPENED: usize = mancala_save::Backup::LARGEST;

/// Something that only the system can do for a screen.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum PlatformRequest {
    Copy(String),
    Paste,
    /// Puts a file among the downloads. A phone asks where to put it.
    Save {
        name: String,
        text: String,
    },
    /// Lets the player choose a file.
    Open,
    /// Offers a text to other apps, on a phone or in its browser. Elsewhere it copies.
    Share(String),
    /// Has the browser follow a link, where [`may_have_app`](super::may_have_app).
    Visit(String),
}

impl PlatformRequest {
    pub const HAS_SHARE_SHEET: bool = cfg!(any(target_os = "android", target_os = "ios"));

    /// Saves a file with today's date in its name.
    pub(crate) fn save_dated(stem: &str, extension: &str, text: String) -> PlatformRequest {
        let date = super::today().map(|date| format!("-{date}")).unwrap_or_default();
        PlatformRequest::Save { name: format!("{stem}{date}.{extension}"), text }
    }
}

/// What came of a request. One that the player called off has no delivery.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Pasted, opened or dropped on the window. A file is cut one byte past 256 MB.
    Text(Vec<u8>),
    /// Where a file went, if the system does not show that itself.
    Saved(PathBuf),
    Copied,
    /// The share sheet has taken it.
    Shared,
    /// The clipboard refused.
    NotCopied,
    Failed(String),
}

#[cfg(not(target_family = "wasm"))]
impl Delivery {
    pub(super) fn failed(cause: impl std::fmt::Display) -> Delivery {
        Delivery::Failed(cause.to_string())
    }
}

pub(super) fn deliver(delivery: Delivery) {
    super::inbox::post(delivery);
}
