//! What the app asks, and what it is told.

use mancala_computer::Appraisal;
use mancala_rules::{Game, Level};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The computer's move. The one answer holds that move alone.
    Move { game: Game, level: Level, seed: u64 },
    /// The move to show as a hint. The one answer holds that move alone.
    Hint(Game),
    /// Each answer is for [`mancala_coach::Review::add`].
    Review(Game),
    /// What each move is worth. Each answer is for [`mancala_coach::Valuation::add`].
    Values(Game),
}

pub type Answer = Vec<Appraisal>;
