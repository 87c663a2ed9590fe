//! What the threads of one search share, besides the transposition table.
//!
//! Every thread searches the whole tree. All join in a position's first move, which usually
//! settles it if any move does; after that, each puts off the moves that another is busy with.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::table::Node;

const SLOT_BITS: u32 = 11;

pub(super) struct Team {
    /// The keys of positions under search. They steer the threads and prove nothing, so it does
    /// not matter when two collide. Empty if there is only one thread.
    busy: Box<[AtomicU64]>,
    pub nodes: AtomicU64,
    /// Set by the first thread to stop, whether or not it has the answer.
    pub done: AtomicBool,
    pub answer: OnceLock<u8>,
}

impl Team {
    pub fn new(threads: usize) -> Team {
        let slots = if threads > 1 { 1 << SLOT_BITS } else { 0 };
        Team {
            busy: (0..slots).map(|_| AtomicU64::new(0)).collect(),
            nodes: AtomicU64::new(0),
            done: AtomicBool::new(false),
            answer: OnceLock::new(),
        }
    }

    #[inline(always)]
    pub fn is_one_thread(&self) -> bool {
        self.busy.is_empty()
    }

    #[inline(always)]
    pub fn is_busy(&self, node: &Node) -> bool {
        (self.busy.get(slot(node))).is_some_and(|slot| slot.load(Relaxed) == node.key.0)
    }

    pub fn enter(&self, node: &Node) {
        self.busy[slot(node)].store(node.key.0, Relaxed);
    }

    pub fn leave(&self, node: &Node) {
        self.busy[slot(node)].store(0, Relaxed);
    }
}

#[inline(always)]
fn slot(node: &Node) -> usize {
    (node.key.hash() >> (u64::BITS - SLOT_BITS)) as usize
}
