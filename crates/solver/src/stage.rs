//! How the work on a position is paced.
//!
//! A stage that ends without an answer earns larger tables, a lesson for the cost model and a
//! longer stage. The search then starts again from the root, and finds its proofs in the table.

use mancala_kernels::packed::Packed;

use crate::Settings;

/// The nodes that are searched before anything is spent on tables or training.
const FIRST: u64 = 1_500;

/// Learning from a position takes about as long as searching one.
const NODES_A_LESSON_POSITION: u64 = 4;

/// In moves.
const FURTHEST_LOOK: u8 = 9;

/// Shorter stages would be over before other threads had started.
const SHORTEST_SHARED: u64 = 20_000;

/// A lesson and then a search. It outlasts a call, so that the next one can go on with it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stage {
    pub root: Packed,
    /// The need that seems closest to the mover's true share. Training moves it.
    pub aim: u8,
    /// The length of the search.
    pub nodes: u64,
    pub nodes_left: u64,
    pub lesson_left: u64,
}

impl Stage {
    /// Becomes a stage for `root` that has nodes left.
    pub fn advance(&mut self, root: Packed) {
        let stones = root.stones();
        if self.root != root {
            *self =
                Stage { root, aim: stones / 2, nodes: FIRST, nodes_left: FIRST, lesson_left: 0 };
        } else if self.nodes_left == 0 {
            // Stages double, but hurry towards the work that so many stones usually take.
            let usual = 5 << (u32::from(stones) * 4 / 9).min(23);
            self.nodes = (2 * self.nodes).max(usual.min(16 * self.nodes));
            (self.nodes_left, self.lesson_left) = (self.nodes, self.lesson());
        }
    }

    pub fn is_first(&self) -> bool {
        self.nodes <= FIRST
    }

    /// The positions to learn from.
    pub fn lesson(&self) -> u64 {
        self.nodes / NODES_A_LESSON_POSITION
    }

    /// How far to look ahead at most. A young cost model finds all moves alike, and a look at all
    /// of them must not outlast the stage.
    pub fn foresight(&self) -> u8 {
        (self.nodes.max(1).ilog2() as u8 / 2).saturating_sub(2).min(FURTHEST_LOOK)
    }

    pub fn threads(&self, settings: &Settings) -> usize {
        if self.nodes < SHORTEST_SHARED { 1 } else { settings.threads }
    }
}
