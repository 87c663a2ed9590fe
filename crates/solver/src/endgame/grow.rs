//! Adding a layer to the endgames, on several threads.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mancala_kernels::Vectors;
use mancala_kernels::packed::PackedKernel;

use super::build::{Block, Builder};
use super::plan::Plan;
use super::{Endgames, panel};
use crate::machine::{with_helpers, zeroed};
use crate::rank::{position_count, row_count};
use crate::watch::stop_if;

impl Endgames {
    /// Adds the next layer, unless `watch` breaks. Says whether the system had room for it.
    pub fn grow(
        &mut self,
        kernel: &PackedKernel,
        vectors: Vectors,
        threads: usize,
        watch: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), bool> {
        let stones = self.stones() + 1;
        let length = usize::try_from(position_count(stones) + panel::LANES as u64);
        let Some(mut layer) = length.ok().and_then(zeroed) else {
            return ControlFlow::Continue(false);
        };
        if self.plans.len() < stones.into() {
            self.plans.push(Plan::new(kernel, stones - 1));
        }
        let pairs = Mutex::new(pairs(&mut layer, stones));
        let stopped = AtomicBool::new(false);
        let work = |watch: &mut dyn FnMut() -> ControlFlow<()>| {
            let mut builder = Builder::new(self, kernel, vectors, watch);
            while let Some((block, mirror)) = pairs.lock().ok().and_then(|mut left| left.pop()) {
                builder.fill(block, mirror)?;
            }
            ControlFlow::Continue(())
        };
        let help = || {
            let _ = work(&mut || stop_if(stopped.load(Relaxed)));
        };
        with_helpers(threads, help, || {
            let flow = work(watch);
            stopped.store(flow.is_break(), Relaxed);
            flow
        })?;
        drop(pairs);
        self.layers.push(layer);
        ControlFlow::Continue(true)
    }
}

/// Each block of a layer with its mirror, in which the rows are exchanged; the largest last.
/// A move that stores nothing stays in its own row, so it leads from a block to its mirror, and
/// the pairs do not depend on one another.
fn pairs(mut layer: &mut [u8], stones: u8) -> Vec<(Block<'_>, Option<Block<'_>>)> {
    let mut blocks = (0..=stones)
        .map(|own| {
            let other = stones - own;
            let length = row_count(own) * row_count(other);
            let (shares, rest) = std::mem::take(&mut layer).split_at_mut(length);
            layer = rest;
            Block { own, other, shares }
        })
        .collect::<Vec<_>>()
        .into_iter();
    std::iter::from_fn(|| Some((blocks.next()?, blocks.next_back()))).collect()
}
