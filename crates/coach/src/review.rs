//! Going over a game: who was ahead, which moves cost most, and what was better.

mod report;
mod reviewer;
mod valuation;

use std::cmp::Reverse;

use mancala_computer::{Appraisal, Value};
use mancala_rules::{Game, Pit, Side};

pub use self::report::Fault;
pub use self::reviewer::Reviewer;
pub use self::valuation::{Valuation, Valuer};
use crate::Reason;

/// A smaller estimated loss may be no more than the search's own error.
const LEAST_ESTIMATED_MISTAKE: u16 = 2;

/// What the review makes of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub mover: Side,
    pub played: Pit,
    /// The move played, unless another was better.
    pub best: Pit,
    /// Why `best` is good.
    pub reason: Reason,
    /// The mover's final margin after `best`. It is proven only if every move's is.
    pub value: Value,
    /// How much of that margin the move played gave up.
    pub lost: u16,
    /// By [`Pit::index`], whether a move is worth as much as `best`.
    as_good: [bool; Pit::MOST],
}

/// A game with its verdicts so far. They arrive from the last move back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    verdicts: Vec<Option<Verdict>>,
    /// The margin of the player to move in the last position, or South's if the game is over.
    ending: Option<Value>,
}

impl Review {
    /// A review with no verdicts yet.
    pub fn new(game: Game) -> Review {
        let last = game.position();
        Review {
            verdicts: vec![None; game.moves().len()],
            ending: (last.outcome()).map(|_| Value::Proven(last.lead(Side::South))),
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
        let sign = if mover.unwrap_or(Side::South) == side { 1 } else { -1 };
        Some(value_of(sign * value.margin(), value.is_proven()))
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

    pub fn is_complete(&self) -> bool {
        self.next_index().is_none()
    }

    /// Takes the verdicts that it lacks from a review of a game that began the same way, so that a
    /// line which grows or changes is judged only from there on.
    pub fn inherit(&mut self, earlier: &Review) {
        let positions = self.game.positions().iter().zip(earlier.game.positions());
        let shared = positions.take_while(|(own, other)| own == other).count();
        let verdicts = self.verdicts.iter_mut().zip(&earlier.verdicts);
        for (own, &other) in verdicts.take(shared.saturating_sub(1)) {
            *own = own.or(other);
        }
        if self.game == earlier.game {
            self.ending = self.ending.or(earlier.ending);
        }
    }

    /// Takes in the next result of [`Reviewer::think`] for the same game.
    pub fn add(&mut self, appraisals: &[Appraisal]) {
        let Some(index) = self.next_index() else { return };
        match self.game.moves().get(index) {
            Some(&played) => {
                self.verdicts[index] = Verdict::new(&self.before(index), played, appraisals);
            }
            None => self.ending = best_value(appraisals),
        }
    }

    fn next_index(&self) -> Option<usize> {
        match self.ending {
            None => Some(self.verdicts.len()),
            Some(_) => self.verdicts.iter().rposition(Option::is_none),
        }
    }

    /// The game as it stood when move `index` was to be played.
    fn before(&self, index: usize) -> Game {
        let mut so_far = self.game.clone();
        so_far.truncate(index);
        so_far
    }

    /// Revalues the move played from position `index` by what came after it.
    fn apply_hindsight(&self, index: usize, appraisals: &mut [Appraisal]) -> Option<()> {
        let played = *self.game.moves().get(index)?;
        let mover = self.game.positions()[index].turn()?;
        let top = appraisals.iter().map(|it| it.value).max_by_key(|value| value.margin())?;
        let own = appraisals.iter_mut().find(|own| own.pit == played)?;
        // The next position had a whole search to itself, so it knows this move better. But its
        // estimate does not get to rival a proof, such as the book's.
        if !own.value.is_proven() {
            own.value = match self.outlook(index + 1, mover)? {
                Value::Estimated(margin) if top.is_proven() => {
                    Value::Estimated(margin.min(own.value.margin()))
                }
                later => later,
            };
        }
        Some(())
    }

    /// Whether the appraisals prefer another move to the one played, and cannot prove it.
    fn is_doubtful(&self, index: usize, appraisals: &[Appraisal]) -> bool {
        let played = self.game.moves().get(index);
        let own = appraisals.iter().find(|own| Some(&own.pit) == played);
        own.zip(best_value(appraisals))
            .is_some_and(|(own, best)| !best.is_proven() && own.value.margin() < best.margin())
    }
}

impl Verdict {
    fn new(game: &Game, played: Pit, appraisals: &[Appraisal]) -> Option<Verdict> {
        let own = appraisals.iter().find(|own| own.pit == played)?;
        let rank = |appraisal: &&Appraisal| (appraisal.value.margin(), appraisal.pit == played);
        let best = appraisals.iter().max_by_key(rank)?;
        let mut as_good = [false; Pit::MOST];
        for other in appraisals {
            as_good[other.pit.index()] = other.value.margin() == best.value.margin();
        }
        Some(Verdict {
            mover: game.position().turn()?,
            played,
            best: best.pit,
            reason: Reason::in_game(game, &best.line),
            value: best_value(appraisals)?,
            lost: best.value.margin().abs_diff(own.value.margin()),
            as_good,
        })
    }

    /// Whether `pit` is `best`, or worth as much.
    pub fn approves(&self, pit: Pit) -> bool {
        self.as_good[pit.index()]
    }

    /// Whether the move lost stones for certain, or by an estimate too large to doubt.
    pub fn is_mistake(&self) -> bool {
        self.lost >= if self.value.is_proven() { 1 } else { LEAST_ESTIMATED_MISTAKE }
    }
}

fn best_value(appraisals: &[Appraisal]) -> Option<Value> {
    let mut values = appraisals.iter().map(|appraisal| appraisal.value);
    let margin = values.clone().map(Value::margin).max()?;
    Some(value_of(margin, values.all(Value::is_proven)))
}

fn value_of(margin: i16, proven: bool) -> Value {
    if proven { Value::Proven(margin) } else { Value::Estimated(margin) }
}
