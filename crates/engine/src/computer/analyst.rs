//! Valuing every move of a position, for reviews and puzzles.

use super::deepening::Deepening;
use super::score::Value;
use super::search::Search;
use crate::{Pit, Position};

/// What one move is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal {
    pub pit: Pit,
    /// The play that is expected, starting with `pit`.
    pub line: Vec<Pit>,
    /// The mover's final store minus the opponent's, if `pit` is played.
    pub value: Value,
}

/// A pausable analysis of one position after another. What it learns about each speeds up the
/// next, most of all when it walks a game backwards.
///
/// ```
/// use mancala_engine::computer::Analyst;
/// use mancala_engine::{Position, Rules};
///
/// let mut analyst = Analyst::new();
/// analyst.start(&Position::start(Rules::default()), 20_000);
/// assert_eq!(analyst.finish().len(), 6);
/// ```
#[derive(Default)]
pub struct Analyst {
    search: Option<Search>,
    task: Option<Deepening>,
}

impl Analyst {
    /// Allocates nothing until it thinks.
    pub fn new() -> Analyst {
        Analyst::default()
    }

    /// Turns to `position`, dropping any unfinished work. It will stop after about `nodes`
    /// nodes, or sooner if every move is proven.
    pub fn start(&mut self, position: &Position, nodes: u64) {
        if let Some(search) = &mut self.search {
            search.abandon();
        }
        self.task = Some(Deepening::new(position, nodes));
    }

    /// Works for a millisecond or two, and gives the appraisals once they are final.
    pub fn think(&mut self) -> Option<Vec<Appraisal>> {
        let search = self.search.get_or_insert_with(Search::new);
        let done = self.task.as_mut().is_none_or(|task| task.advance(search));
        done.then(|| self.appraisals())
    }

    /// Thinks to the end without pausing.
    pub fn finish(&mut self) -> Vec<Appraisal> {
        loop {
            if let Some(appraisals) = self.think() {
                return appraisals;
            }
        }
    }

    /// Every legal move from pit 1, as valued so far. A finished game has none.
    pub fn appraisals(&self) -> Vec<Appraisal> {
        let task = self.task.as_ref();
        task.map_or_else(Vec::new, |task| task.appraisals(self.search.as_ref()))
    }
}
