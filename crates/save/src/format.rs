//! What the files have in common.

use std::borrow::Cow;
use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{LARGEST_FILE, Storage};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the save cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("the file is too large")]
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
    /// The save was set aside, and its last good copy has taken its place.
    #[error("the save could not be used, so its last good copy is; it is kept as {name}")]
    Restored { name: String },
    /// A file could not be used, and stays where it is because this window does not write.
    #[error("{name}: {cause}")]
    Skipped { cause: SaveError, name: String },
    /// Another window has the storage, so this one saves nothing.
    #[error("another window has the save, so this one saves nothing")]
    SecondWindow,
    /// Play goes on unsaved.
    #[error("cannot save: {cause}")]
    CannotSave { cause: String },
}

impl Trouble {
    /// Sets a file that cannot be used aside, where that is allowed and could help.
    pub(crate) fn with_file(
        storage: &dyn Storage,
        may_write: bool,
        name: &str,
        cause: SaveError,
    ) -> Trouble {
        match cause {
            _ if !may_write => Trouble::Skipped { cause, name: name.into() },
            SaveError::Unreadable(cause) => Trouble::cannot_save(format!("{name}: {cause}")),
            _ => match storage.set_aside(name) {
                Ok(name) => Trouble::SetAside { cause, name },
                Err(error) => Trouble::cannot_save(format!("{name}: {cause}; {error}")),
            },
        }
    }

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
    let style = ron::ser::PrettyConfig::new().depth_limit(5).new_line("\n");
    ron::ser::to_string_pretty(file, style).expect("a save holds only plain data") + "\n"
}

pub(crate) fn checked_text(bytes: &[u8]) -> Result<Cow<'_, str>, SaveError> {
    if bytes.len() > LARGEST_FILE {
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

/// Every line of a page that can be read after its heading, and what is wrong with the rest.
pub(crate) fn read_lines<T: DeserializeOwned>(
    bytes: &[u8],
    latest: u32,
) -> (Vec<T>, Option<SaveError>) {
    if bytes.len() > LARGEST_FILE {
        return (Vec::new(), Some(SaveError::TooLarge));
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    let mut fault = match version_of(lines.peek().unwrap_or(&""), latest) {
        Err(newer @ SaveError::Newer(_)) => return (Vec::new(), Some(newer)),
        Err(cause) => Some(cause),
        Ok(_) => lines.next().and(is_garbled.then(|| damaged("it is not UTF-8 text"))),
    };
    let mut items = Vec::new();
    for line in lines {
        match ron::from_str(line) {
            Ok(item) => items.push(item),
            Err(cause) => {
                fault.get_or_insert_with(|| damaged(cause));
                // The byte that is damaged may be the one that ended a line.
                let halves = line.split(char::REPLACEMENT_CHARACTER);
                items.extend(halves.filter_map(|half| ron::from_str(half).ok()));
            }
        }
    }
    (items, fault)
}

/// Gives each of these fields of `ours` the value in `theirs`, if it still has the one in `usual`.
macro_rules! take_untouched {
    ($ours:expr, $theirs:expr, $usual:expr; $($field:ident),+) => {{
        let usual = $usual;
        $(if $ours.$field == usual.$field {
            $ours.$field = $theirs.$field;
        })+
    }};
}
pub(crate) use take_untouched;
