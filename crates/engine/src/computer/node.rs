//! What the search needs of a position, in a plain form for any game and a fast one for some.

use std::hash::{Hash, Hasher};

use super::network::Network;
use super::score::{STONE, Score};
use crate::{Pit, Position, Side};

pub(super) trait Node: Copy {
    /// What one of these costs, in the nodes that a budget counts.
    const COST: u64;

    fn width(&self) -> usize;

    /// `None` if the pit cannot be played.
    fn edge(&self, pit: Pit) -> Option<Edge<Self>>;

    /// Evenly spread, and the same only for positions with the same future.
    fn key(&self) -> u64;

    /// The stones in the pits; none once the game is over.
    fn in_play(&self) -> u8;

    fn estimate(&self, network: &Network) -> Score;

    /// The most that either side can still add to its lead.
    fn stake(&self) -> Score {
        Score::from(self.in_play()) * STONE
    }
}

/// A move, and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Edge<N> {
    pub node: N,
    /// What the move adds to its player's lead.
    pub gain: Score,
    pub again: bool,
}

impl<N> Edge<N> {
    /// The move's score, given that of the position after it. An extra turn keeps the sign.
    #[inline]
    pub fn score(&self, rest: Score) -> Score {
        self.gain + if self.again { rest } else { -rest }
    }
}

impl Node for Position {
    const COST: u64 = 4;

    fn width(&self) -> usize {
        self.board().width()
    }

    fn edge(&self, pit: Pit) -> Option<Edge<Position>> {
        let mover = self.turn()?;
        let node = self.play(pit).ok()?;
        Some(Edge {
            node,
            gain: (node.lead(mover) - self.lead(mover)) * STONE,
            again: node.turn() == Some(mover),
        })
    }

    /// Counts the stores too, as some games end on them.
    fn key(&self) -> u64 {
        let mut mixer = Mixer(0);
        self.hash(&mut mixer);
        mixer.finish()
    }

    fn in_play(&self) -> u8 {
        Side::BOTH
            .iter()
            .flat_map(|&side| self.board().row(side))
            .sum()
    }

    fn estimate(&self, network: &Network) -> Score {
        network.estimate(pits(self), self.in_play())
    }
}

/// The mover's row, then the opponent's, then zeros.
pub(super) fn pits(position: &Position) -> [u8; 2 * Pit::MOST] {
    let (mover, board) = (position.turn().unwrap_or(Side::South), position.board());
    let mut pits = [0; _];
    let (own, other) = pits.split_at_mut(board.width());
    own.copy_from_slice(board.row(mover));
    other[..board.width()].copy_from_slice(board.row(!mover));
    pits
}

/// SplitMix64's finaliser: a bijection in which every bit moves every other.
#[inline(always)]
pub(super) fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

/// A hasher that is quick, and the same on 32-bit and 64-bit machines.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(7) {
            let word = chunk
                .iter()
                .fold(1, |word, &byte| word << 8 | u64::from(byte));
            self.0 = mix(self.0 ^ word);
        }
    }

    fn write_usize(&mut self, number: usize) {
        self.0 = mix(self.0 ^ !(number as u64));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
