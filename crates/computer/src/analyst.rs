//! Valuing every move of a position, for reviews and puzzles.

use mancala_rules::{Game, Pit, Position};

use crate::deepening::{Deepening, Scope};
use crate::search::Search;
use crate::whole_turn::WholeTurn;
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
    task: Option<(Position, Task)>,
}

enum Task {
    Moves(Deepening),
    Rivals(Deepening),
    Turn(WholeTurn),
}

impl Analyst {
    /// Allocates nothing until it thinks.
    pub fn new() -> Analyst {
        Analyst::default()
    }

    /// Turns to `position`, dropping any unfinished work. It will stop after about `nodes`
    /// nodes, or sooner if every move is proven. Repetitions count from `position`.
    pub fn start(&mut self, position: &Position, nodes: u64) {
        self.start_after(&Game::new(*position), nodes);
    }

    /// Like [`Analyst::start`] on the last position of `game`, but the earlier ones count towards
    /// a repetition.
    pub fn start_after(&mut self, game: &Game, nodes: u64) {
        self.turn_to(game, Task::Moves(Deepening::new(&game.into(), Scope::Every, nodes)));
    }

    /// Like [`Analyst::start_after`], but it gives only the best of the moves other than `played`,
    /// and those that are as good. That takes a fraction of the work.
    pub fn start_on_rivals(&mut self, game: &Game, played: Option<Pit>, nodes: u64) {
        let rivals = Deepening::new(&game.into(), Scope::Equals, nodes).without(played);
        self.turn_to(game, Task::Rivals(rivals.putting_wins_first()));
    }

    /// Gives `first` alone, with a line that holds its player's whole turn.
    pub fn start_on_turn(&mut self, game: &Game, first: Appraisal, nodes: u64) {
        self.turn_to(game, Task::Turn(WholeTurn::new(&game.into(), first, nodes)));
    }

    fn turn_to(&mut self, game: &Game, task: Task) {
        let before = self.task.replace((*game.position(), task));
        if before.is_some_and(|(before, _)| before.rules() != game.rules()) {
            self.search = None;
        }
    }

    /// Works for a millisecond or two, and gives the appraisals once they are final.
    pub fn think(&mut self) -> Option<Vec<Appraisal>> {
        let done = self.task.as_mut().is_none_or(|(position, task)| {
            let rules = position.rules();
            let new_search = || Search::new(rules, knowledge::network(rules));
            let search = self.search.get_or_insert_with(new_search);
            match task {
                Task::Moves(deepening) | Task::Rivals(deepening) => deepening.advance(search),
                Task::Turn(turn) => turn.advance(search),
            }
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

    /// The nodes that it has spent on valuing the moves of this position.
    pub fn spent(&self) -> u64 {
        match &self.task {
            Some((_, Task::Moves(deepening) | Task::Rivals(deepening))) => deepening.spent(),
            _ => 0,
        }
    }

    /// Every legal move from pit 1, as valued so far. A finished game has none.
    pub fn appraisals(&self) -> Vec<Appraisal> {
        match &self.task {
            None => Vec::new(),
            Some((position, Task::Moves(deepening))) => {
                let mut appraisals = deepening.appraisals(self.search.as_ref());
                book::correct(position, &mut appraisals);
                appraisals
            }
            Some((_, Task::Rivals(deepening))) => deepening.appraisals(self.search.as_ref()),
            Some((_, Task::Turn(turn))) => vec![turn.appraisal().clone()],
        }
    }
}
