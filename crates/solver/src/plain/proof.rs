//! One question: can a player force a margin within so many sowings?
//!
//! A repetition within the search is played through as if there were no rule against it. That is
//! sound, as the quickest way to force something never passes a position twice. So what is learned of
//! a position holds however it was reached.

use std::cmp::Reverse;
use std::collections::HashMap;

use mancala_rules::{Pit, Position, Side, key};

use super::effort::{Effort, Goal};
use crate::Cause;
use crate::watch::MOST_NODES;

/// What the map may take for an entry, with its spare room and the old copy while it grows.
const ENTRY_BYTES: usize = 4 * size_of::<((u64, Side), Known)>();

/// What one player can force from one position.
#[derive(Clone, Copy)]
struct Known {
    /// This margin can be forced.
    reached: i16,
    /// This margin cannot be.
    refuted: i16,
    /// This margin was not forced within so many sowings.
    missed: (i16, u8),
    /// The move that last settled a question here.
    best: Option<Pit>,
}

const NOTHING: Known =
    Known { reached: i16::MIN, refuted: i16::MAX, missed: (i16::MAX, 0), best: None };

pub(super) struct Prover {
    /// By position and asker. It is emptied when it is full.
    known: HashMap<(u64, Side), Known>,
    most_known: usize,
    /// The game's earlier positions, which end it if they come again.
    past: Vec<Position>,
    most_nodes: u64,
    nodes_left: u64,
}

impl Prover {
    pub fn new(memory: usize) -> Prover {
        let most_known = memory / ENTRY_BYTES;
        let most_nodes = MOST_NODES * (memory >> 30).max(1) as u64;
        Prover { known: HashMap::new(), most_known, most_nodes, past: Vec::new(), nodes_left: 0 }
    }

    /// Starts on another value.
    pub fn begin(&mut self, past: &[Position]) {
        if self.past != past {
            (self.known, self.past) = (HashMap::new(), past.to_vec());
        }
        self.nodes_left = self.most_nodes;
    }

    /// `Some(false)` if the opponent can force less, and `None` if neither is shown at this depth.
    pub fn forces(
        &mut self,
        position: &Position,
        goal: Goal,
        depth: u8,
        effort: &mut Effort,
    ) -> Result<Option<bool>, Cause> {
        let (lead, stake) = (position.lead(goal.side), i16::from(position.board().in_pits()));
        if lead - stake >= goal.margin || lead + stake < goal.margin {
            return Ok(Some(lead >= goal.margin));
        } else if self.past.contains(position) {
            return Ok(Some(position.counted_lead(goal.side) >= goal.margin));
        } else if depth == 0 {
            return Ok(None);
        }
        let key = (key(position), goal.side);
        let mut known = *self.known.get(&key).unwrap_or(&NOTHING);
        if goal.margin <= known.reached || goal.margin >= known.refuted {
            return Ok(Some(goal.margin <= known.reached));
        } else if goal.margin >= known.missed.0 && depth <= known.missed.1 {
            return Ok(None);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Cause::TooLarge)?;
        effort.count_node()?;

        // The asker needs one move that succeeds, and the opponent one that does not.
        let asker_moves = position.turn() == Some(goal.side);
        let mut answer = Some(!asker_moves);
        for (pit, next) in ordered_moves(position, known.best) {
            let after = self.forces(&next, goal, depth - 1, effort)?;
            if (after == Some(true)) == asker_moves {
                (answer, known.best) = (after, Some(pit));
                break;
            }
            answer = answer.and(after);
        }
        match answer {
            Some(true) => known.reached = goal.margin,
            Some(false) => known.refuted = goal.margin,
            None => known.missed = (goal.margin, depth),
        }
        if self.known.len() >= self.most_known {
            self.known.clear();
        }
        self.known.insert(key, known);
        effort.progress.memory = self.known.capacity() * size_of::<((u64, Side), Known)>();
        Ok(answer)
    }
}

/// The move that was best before, then extra turns, then those that store the most.
fn ordered_moves(position: &Position, best: Option<Pit>) -> Vec<(Pit, Position)> {
    let mover = position.turn().unwrap_or(Side::South);
    let mut moves: Vec<_> = position.successors().collect();
    moves.sort_unstable_by_key(|&(pit, next)| {
        Reverse((Some(pit) == best, next.turn() == Some(mover), next.lead(mover), pit))
    });
    moves
}
