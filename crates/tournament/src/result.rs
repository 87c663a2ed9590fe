//! How one board ended.

use std::cmp::Ordering;

use mancala_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::{Points, is_default};

/// Who won a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    South,
    North,
    Draw,
    /// Neither came to play.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardResult {
    pub verdict: Verdict,
    /// Whether it was won without being played out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forfeit: bool,
    /// The sets that South and North won, with half for a drawn one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sets: Option<[Points; 2]>,
}

impl Verdict {
    pub fn points(self, side: Side) -> Points {
        match self.outcome() {
            Some(Outcome::Win(winner)) if winner == side => Points::WIN,
            Some(Outcome::Draw) => Points::DRAW,
            _ => Points::NONE,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Verdict::South => Some(Outcome::Win(Side::South)),
            Verdict::North => Some(Outcome::Win(Side::North)),
            Verdict::Draw => Some(Outcome::Draw),
            Verdict::Nobody => None,
        }
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Win(Side::South) => Verdict::South,
            Outcome::Win(Side::North) => Verdict::North,
            Outcome::Draw => Verdict::Draw,
        }
    }
}

impl From<Verdict> for BoardResult {
    fn from(verdict: Verdict) -> BoardResult {
        BoardResult { verdict, forfeit: false, sets: None }
    }
}

impl BoardResult {
    pub fn forfeited_by(absent: Side) -> BoardResult {
        BoardResult { forfeit: true, ..Verdict::from(Outcome::Win(!absent)).into() }
    }

    pub fn of_sets([south, north]: [Points; 2]) -> BoardResult {
        let verdict = match south.cmp(&north) {
            Ordering::Greater => Verdict::South,
            Ordering::Less => Verdict::North,
            Ordering::Equal => Verdict::Draw,
        };
        BoardResult { sets: Some([south, north]), ..verdict.into() }
    }

    pub fn was_played(self) -> bool {
        !self.forfeit && self.verdict != Verdict::Nobody
    }

    /// Whether its parts agree.
    pub(crate) fn is_sound(self) -> bool {
        match self.sets {
            Some(sets) => self == BoardResult::of_sets(sets),
            None => !self.forfeit || matches!(self.verdict, Verdict::South | Verdict::North),
        }
    }
}
