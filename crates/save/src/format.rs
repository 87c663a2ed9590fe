//! What the files have in common. Games are written in the engine's notation and replayed to load.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use mancala_rules::{Game, Position, Side};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

/// Stores a value as the text that it prints and parses.
pub(crate) mod as_text {
    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T, D>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side")]
pub(crate) enum StoredSide {
    South,
    North,
}

/// Stores a game as its rules, its start and its moves.
pub(crate) mod as_moves {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct StoredGame {
        #[serde(with = "as_text")]
        rules: mancala_rules::Rules,
        start: String,
        moves: String,
    }

    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
        let stored = StoredGame {
            rules: game.rules(),
            start: game.start().to_string(),
            moves: moves.join(" "),
        };
        stored.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        let stored = StoredGame::deserialize(from)?;
        let start = Position::parse(stored.rules, &stored.start).map_err(D::Error::custom)?;
        let mut game = Game::new(start);
        for (number, pit) in (1..).zip(stored.moves.split_whitespace()) {
            let played = game.play(pit.parse().map_err(D::Error::custom)?);
            played.map_err(|why| D::Error::custom(format!("move {number}: {why}")))?;
        }
        Ok(game)
    }
}
