//! Null-window alpha-beta that can pause at any node and carry on later.

use super::node::{Edge, at_stake, edge, key};
use super::score::{INFINITE, Score};
use super::table::{Limit, PROVEN, Table};
use crate::{Pit, Position};

/// The slice is spent. Asking the same question again carries on from here.
pub(super) struct Paused;

/// The answer to "is the score at least `target`?": a lower bound if so, else an upper bound.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub score: Score,
    pub proven: bool,
}

/// How far a node has got through its moves.
struct Frame {
    moves: [Option<Pit>; Pit::MOST],
    tried: usize,
    best: Bound,
}

pub(super) struct Search {
    table: Table,
    /// The frames of a paused search, the root's last.
    suspended: Vec<Frame>,
    pub nodes: u64,
    pause_at: u64,
}

impl Search {
    pub fn new() -> Search {
        Search {
            table: Table::new(),
            suspended: Vec::new(),
            nodes: 0,
            pause_at: 0,
        }
    }

    pub fn start_slice(&mut self) {
        self.pause_at = self.nodes + 5000;
    }

    /// Forgets a paused question, so that another can be asked.
    pub fn abandon(&mut self) {
        self.suspended.clear();
    }

    /// Does the move add at least `target` to its player's lead by the end of the game?
    pub fn test_move(&mut self, edge: &Edge, target: Score, depth: u8) -> Result<Bound, Paused> {
        let rest = target - edge.gain;
        Ok(if edge.again {
            let bound = self.test(&edge.node, rest, depth)?;
            Bound {
                score: edge.gain + bound.score,
                ..bound
            }
        } else {
            let bound = self.test(&edge.node, 1 - rest, depth)?;
            Bound {
                score: edge.gain - bound.score,
                ..bound
            }
        })
    }

    /// The moves that the search expects from `position`.
    pub fn line(&self, mut position: Position) -> Vec<Pit> {
        let moves = std::iter::from_fn(|| {
            let pit = self.table.get(key(&position)).best?;
            position = position.play(pit).ok()?;
            Some(pit)
        });
        moves.take(12).collect()
    }

    fn test(&mut self, node: &Position, target: Score, depth: u8) -> Result<Bound, Paused> {
        let mut frame = match self.suspended.pop() {
            Some(frame) => frame,
            None if self.nodes >= self.pause_at => return Err(Paused),
            None => match self.open(node, target, depth) {
                Ok(frame) => frame,
                Err(bound) => return Ok(bound),
            },
        };
        while let Some(&Some(pit)) = frame.moves.get(frame.tried) {
            let Some(edge) = edge(node, pit) else { break };
            let Ok(bound) = self.test_move(&edge, target, depth - 1) else {
                self.suspended.push(frame);
                return Err(Paused);
            };
            if bound.score >= target {
                self.record(node, bound, depth, Some(pit));
                return Ok(bound);
            }
            frame.best.score = frame.best.score.max(bound.score);
            frame.best.proven &= bound.proven;
            frame.tried += 1;
        }
        self.record(node, frame.best, depth, None);
        Ok(frame.best)
    }

    fn open(&mut self, node: &Position, target: Score, depth: u8) -> Result<Frame, Bound> {
        self.nodes += 1;
        let stake = at_stake(node);
        if target > stake || target <= -stake {
            let score = if target > stake { stake } else { -stake };
            return Err(Bound {
                score,
                proven: true,
            });
        }
        let known = self.table.get(key(node));
        for (limit, answers) in [
            (known.lower, known.lower.score >= target),
            (known.upper, known.upper.score < target),
        ] {
            if answers && limit.depth >= depth {
                return Err(Bound {
                    score: limit.score,
                    proven: limit.depth == PROVEN,
                });
            }
        }
        if depth == 0 {
            return Err(Bound {
                score: 0,
                proven: false,
            });
        }
        let mut moves = [None; Pit::MOST];
        for (slot, pit) in moves.iter_mut().zip(node.moves().rev()) {
            *slot = Some(pit);
        }
        moves.sort_by_key(|&pit| {
            let edge = pit.and_then(|pit| edge(node, pit));
            edge.map_or((true, true, INFINITE), |edge| {
                (pit != known.best, !edge.again, -edge.gain)
            })
        });
        Ok(Frame {
            moves,
            tried: 0,
            best: Bound {
                score: -INFINITE,
                proven: true,
            },
        })
    }

    fn record(&mut self, node: &Position, bound: Bound, depth: u8, refutation: Option<Pit>) {
        let key = key(node);
        let mut entry = self.table.get(key);
        let limit = Limit {
            score: bound.score,
            depth: if bound.proven { PROVEN } else { depth },
        };
        if refutation.is_some() {
            (entry.lower, entry.best) = (limit, refutation);
        } else {
            entry.upper = limit;
        }
        self.table.set(key, entry);
    }
}
