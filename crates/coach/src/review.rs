//! Going over a game: who was ahead, which moves cost most, and what was better.

mod doubt;
mod evidence;
mod report;
mod reviewer;
mod valuation;
mod verdict;

use std::cmp::Reverse;

use mancala_computer::Value;
use mancala_rules::{Game, Side};
use serde::{Deserialize, Serialize};

pub use self::report::Fault;
pub use self::reviewer::Reviewer;
pub use self::valuation::{Valuation, Valuer};
pub use self::verdict::Verdict;

/// A game with its verdicts so far. Every move gets a rough one first, which is then sharpened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    verdicts: Vec<Option<Verdict>>,
    /// The margin of the player to move in the last position, or South's if the game is over.
    ending: Option<Value>,
    /// So many positions from the start have been judged for good.
    settled: usize,
}

/// A step of a [`Reviewer`]'s work, with which a copy of its review is kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// It is on the move with this index, and replaces any earlier one.
    Verdict(usize, Verdict),
    /// The margin of the player to move in the last position.
    Ending(Value),
    Complete,
}

impl Review {
    /// A review with no verdicts yet.
    pub fn new(game: Game) -> Review {
        let last = game.position();
        Review {
            verdicts: vec![None; game.moves().len()],
            ending: (last.outcome()).map(|_| Value::Proven(last.lead(Side::South))),
            settled: 0,
            game,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The verdict on the move played from position `index`.
    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        *self.verdicts.get(index)?
    }

    /// By how much `side` wins from position `index`, with best play by both.
    pub fn outlook(&self, index: usize, side: Side) -> Option<Value> {
        let mover = self.game.positions().get(index)?.turn();
        let value = match self.verdicts.get(index) {
            Some(verdict) => verdict.as_ref()?.value,
            None => self.ending?,
        };
        Some(if mover.unwrap_or(Side::South) == side { value } else { -value })
    }

    /// The moves that lost stones, as indices for [`Review::verdict`], the costliest first.
    pub fn mistakes(&self) -> Vec<usize> {
        let judged = self.verdicts.iter().enumerate();
        let mut mistakes: Vec<_> = judged
            .filter_map(|(index, verdict)| Some((index, verdict.filter(Verdict::is_mistake)?)))
            .map(|(index, verdict)| (Reverse(verdict.lost), index))
            .collect();
        mistakes.sort();
        mistakes.into_iter().map(|(_, index)| index).collect()
    }

    /// How many of the game's moves have a verdict.
    pub fn judged(&self) -> usize {
        self.verdicts.iter().flatten().count()
    }

    /// Whether every move has a verdict, if only a rough one.
    pub fn is_whole(&self) -> bool {
        self.verdicts.iter().all(Option::is_some)
    }

    /// Whether no verdict will change any more.
    pub fn is_complete(&self) -> bool {
        self.settled > self.verdicts.len()
    }

    /// How many moves from the start need no more work. See [`Reviewer::after`].
    pub fn settled(&self) -> usize {
        self.settled
    }

    /// Takes the verdicts of a review of a game that began the same way, so that a line which grows
    /// or changes is judged only from there on.
    pub fn inherit(&mut self, earlier: &Review) {
        if self.game == earlier.game {
            return self.clone_from(earlier);
        }
        let positions = self.game.positions().iter().zip(earlier.game.positions());
        let shared = positions.take_while(|(own, other)| own == other).count().saturating_sub(1);
        self.verdicts[..shared].copy_from_slice(&earlier.verdicts[..shared]);
        self.settled = earlier.settled.min(shared);
    }

    /// Takes in a result of [`Reviewer::think`] for the same game.
    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Verdict(index, verdict) => self.verdicts[index] = Some(verdict),
            Finding::Ending(value) => self.ending = Some(value),
            Finding::Complete => self.settled = self.game.positions().len(),
        }
    }
}
