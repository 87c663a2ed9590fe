//! The mover's share in every position with few stones, one byte each, indexed by key.
//!
//! A *layer* holds the positions with some number of stones. It is made of *blocks*, one for each
//! way to split the stones between the rows. A block is a matrix with a line for each row that the
//! mover may have, and a column for each row that the opponent may have.

mod build;
mod grow;
mod panel;
mod plan;

use self::plan::Plan;
use crate::rank::{Key, position_count, row_count};

pub(super) struct Endgames {
    /// By number of stones. Each ends in [`panel::LANES`] spare bytes, for vectors to overrun.
    layers: Vec<Box<[u8]>>,
    /// By the number of stones in a row.
    plans: Vec<Plan>,
}

impl Endgames {
    pub fn new() -> Endgames {
        Endgames { layers: vec![Box::new([0; 1 + panel::LANES])], plans: Vec::new() }
    }

    /// Every position with up to this many stones is here.
    #[inline(always)]
    pub fn stones(&self) -> u8 {
        (self.layers.len() - 1) as u8
    }

    /// The memory that the tables up to `stones` hold.
    pub fn bytes(stones: u8) -> u64 {
        let plan = |row| row_count(row) as u64 * Plan::BYTES_A_ROW;
        (0..=stones).map(position_count).sum::<u64>() + (0..stones).map(plan).sum::<u64>()
    }

    /// The memory that making those tables takes, with each thread's two panels.
    pub fn peak_bytes(stones: u8, threads: usize) -> u64 {
        let builders = threads.min(usize::from(stones) / 2) as u64;
        let panel = row_count(stones.saturating_sub(1)) as u64 * panel::LANES as u64;
        Endgames::bytes(stones) + builders * 2 * panel
    }

    #[inline(always)]
    pub fn share(&self, key: Key) -> &u8 {
        &self.layers[usize::from(key.stones())][key.offset() as usize]
    }

    /// The layer from the start of one line of a block.
    #[inline(always)]
    fn line(&self, own: u8, rank: usize, other: u8) -> &[u8] {
        let start = Key::first(own, other).offset() as usize + rank * row_count(other);
        &self.layers[usize::from(own + other)][start..]
    }
}
