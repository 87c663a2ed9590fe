//! The ten levels of play.

use std::fmt;
use std::str::FromStr;

use mancala_rules::Rules;
use mancala_rules::{excerpt, is_space};

use crate::{Level, ladder};

/// A level from 1 to 10. Three of them also have names, which are the [`Level`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Strength(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a level; the levels are 1 to 10, or easy, medium and hard")]
pub struct UnknownStrength(String);

impl Strength {
    pub const WEAKEST: Strength = Strength(1);
    pub const STRONGEST: Strength = Strength(10);

    /// From the weakest to the strongest.
    pub fn all() -> impl DoubleEndedIterator<Item = Strength> {
        (Strength::WEAKEST.0..=Strength::STRONGEST.0).map(Strength)
    }

    pub fn from_number(number: u8) -> Option<Strength> {
        Strength::all().find(|strength| strength.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn weaker(self) -> Option<Strength> {
        Strength::from_number(self.0 - 1)
    }

    pub fn stronger(self) -> Option<Strength> {
        Strength::from_number(self.0 + 1)
    }

    /// Its name, if it has one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| Strength::from(level) == self)
    }

    /// The named level that is most like it.
    pub fn nearest_level(self) -> Level {
        let distance = |&level: &Level| Strength::from(level).0.abs_diff(self.0);
        Level::ALL.into_iter().min_by_key(distance).unwrap_or(Level::Medium)
    }

    /// Its Elo rating in a game, from its matches against the level below. Level 1 is 400.
    pub fn rating(self, rules: Rules) -> u16 {
        ladder::rating(rules, self)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        Strength(match level {
            Level::Easy => 2,
            Level::Medium => 6,
            Level::Hard => 10,
        })
    }
}

impl FromStr for Strength {
    type Err = UnknownStrength;

    /// Reads a number or a name.
    fn from_str(text: &str) -> Result<Strength, UnknownStrength> {
        let text = text.trim_matches(is_space);
        let numbered = text.parse().ok().and_then(Strength::from_number);
        let named = || text.parse::<Level>().ok().map(Strength::from);
        numbered.or_else(named).ok_or_else(|| UnknownStrength(excerpt(text)))
    }
}

/// Its name, or else its number.
impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.level() {
            Some(level) => level.fmt(f),
            None => self.0.fmt(f),
        }
    }
}
