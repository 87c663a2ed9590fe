//! How a game ended.

use std::borrow::Cow;

use mancala_rules::{Game, Outcome, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    PlayedOut,
    Resigned(Side),
    OutOfTime(Side),
    /// The players stopped, and each counted their own row.
    Agreed,
    /// Only the winner, or a draw, is known. It stands whatever the board shows.
    Recorded(Option<Side>),
    /// The players agreed to a draw.
    Drawn,
}

impl Ending {
    /// The result of a game that ended in this way after these moves.
    pub fn outcome(self, game: &Game) -> Option<Outcome> {
        match self {
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Some(Outcome::Win(!loser)),
            Ending::Recorded(winner) => Some(Outcome::won_by(winner)),
            Ending::Drawn => Some(Outcome::Draw),
            Ending::PlayedOut | Ending::Agreed => self.on_board(game).position().outcome(),
        }
    }

    /// The game as a board shows it: after an agreed stop, with the last stones counted.
    pub fn on_board(self, game: &Game) -> Cow<'_, Game> {
        if self == Ending::Agreed { Cow::Owned(game.counted()) } else { Cow::Borrowed(game) }
    }
}
