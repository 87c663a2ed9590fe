//! Iterative deepening over the moves of one position.

use super::analyst::Appraisal;
use super::node::{Edge, edge};
use super::score::{INFINITE, STONE, Score, Value};
use super::search::{Bound, Paused, Search};
use crate::{Pit, Position};

const UNKNOWN: [Bound; 2] = [
    Bound {
        score: -INFINITE,
        proven: false,
    },
    Bound {
        score: INFINITE,
        proven: false,
    },
];

struct Candidate {
    pit: Pit,
    edge: Edge,
    found: Bound,
}

pub(super) struct Deepening {
    lead: Score,
    candidates: Vec<Candidate>,
    depth: u8,
    current: usize,
    bounds: [Bound; 2],
    guess: Score,
    nodes_left: u64,
}

impl Deepening {
    pub fn new(position: &Position, nodes: u64) -> Deepening {
        let candidate = |pit| {
            let edge = edge(position, pit)?;
            let found = Bound {
                score: edge.gain,
                proven: edge.node.turn().is_none(),
            };
            Some(Candidate { pit, edge, found })
        };
        Deepening {
            lead: position
                .turn()
                .map_or(0, |mover| position.lead(mover) * STONE),
            candidates: position.moves().filter_map(candidate).collect(),
            depth: 1,
            current: 0,
            bounds: UNKNOWN,
            guess: 0,
            nodes_left: nodes,
        }
    }

    /// Searches for one slice, and says whether the work is done.
    pub fn advance(&mut self, search: &mut Search) -> bool {
        let before = search.nodes;
        search.start_slice();
        let settled = self.nodes_left == 0 || self.deepen(search).is_ok();
        self.nodes_left = self.nodes_left.saturating_sub(search.nodes - before);
        settled || self.nodes_left == 0
    }

    fn deepen(&mut self, search: &mut Search) -> Result<(), Paused> {
        while self.depth < 250 && self.candidates.iter().any(|c| !c.found.proven) {
            let candidate = &mut self.candidates[self.current];
            while !candidate.found.proven && self.bounds[0].score < self.bounds[1].score {
                let target = self.guess.max(self.bounds[0].score + 1);
                let bound = search.test_move(&candidate.edge, target, self.depth)?;
                self.bounds[usize::from(bound.score < target)] = bound;
                self.guess = bound.score;
            }
            if !candidate.found.proven {
                let proven = self.bounds.iter().all(|bound| bound.proven);
                candidate.found = Bound {
                    score: self.guess,
                    proven,
                };
            }
            self.current = (self.current + 1) % self.candidates.len();
            self.depth += u8::from(self.current == 0);
            self.bounds = UNKNOWN;
            self.guess = self.candidates[self.current].found.score;
        }
        Ok(())
    }

    pub fn appraisals(&self, search: Option<&Search>) -> Vec<Appraisal> {
        let appraise = |c: &Candidate| Appraisal {
            pit: c.pit,
            line: [c.pit]
                .into_iter()
                .chain(
                    search
                        .into_iter()
                        .flat_map(|search| search.line(c.edge.node)),
                )
                .collect(),
            value: Value::of(self.lead + c.found.score, c.found.proven),
        };
        self.candidates.iter().map(appraise).collect()
    }
}
