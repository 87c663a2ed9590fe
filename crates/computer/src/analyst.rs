//! Valuing every move of a position, for reviews and puzzles.

use mancala_rules::{Game, Position, Situation};

use crate::deepening::{Deepening, Scope};
use crate::search::Search;
use crate::{Appraisal, book, knowledge};

/// A pausable analysis of one position after another. What it learns about each speeds up the
/// next, most of all when it walks a game backwards.
///
/// ```
/// use mancala_computer::Analyst;
/// use mancala_rules::{Position, Rules};
///
/// let mut analyst = Analyst::new();
/// analyst.start(&Position::start(Rules::default()), 20_000);
/// assert_eq!(analyst.finish().len(), 6);
/// ```
#[derive(Default)]
pub struct Analyst {
    /// Made on the first slice, and kept for as long as the rules stay the same.
    search: Option<Search>,
    task: Option<(Position, Deepening)>,
}

impl Analyst {
    /// Allocates nothing until it thinks.
    pub fn new() -> Analyst {
        Analyst::default()
    }

    /// Turns to `position`, dropping any unfinished work. It will stop after about `nodes`
    /// nodes, or sooner if every move is proven. Repetitions count from `position`.
    pub fn start(&mut self, position: &Position, nodes: u64) {
        self.turn_to((*position).into(), nodes);
    }

    /// Like [`Analyst::start`] on the last position of `game`, but the earlier ones count towards
    /// a repetition.
    pub fn start_after(&mut self, game: &Game, nodes: u64) {
        self.turn_to(game.into(), nodes);
    }

    fn turn_to(&mut self, situation: Situation, nodes: u64) {
        let position = *situation.position();
        let task = (position, Deepening::new(&situation, Scope::Every, nodes));
        if self.task.replace(task).is_some_and(|(before, _)| before.rules() != position.rules()) {
            self.search = None;
        }
    }

    /// Works for a millisecond or two, and gives the appraisals once they are final.
    pub fn think(&mut self) -> Option<Vec<Appraisal>> {
        let done = self.task.as_mut().is_none_or(|(position, task)| {
            let rules = position.rules();
            let new_search = || Search::new(rules, knowledge::network(rules));
            task.advance(self.search.get_or_insert_with(new_search))
        });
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
        let Some((position, task)) = &self.task else {
            return Vec::new();
        };
        let mut appraisals = task.appraisals(self.search.as_ref());
        book::correct(position, &mut appraisals);
        appraisals
    }
}
