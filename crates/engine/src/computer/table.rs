//! The transposition table: what earlier searches found out about positions.

use super::score::{INFINITE, Score};
use crate::Pit;

/// The depth recorded for a bound that rests on no estimate.
pub(super) const PROVEN: u8 = u8::MAX;

/// A limit on a position's score, and the depth of the search that found it.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub score: Score,
    pub depth: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub lower: Limit,
    pub upper: Limit,
    pub best: Option<Pit>,
}

impl Entry {
    const UNKNOWN: Entry = Entry {
        lower: Limit {
            score: -INFINITE,
            depth: 0,
        },
        upper: Limit {
            score: INFINITE,
            depth: 0,
        },
        best: None,
    };
}

pub(super) struct Table {
    slots: Vec<(u64, Entry)>,
}

impl Table {
    pub fn new() -> Table {
        Table {
            slots: vec![(0, Entry::UNKNOWN); 1 << 17],
        }
    }

    fn index(&self, key: u64) -> usize {
        (key >> 32) as usize % self.slots.len()
    }

    pub fn get(&self, key: u64) -> Entry {
        let (held, entry) = self.slots[self.index(key)];
        if held == key { entry } else { Entry::UNKNOWN }
    }

    pub fn set(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        self.slots[index] = (key, entry);
    }
}
