//! What the review makes of one move.

use mancala_computer::inputs::grain;
use mancala_computer::{Appraisal, Finish, Value};
use mancala_rules::{Pit, Side, Situation};
use serde::{Deserialize, Serialize};

use crate::Reason;

/// A smaller estimated loss may be no more than the search's own error.
pub(super) const LEAST_ESTIMATED_MISTAKE: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub mover: Side,
    pub played: Pit,
    /// The move played, unless another was better.
    pub best: Pit,
    /// Why `best` is good.
    pub reason: Reason,
    /// The mover's final margin after `best`. It is proven only if `lost` is too.
    pub value: Value,
    /// How much of that margin the move played gave up.
    pub lost: u16,
    /// A smaller loss is not held against the move.
    least_mistake: u16,
    /// By [`Pit::index`], whether a move is worth as much as `best`.
    as_good: [bool; Pit::MOST],
}

impl Verdict {
    /// `rivals` are the best of the other moves, the one to name first. `is_advised` says whether
    /// the book or the hint has been asked.
    pub(super) fn new(
        situation: &Situation,
        played: &Appraisal,
        rivals: &[Appraisal],
        is_advised: bool,
    ) -> Option<Verdict> {
        // Whoever takes a win has made no mistake, however many more stones were to be had.
        let takes_a_win = Finish::of(situation, played.pit).is_some();
        let margin = played.value.margin();
        let better = rivals.first().filter(|it| it.value.margin() > margin && !takes_a_win);
        let best = better.unwrap_or(played);
        let mut as_good = [false; Pit::MOST];
        for other in rivals.iter().chain([played]) {
            as_good[other.pit.index()] = other.value.margin() >= best.value.margin();
        }
        let is_proven = rivals.iter().take(1).chain([played]).all(|it| it.value.is_proven());
        let least_mistake = match (is_proven, is_advised) {
            (true, _) => 1,
            (_, true) => LEAST_ESTIMATED_MISTAKE,
            // The move may be the hint itself, and a short search errs more on a fuller board.
            _ => LEAST_ESTIMATED_MISTAKE * u16::from(grain(situation.position().rules())),
        };
        Some(Verdict {
            mover: situation.position().turn()?,
            played: played.pit,
            best: best.pit,
            reason: Reason::in_situation(situation, &best.line),
            value: Value::new(best.value.margin(), is_proven),
            lost: best.value.margin().abs_diff(margin),
            least_mistake,
            as_good,
        })
    }

    /// Whether `pit` is `best`, or worth as much.
    pub fn approves(&self, pit: Pit) -> bool {
        self.as_good[pit.index()]
    }

    /// Whether the move lost stones for certain, or by an estimate too large to doubt.
    pub fn is_mistake(&self) -> bool {
        self.lost >= self.least_mistake
    }

    /// The mover's final margin after the move played.
    pub(super) fn margin_kept(&self) -> i16 {
        self.value.margin().saturating_sub_unsigned(self.lost)
    }
}
