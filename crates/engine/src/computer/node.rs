//! What the search needs of a position.

use std::hash::{Hash, Hasher};

use super::score::{STONE, Score};
use crate::{Pit, Position, Side};

/// A move, and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub node: Position,
    /// What the move adds to the mover's lead.
    pub gain: Score,
    pub again: bool,
}

pub(super) fn edge(from: &Position, pit: Pit) -> Option<Edge> {
    let mover = from.turn()?;
    let node = from.play(pit).ok()?;
    Some(Edge {
        node,
        gain: (node.lead(mover) - from.lead(mover)) * STONE,
        again: node.turn() == Some(mover),
    })
}

/// The most that either side can still add to its lead.
pub(super) fn at_stake(node: &Position) -> Score {
    let rows = Side::BOTH.map(|side| node.board().row(side));
    let stones = rows.into_iter().flatten().map(|&n| Score::from(n));
    stones.sum::<Score>() * STONE
}

pub(super) fn key(node: &Position) -> u64 {
    let mut mixer = Mixer(0);
    node.hash(&mut mixer);
    mixer.finish()
}

struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = chunk.iter().fold(1, |word, &b| word << 8 | u64::from(b));
            let wide = u128::from(self.0 ^ word) * 0x9E37_79B9_7F4A_7C15;
            self.0 = (wide as u64 ^ (wide >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
