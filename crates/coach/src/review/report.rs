//! What a review adds up to: how bad each mistake was, how well each player did, and where a game
//! was lost.

use mancala_rules::{Position, Side};

use super::{Review, Verdict};

/// A loss is large from this share of a game's stones: 4 of 48, or 13 of 162.
const LARGE_LOSS: u16 = 12;

/// How bad a mistake was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// It lost a few stones.
    Inaccuracy,
    /// It lost many.
    Mistake,
    /// It gave away a win or a draw: for certain, or by a large estimate.
    Blunder,
}

impl Review {
    /// How bad move `index` was, if it is known to be a mistake.
    pub fn fault(&self, index: usize) -> Option<Fault> {
        let verdict = self.verdict(index).filter(Verdict::is_mistake)?;
        let is_large = verdict.lost >= large_loss(self.game.start());
        let changes_result = verdict.value.margin().signum() != verdict.margin_kept().signum();
        Some(if changes_result && (is_large || verdict.value.is_proven()) {
            Fault::Blunder
        } else if is_large {
            Fault::Mistake
        } else {
            Fault::Inaccuracy
        })
    }

    /// How well `side` chose, from 0 to 100. A move scores 100 unless it is a mistake, and half as
    /// much for each half of a large loss. `None` until the review is whole, or if `side` never
    /// had a choice.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let half_life = f32::from(large_loss(self.game.start())) / 2.0;
        let judged = self.verdicts.iter().zip(self.game.positions());
        let choices = judged.filter(|(_, from)| from.turn() == Some(side) && has_choice(from));
        let score = |(verdict, _): (&Option<Verdict>, _)| {
            let lost = verdict.filter(Verdict::is_mistake).map_or(0, |verdict| verdict.lost);
            100.0 * 0.5_f32.powf(f32::from(lost) / half_life)
        };
        let scores = Vec::from_iter(choices.map(score));
        let is_known = self.is_whole() && !scores.is_empty();
        // Rounded down, so that 100 means no mistake at all.
        is_known.then(|| (scores.iter().sum::<f32>() / scores.len() as f32) as u8)
    }

    /// The latest move with which `loser` turned a win or a draw into a loss.
    pub fn turning_point(&self, loser: Side) -> Option<usize> {
        let turns = |verdict: Verdict| {
            let was_safe = verdict.mover == loser && verdict.value.margin() >= 0;
            was_safe && verdict.is_mistake() && verdict.margin_kept() < 0
        };
        self.verdicts.iter().rposition(|verdict| verdict.is_some_and(turns))
    }
}

fn has_choice(position: &Position) -> bool {
    position.moves().nth(1).is_some()
}

pub(super) fn large_loss(position: &Position) -> u16 {
    let board = position.board();
    let stones: u16 = board.places().map(|place| u16::from(board[place])).sum();
    (stones / LARGE_LOSS).max(2)
}
