//! What two players agree on before they begin.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::TimeControl;

/// The default is one game with no clock. The rules, and who starts, lie in the first game's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenTerms", into = "WrittenTerms")]
pub struct Terms {
    pub format: Format,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    Single,
    /// Up to this many games, stopping once the leader cannot be caught.
    BestOf(u8),
    /// Exactly this many games, as in a Mangala tournament.
    Sets(u8),
}

impl Format {
    pub fn of(games: NonZeroU8, play_all: bool) -> Format {
        match (games.get(), play_all) {
            (1, _) => Format::Single,
            (games, false) => Format::BestOf(games),
            (games, true) => Format::Sets(games),
        }
    }

    /// How many sets it has, if all are played whatever the score.
    pub fn sets(self) -> Option<u8> {
        if let Format::Sets(sets) = self { Some(sets) } else { None }
    }

    /// The most games that a match can have.
    pub fn length(self) -> NonZeroU8 {
        match self {
            Format::Single => NonZeroU8::MIN,
            Format::BestOf(games) | Format::Sets(games) => {
                NonZeroU8::new(games).unwrap_or(NonZeroU8::MIN)
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct WrittenTerms {
    games: NonZeroU8,
    play_all: bool,
    clock: Option<TimeControl>,
}

impl Default for WrittenTerms {
    fn default() -> WrittenTerms {
        Terms::default().into()
    }
}

impl From<Terms> for WrittenTerms {
    fn from(Terms { format, clock }: Terms) -> WrittenTerms {
        WrittenTerms { games: format.length(), play_all: matches!(format, Format::Sets(_)), clock }
    }
}

impl From<WrittenTerms> for Terms {
    fn from(WrittenTerms { games, play_all, clock }: WrittenTerms) -> Terms {
        Terms { format: Format::of(games, play_all), clock }
    }
}
