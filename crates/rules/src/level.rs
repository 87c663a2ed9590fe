//! The computer's ten levels, as commands, saves and records write them.

use std::fmt;
use std::str::FromStr;

use crate::{excerpt, is_space};

/// A level from 1 to 10. Three of them also have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Level(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a level; the levels are 1 to 10, or easy, medium and hard")]
pub struct UnknownLevel(String);

impl Level {
    pub const WEAKEST: Level = Level(1);
    /// Sees one move, and often misjudges it.
    pub const EASY: Level = Level(2);
    /// Sees a few moves, and now and then overlooks one.
    pub const MEDIUM: Level = Level(6);
    /// Plays as well as it can.
    pub const HARD: Level = Level(10);
    pub const NAMED: [Level; 3] = [Level::EASY, Level::MEDIUM, Level::HARD];

    /// From the weakest to the strongest.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        (Level::WEAKEST.0..=Level::HARD.0).map(Level)
    }

    pub fn from_number(number: u8) -> Option<Level> {
        Level::all().find(|level| level.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> Option<&'static str> {
        match self {
            Level::EASY => Some("easy"),
            Level::MEDIUM => Some("medium"),
            Level::HARD => Some("hard"),
            _ => None,
        }
    }

    pub fn weaker(self) -> Option<Level> {
        Level::from_number(self.0 - 1)
    }

    pub fn stronger(self) -> Option<Level> {
        Level::from_number(self.0 + 1)
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    /// Reads a number or a name.
    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let text = text.trim_matches(is_space);
        let is_named = |level: &Level| level.name().is_some_and(|it| it.eq_ignore_ascii_case(text));
        let numbered = text.parse().ok().and_then(Level::from_number);
        numbered.or_else(|| Level::all().find(is_named)).ok_or_else(|| UnknownLevel(excerpt(text)))
    }
}

/// Its name, or else its number.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) => f.pad(name),
            None => self.0.fmt(f),
        }
    }
}
