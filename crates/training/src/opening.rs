//! Generating an opening book: the computer's best moves against every reply, for either side.

use std::collections::{HashSet, VecDeque};

use mancala_computer::book::{Advice, HEADER, as_south};
use mancala_computer::deepening::{Deepening, Scope};
use mancala_computer::search::Search;
use mancala_computer::{Value, knowledge};
use mancala_rules::{Pit, Position, Rules, Side};
use mancala_solver::{Settings, Solver, Stopped, within};

/// How much work goes into a book.
pub struct BookEffort {
    /// The book covers every line in which the opponent has sown at most this often.
    pub replies: u32,
    pub solver: Settings,
    /// The nodes after which the solver gives up on a question about one position.
    pub solver_nodes: u64,
    /// The nodes of the search that then fills the entry.
    pub search_nodes: u64,
}

/// Hands `write` each line of a book for `rules`, until it fails.
///
/// A position that is proven lost gets no entry: see [`super::write_traps`].
pub fn write_book<E>(
    rules: Rules,
    effort: &BookEffort,
    mut write: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    write(HEADER)?;
    let mut author = Author {
        effort,
        solver: Solver::new(rules, effort.solver),
        search: Search::new(rules, knowledge::network(rules)),
    };
    let start = Position::start(rules);
    // The computer is South throughout. The queue is in order of the opponent's sowings.
    let mut queue = VecDeque::from([(start, 0), (start.turned(), 0)]);
    let mut seen = HashSet::new();
    while let Some((position, replies)) = queue.pop_front() {
        if replies > effort.replies || !seen.insert(position) {
            continue;
        }
        if position.turn() != Some(Side::South) {
            queue.extend(position.successors().map(|(_, next)| (next, replies + 1)));
        } else if let Some(advice) = author.advise(&position) {
            write(&format!("{} | {advice}", as_south(&position)))?;
            for (_, next) in position.successors().filter(|(pit, _)| advice.pits.contains(pit)) {
                queue.push_front((next, replies));
            }
        }
    }
    Ok(())
}

struct Author<'a> {
    effort: &'a BookEffort,
    solver: Solver,
    search: Search,
}

impl Author<'_> {
    fn advise(&mut self, position: &Position) -> Option<Advice> {
        self.solve(position).unwrap_or_else(|_| self.search(position))
    }

    fn solve(&mut self, position: &Position) -> Result<Option<Advice>, Stopped> {
        let nodes = self.effort.solver_nodes;
        let margin =
            self.solver.value_within(position, Side::South, -1..=i16::MAX, within(nodes))?;
        if margin < 0 {
            return Ok(None);
        }
        let mut pits: Vec<Pit> = Vec::new();
        for (pit, next) in position.successors() {
            let window = margin - 1..=margin;
            if self.solver.value_within(&next, Side::South, window, within(nodes))? == margin {
                pits.push(pit);
            }
        }
        Ok(Some(Advice { value: Value::Proven(margin), pits }))
    }

    fn search(&mut self, position: &Position) -> Option<Advice> {
        let deepening = Deepening::new(&(*position).into(), Scope::Best, self.effort.search_nodes)
            .finished(&mut self.search);
        let (pit, margin) = deepening.best()?;
        Some(Advice { value: Value::of(margin), pits: vec![pit] })
    }
}
