//! What a proof is after, and the count of the work that it takes.

use mancala_rules::Side;

use crate::watch::ANY;
use crate::{Cause, Progress, Watch};

const NODES_BETWEEN_REPORTS: u64 = 1 << 9;

/// Margins in one game differ by at least this, as a stone that one player loses the other gains.
pub const STEP: i16 = 2;

/// A final lead of at least `margin` for `side`.
#[derive(Clone, Copy)]
pub struct Goal {
    pub side: Side,
    pub margin: i16,
}

/// One call's progress, and who is told of it.
pub struct Effort<'a> {
    pub progress: Progress,
    watch: &'a mut dyn Watch,
}

impl<'a> Effort<'a> {
    pub fn new(watch: &'a mut dyn Watch) -> Effort<'a> {
        Effort { progress: Progress { nodes: 0, bounds: ANY, endgame_stones: 0, memory: 0 }, watch }
    }

    pub fn count_node(&mut self) -> Result<(), Cause> {
        self.progress.nodes += 1;
        let is_due = self.progress.nodes.is_multiple_of(NODES_BETWEEN_REPORTS);
        if is_due && (self.watch)(&self.progress).is_break() { Err(Cause::Watch) } else { Ok(()) }
    }
}
