//! The save as versioned RON. Games are written in the engine's notation and replayed to load.

use std::fmt::Display;
use std::str::FromStr;

use mancala_engine::{Game, Position, Side};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{LARGEST_FILE, Save};

/// Raise this with any change to a stored type, migrate the old form in [`Save::from_bytes`], and
/// add a sample to `tests/samples`.
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u32,
    save: T,
}

#[derive(Deserialize)]
#[serde(rename = "File")]
struct Header {
    version: u32,
}

impl Save {
    pub fn to_text(&self) -> String {
        let file = File { version: VERSION, save: self };
        let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        ron::ser::to_string_pretty(&file, style).expect("a save holds only plain data") + "\n"
    }

    /// Reads a save and checks all of it, down to every move of every game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Save, SaveError> {
        if bytes.len() > LARGEST_FILE {
            return Err(SaveError::TooLarge);
        }
        let text = str::from_utf8(bytes).map_err(damaged)?;
        let text = text.trim_start_matches('\u{feff}');
        match version_of(text)? {
            VERSION => Ok(ron::from_str::<File<Save>>(text).map_err(damaged)?.save),
            newer if newer > VERSION => Err(SaveError::Newer(newer)),
            unknown => Err(damaged(format!("there is no format {unknown}"))),
        }
    }
}

fn version_of(text: &str) -> Result<u32, SaveError> {
    let header: Header = ron::from_str(text).map_err(damaged)?;
    Ok(header.version)
}

fn damaged(cause: impl Display) -> SaveError {
    SaveError::Damaged(cause.to_string().chars().take(200).collect())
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
        rules: mancala_engine::Rules,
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
