//! Asking the computer about a position without a past.

use mancala_computer::{Appraisal, Thinker};
use mancala_rules::{Game, Level, Position};

pub fn decide(position: Position, level: Level, seed: u64) -> Appraisal {
    Thinker::at(&Game::new(position), level, seed).unwrap().finish()
}

pub fn hint(position: Position) -> Appraisal {
    Thinker::for_hint(&Game::new(position)).unwrap().finish()
}
