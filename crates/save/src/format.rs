//! What the files have in common.

use std::borrow::Cow;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the save cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("the save is larger than 1 MB")]
    TooLarge,
    #[error("the save is from a newer version of Mancala (format {0})")]
    Newer(u32),
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

/// Something about saving that the player must be told.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// A file could not be used. It is kept unchanged under another name.
    #[error("{cause}; it is kept as {name}")]
    SetAside { cause: SaveError, name: String },
    /// Another window has the storage, so this one saves nothing.
    #[error("another window has the save, so this one saves nothing")]
    SecondWindow,
    /// Play goes on unsaved.
    #[error("cannot save: {cause}")]
    CannotSave { cause: String },
}

impl Trouble {
    pub(crate) fn cannot_save(cause: impl ToString) -> Trouble {
        Trouble::CannotSave { cause: cause.to_string() }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct File<T> {
    pub version: u32,
    pub save: T,
}

pub(crate) fn pretty(file: &File<impl Serialize>) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    ron::ser::to_string_pretty(file, style).expect("a save holds only plain data") + "\n"
}

pub(crate) fn checked_text(bytes: &[u8], largest: usize) -> Result<Cow<'_, str>, SaveError> {
    if bytes.len() > largest {
        return Err(SaveError::TooLarge);
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled { Err(damaged("it is not UTF-8 text")) } else { Ok(text) }
}

/// The version of a file, which is known whatever else it holds, if it is from 1 to `latest`.
pub(crate) fn version_of(text: &str, latest: u32) -> Result<u32, SaveError> {
    #[derive(Deserialize)]
    #[serde(rename = "File")]
    struct Header {
        version: u32,
    }
    match ron::from_str::<Header>(text).map_err(damaged)?.version {
        0 => Err(damaged("there is no format 0")),
        newer if newer > latest => Err(SaveError::Newer(newer)),
        version => Ok(version),
    }
}

pub(crate) fn damaged(cause: impl Display) -> SaveError {
    SaveError::Damaged(cause.to_string().chars().take(200).collect())
}

/// Such a field is left out of the file.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
