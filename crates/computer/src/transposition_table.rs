//! The transposition table: what earlier searches found out about positions.

use mancala_kernels::prefetch;
use mancala_rules::Pit;

use crate::score::{Bound, INFINITE, Score};

/// The depth recorded for a bound that rests on no estimate.
const PROVEN: u8 = u8::MAX;

/// 16 MB.
const MOST_BUCKETS: usize = 1 << 18;
const FEWEST_BUCKETS: usize = 1 << 8;
/// Touching new memory is slow, so a large table is cleared over several slices of work.
const BUCKETS_CLEARED_AT_ONCE: usize = 1 << 14;
const NODES_PER_BUCKET: u64 = 16;

#[derive(Clone, Copy)]
pub struct Entry {
    key: u64,
    lower: Score,
    upper: Score,
    lower_depth: u8,
    upper_depth: u8,
    /// The index of the pit that reached `lower`, if a move did.
    best: u8,
    /// How much work the entry saves. It wears off as neighbours are replaced.
    worth: u8,
}

impl Entry {
    const EMPTY: Entry = Entry {
        key: 0,
        lower: -INFINITE,
        upper: INFINITE,
        lower_depth: 0,
        upper_depth: 0,
        best: u8::MAX,
        worth: 0,
    };

    /// A bound on one side or the other of `target`, from a search of at least `depth`.
    #[inline]
    pub fn answer(&self, target: Score, depth: u8) -> Option<Bound> {
        let (score, found_at) = if self.lower >= target {
            (self.lower, self.lower_depth)
        } else if self.upper < target {
            (self.upper, self.upper_depth)
        } else {
            return None;
        };
        let proven = found_at == PROVEN;
        (found_at >= depth).then_some(Bound { score, proven })
    }

    pub fn best(&self) -> Option<Pit> {
        let index = usize::from(self.best);
        (index < Pit::MOST).then(|| Pit::from_index(index))
    }

    /// Takes in a new bound, and drops an older estimate that contradicts it.
    fn learn(&mut self, bound: Bound, depth: u8, reached_by: Option<Pit>) {
        let depth = if bound.proven { PROVEN } else { depth };
        if let Some(pit) = reached_by {
            (self.lower, self.lower_depth, self.best) = (bound.score, depth, pit.index() as u8);
            if self.upper < self.lower {
                (self.upper, self.upper_depth) = (INFINITE, 0);
            }
        } else {
            (self.upper, self.upper_depth) = (bound.score, depth);
            if self.lower > self.upper {
                (self.lower, self.lower_depth) = (-INFINITE, 0);
            }
        }
    }
}

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

#[derive(Default)]
pub struct TranspositionTable {
    buckets: Vec<Bucket>,
}

impl TranspositionTable {
    /// Makes a little more room, and says whether there is now enough for a search of `nodes`.
    /// Growing loses what the table held.
    pub fn prepare(&mut self, nodes: u64) -> bool {
        let wanted = (nodes / NODES_PER_BUCKET).clamp(FEWEST_BUCKETS as u64, MOST_BUCKETS as u64);
        let wanted = (wanted as usize).next_power_of_two();
        if self.buckets.capacity() < wanted {
            self.buckets = Vec::with_capacity(wanted);
        }
        let size = self.buckets.capacity();
        let cleared = size.min(self.buckets.len() + BUCKETS_CLEARED_AT_ONCE);
        self.buckets.resize(cleared, Bucket([Entry::EMPTY; 4]));
        cleared == size
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.buckets[self.index(key)]);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let Bucket(entries) = self.buckets.get(self.index(key))?;
        entries.iter().find(|entry| entry.key == key).copied()
    }

    /// Records a lower bound with the move that reached it, or else an upper bound.
    #[inline]
    pub fn record(
        &mut self,
        key: u64,
        bound: Bound,
        depth: u8,
        reached_by: Option<Pit>,
        work: u64,
    ) {
        let index = self.index(key);
        let Bucket(entries) = &mut self.buckets[index];
        let slot = entries.iter().position(|entry| entry.key == key);
        let slot = slot.unwrap_or_else(|| {
            let cheapest = (0..entries.len()).min_by_key(|&slot| entries[slot].worth);
            let cheapest = cheapest.unwrap_or_default();
            for entry in entries.iter_mut() {
                entry.worth = entry.worth.saturating_sub(1);
            }
            entries[cheapest] = Entry { key, ..Entry::EMPTY };
            cheapest
        });
        let entry = &mut entries[slot];
        entry.learn(bound, depth, reached_by);
        entry.worth = entry.worth.max(4 * (work | 1).ilog2() as u8 + 3);
    }
}
