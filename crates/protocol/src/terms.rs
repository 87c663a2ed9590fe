//! What the players of a room have agreed on.

use std::num::NonZeroU8;

use mancala_contest::TimeControl;
use serde::{Deserialize, Serialize};

/// How a room's games are played. The default is single games with no clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The most games in a match.
    pub games: NonZeroU8,
    /// Whether all are played, as Mangala's sets are, even when the leader cannot be caught.
    pub play_all: bool,
    pub clock: Option<TimeControl>,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { games: NonZeroU8::MIN, play_all: false, clock: None }
    }
}
