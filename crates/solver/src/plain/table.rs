//! An endgame table for a game that a repetition ends: every position that an ending can lead to,
//! with the moves between them both ways. [`duel`](super::duel) works values out on it.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use mancala_rules::{Position, Side, key};

use super::effort::Effort;
use crate::Cause;

/// Oware then has up to five million positions.
const MOST_STONES: u8 = 12;
/// What a spot takes at the peak, with its moves and its place in the index and the queue.
const SPOT_BYTES: usize = 120;

pub(super) type Id = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Turn(Side),
    /// The moment after a capture, when no earlier position can come again. Its one move leads to
    /// the position itself, which other lines reach with a past.
    Gate,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub kind: Kind,
    pub in_play: u8,
    /// South's margin if the game ends here.
    pub counted: i16,
}

/// A list of spots for each spot, end to end.
pub(super) struct Links {
    starts: Vec<u32>,
    ids: Vec<Id>,
}

pub(super) struct Table {
    /// By position, and whether it is the gate to that position.
    index: HashMap<(u64, bool), Id>,
    pub spots: Vec<Spot>,
    pub moves: Links,
    pub origins: Links,
}

impl Table {
    pub fn suits(root: &Position) -> bool {
        root.rules().ends_on_repetition() && root.board().in_pits() <= MOST_STONES
    }

    /// `None` if it would take more than `memory`.
    pub fn build(
        root: &Position,
        memory: usize,
        effort: &mut Effort,
    ) -> Result<Option<Table>, Cause> {
        let mut index = HashMap::from([((key(root), false), 0)]);
        let mut queue = VecDeque::from([(*root, false)]);
        let (mut spots, mut moves) = (Vec::new(), Links { starts: vec![0], ids: Vec::new() });
        while let Some((position, is_gate)) = queue.pop_front() {
            if index.len() > memory / SPOT_BYTES {
                return Ok(None);
            }
            effort.progress.memory = index.len() * SPOT_BYTES;
            effort.count_node()?;
            let mut link = |next: Position, is_gate: bool| {
                let unused = index.len() as Id;
                let entry = index.entry((key(&next), is_gate));
                if let Entry::Vacant(_) = entry {
                    queue.push_back((next, is_gate));
                }
                moves.ids.push(*entry.or_insert(unused));
            };
            let in_play = position.board().in_pits();
            if is_gate {
                link(position, false);
            } else {
                for (_, next) in position.successors() {
                    link(next, (1..in_play).contains(&next.board().in_pits()));
                }
            }
            moves.starts.push(moves.ids.len() as u32);
            let kind =
                if is_gate { Kind::Gate } else { position.turn().map_or(Kind::End, Kind::Turn) };
            spots.push(Spot { kind, in_play, counted: position.counted_lead(Side::South) });
        }
        effort.progress.endgame_stones = root.board().in_pits();
        Ok(Some(Table { index, spots, origins: moves.reversed(), moves }))
    }

    pub fn find(&self, position: &Position) -> Option<Id> {
        self.index.get(&(key(position), false)).copied()
    }
}

impl Links {
    pub fn of(&self, id: Id) -> &[Id] {
        &self.ids[self.starts[id as usize] as usize..self.starts[id as usize + 1] as usize]
    }

    fn reversed(&self) -> Links {
        // Each start begins at its list's end, and moves back as the list is filled.
        let mut starts = vec![0; self.starts.len()];
        self.ids.iter().for_each(|&to| starts[to as usize] += 1);
        (1..starts.len()).for_each(|id| starts[id] += starts[id - 1]);
        let mut ids = vec![0; self.ids.len()];
        for from in 0..self.starts.len() as Id - 1 {
            for &to in self.of(from) {
                starts[to as usize] -= 1;
                ids[starts[to as usize] as usize] = from;
            }
        }
        Links { starts, ids }
    }
}
