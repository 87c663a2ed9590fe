//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use mancala_rules::{excerpt, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// Sees one move, and often misjudges it.
    Easy,
    /// Sees a few moves, and now and then overlooks one.
    Medium,
    /// Plays as well as it can.
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a level; the levels are easy, medium and hard")]
pub struct UnknownLevel(String);

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let text = text.trim_matches(is_space);
        Level::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| UnknownLevel(excerpt(text)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
