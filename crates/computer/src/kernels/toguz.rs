//! Toguz Korgool on its kernel.

use mancala_kernels::toguz::{PITS, STONES, ToguzPosition};
use mancala_rules::Pit;

use crate::inputs::{Half, MOST_INPUTS, inputs_from};
use crate::network::Network;
use crate::node::{Edge, Node};
use crate::score::{STONE, Score};

impl Node for ToguzPosition {
    fn width(&self) -> usize {
        PITS
    }

    #[inline(always)]
    fn edge(&self, pit: Pit) -> Option<Edge<Self>> {
        let (node, gain) = self.play(pit)?;
        Some(Edge { node, gain: gain * STONE, again: false })
    }

    fn drops(&self, pit: Pit) -> usize {
        self.stones(pit).into()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline(always)]
    fn in_play(&self) -> u8 {
        self.in_pits()
    }

    #[inline(always)]
    fn estimate(&self, network: &Network) -> Score {
        let rows = [self.row(0), self.row(1)];
        let half = |nth: usize| Half {
            row: &rows[nth][..PITS],
            in_row: self.in_row(nth),
            claimed: Some(self.tuzdyks[nth].into()),
            store: self.stores[nth],
        };
        let inputs = inputs_from::<MOST_INPUTS>([half(0), half(1)], STONES, true);
        network.estimate(inputs, self.in_play())
    }
}
