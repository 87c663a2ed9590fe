//! What each move of one position is worth, in searches that grow while the player looks.

use mancala_computer::{Analyst, Appraisal, Value};
use mancala_rules::Game;

/// The first search is over within a frame or two.
const FIRST_NODES: u64 = 16_000;
const GROWTH: u64 = 4;
/// After these it rests, so that a board that is left open drains no battery.
const SEARCHES: u32 = 7;

/// The values of a position's moves, from the longest search so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Valuation {
    appraisals: Vec<Appraisal>,
    searches: u32,
}

impl Valuation {
    /// Takes in the appraisals of the next search, from a [`Valuer`] that shares no memory with it.
    pub fn add(&mut self, appraisals: Vec<Appraisal>) {
        *self = Valuation { appraisals, searches: self.searches + 1 };
    }

    /// Every legal move from pit 1, or none before the first search.
    pub fn appraisals(&self) -> &[Appraisal] {
        &self.appraisals
    }

    /// Of equal moves, one that is proven, and then the last.
    pub fn best(&self) -> Option<&Appraisal> {
        best_of(&self.appraisals)
    }

    /// The mover's final margin. It is proven only if every move's is.
    pub fn value(&self) -> Option<Value> {
        let is_proven = self.appraisals.iter().all(|it| it.value.is_proven());
        Some(Value::new(self.best()?.value.margin(), is_proven))
    }

    /// Whether no longer search will follow.
    pub fn is_final(&self) -> bool {
        let is_proven = self.appraisals.iter().all(|it| it.value.is_proven());
        self.searches >= if is_proven { 1 } else { SEARCHES }
    }
}

/// The work on a [`Valuation`], a slice at a time. To cancel it, drop it.
pub struct Valuer {
    game: Game,
    analyst: Analyst,
    valuation: Valuation,
    /// The latest search's, while the line of its best move is carried to the end of the turn.
    pending: Option<Vec<Appraisal>>,
}

impl Valuer {
    /// For the last position of `game`.
    pub fn new(game: Game) -> Valuer {
        let mut analyst = Analyst::new();
        analyst.start_after(&game, FIRST_NODES);
        Valuer { game, analyst, valuation: Valuation::default(), pending: None }
    }

    /// Works for a millisecond or two, and gives the valuation if that deepened it.
    pub fn think(&mut self) -> Option<&Valuation> {
        if self.is_done() {
            return None;
        }
        let found = self.analyst.think()?;
        let Some(mut appraisals) = self.pending.take() else {
            if let Some(best) = best_of(&found) {
                self.analyst.start_on_turn(&self.game, best.clone(), self.nodes() / GROWTH);
            }
            self.pending = Some(found);
            return None;
        };
        for whole in found {
            appraisals
                .iter_mut()
                .filter(|it| it.pit == whole.pit)
                .for_each(|it| it.line.clone_from(&whole.line));
        }
        self.valuation.add(appraisals);
        self.analyst.start_after(&self.game, self.nodes());
        Some(&self.valuation)
    }

    fn nodes(&self) -> u64 {
        FIRST_NODES * GROWTH.pow(self.valuation.searches)
    }

    pub fn is_done(&self) -> bool {
        self.valuation.is_final()
    }
}

fn best_of(appraisals: &[Appraisal]) -> Option<&Appraisal> {
    appraisals.iter().max_by_key(|it| (it.value.margin(), it.value.is_proven()))
}
