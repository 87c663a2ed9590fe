//! How far the search has got through the moves of one node.

use mancala_rules::Pit;

use crate::score::{Bound, INFINITE, Score};

/// A move that is worth searching.
#[derive(Clone, Copy)]
pub struct Choice {
    pub promise: Score,
    pub pit: Pit,
}

pub struct Frame {
    /// The most promising is last.
    choices: [Choice; Pit::MOST],
    untried: usize,
    /// An upper bound on the moves that have fallen short.
    pub best: Bound,
    pub opened_at: u64,
    /// The move that did best before, while it is tried alone. The others are not yet generated.
    pub favourite: Option<Pit>,
    /// Whether the present move may get a shallow search. The first never does, and nor does one
    /// that has just passed such a search.
    pub may_skim: bool,
}

impl Frame {
    #[inline(always)]
    pub fn new(opened_at: u64, favourite: Option<Pit>) -> Frame {
        let choices = [Choice { promise: 0, pit: Pit::from_index(0) }; _];
        Frame {
            choices,
            untried: 0,
            best: Bound::proven(-INFINITE),
            opened_at,
            favourite,
            may_skim: false,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, choice: Choice) {
        let mut slot = self.untried;
        while slot > 0 && self.choices[slot - 1].promise >= choice.promise {
            self.choices[slot] = self.choices[slot - 1];
            slot -= 1;
        }
        self.choices[slot] = choice;
        self.untried += 1;
    }

    #[inline(always)]
    pub fn put_first(&mut self, pit: Option<Pit>) {
        let untried = &mut self.choices[..self.untried];
        if let Some(at) = untried.iter().position(|it| Some(it.pit) == pit) {
            untried[at..].rotate_left(1);
        }
    }

    #[inline(always)]
    pub fn present(&self) -> Option<Choice> {
        self.choices[..self.untried].last().copied()
    }

    #[inline(always)]
    pub fn fall_short(&mut self, bound: Bound) {
        self.best.score = self.best.score.max(bound.score);
        self.best.proven &= bound.proven;
    }

    /// Gives the present move up, as it is worth no more than `bound`.
    #[inline(always)]
    pub fn move_on(&mut self, bound: Bound) {
        self.fall_short(bound);
        (self.untried, self.may_skim) = (self.untried - 1, true);
    }
}
