//! Who plays the far row.

use std::fmt;
use std::str::FromStr;

use mancala_rules::Level;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Stored")]
pub enum Opponent {
    Friend,
    Computer(Level),
    Online,
}

impl Opponent {
    /// How well it plays, if it is the computer.
    pub fn level(self) -> Option<Level> {
        match self {
            Opponent::Computer(level) => Some(level),
            Opponent::Friend | Opponent::Online => None,
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Opponent::Friend => f.write_str("friend"),
            Opponent::Computer(level) => level.fmt(f),
            Opponent::Online => f.write_str("online"),
        }
    }
}

impl FromStr for Opponent {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Opponent, Self::Err> {
        if text.trim().eq_ignore_ascii_case("friend") {
            return Ok(Opponent::Friend);
        }
        let level = text.parse().map(Opponent::Computer);
        level.map_err(|_| "the opponent is friend, easy, medium, hard or a level from 1 to 10")
    }
}

/// Earlier releases stored one word for a level with a name, and another for a level without.
#[derive(Deserialize)]
enum Stored {
    Friend,
    Computer(Level),
    Numbered(Level),
    Online,
}

impl From<Stored> for Opponent {
    fn from(stored: Stored) -> Opponent {
        match stored {
            Stored::Friend => Opponent::Friend,
            Stored::Computer(level) | Stored::Numbered(level) => Opponent::Computer(level),
            Stored::Online => Opponent::Online,
        }
    }
}
