//! What the app asks, and what it is told.

use mancala_coach::Finding;
use mancala_computer::Appraisal;
use mancala_rules::{Game, Level};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The computer's move.
    Move { game: Game, level: Level, seed: u64 },
    /// The move to show as a hint.
    Hint(Game),
    /// The same move, with a line that holds the mover's whole turn.
    Turn(Game),
    /// The verdicts on a game, but for its first `settled` moves.
    Review { game: Game, settled: usize },
    /// What each move is worth.
    Values(Game),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The one answer to a question about the next move.
    Move(Appraisal),
    /// For [`mancala_coach::Review::add`].
    Findings(Vec<Finding>),
    /// For [`mancala_coach::Valuation::add`].
    Values(Vec<Appraisal>),
}
