//! Oware in two integers.

use std::sync::LazyLock;

use super::ring::{Ring, pack, total};
use crate::inputs::{Half, TOTALS, inputs_from};
use crate::network::Network;
use crate::node::{Edge, Node};
use crate::score::{STONE, Score};
use mancala_rules::hash;
use mancala_rules::{Pit, Position, Side};

const PITS: usize = 6;
const STONES: u8 = 48;

static RING: LazyLock<Ring> = LazyLock::new(|| {
    let skips_its_own_pit = |distance: &usize| !distance.is_multiple_of(2 * PITS);
    Ring::new(PITS, STONES, |stones| (1..).filter(skips_its_own_pit).take(stones))
});

/// Rows and stores are the mover's first.
#[derive(Clone, Copy)]
pub struct OwareNode {
    ring: &'static Ring,
    rows: [u64; 2],
    stores: [u8; 2],
    mover: Side,
}

impl OwareNode {
    pub fn new(position: &Position) -> OwareNode {
        let (mover, board) = (position.turn().unwrap_or(Side::South), position.board());
        let rows = [mover, !mover].map(|side| pack(board.row(side)) as u64);
        OwareNode { ring: &RING, rows, stores: [board.store(mover), board.store(!mover)], mover }
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        let [own, other] = self.rows;
        let feeds = |pit| pit + usize::from(stones_in(own, pit)) >= PITS;
        self.stores[1] > STONES / 2 || own == 0 || (other == 0 && !(0..PITS).any(feeds))
    }
}

#[inline(always)]
fn stones_in(row: u64, pit: usize) -> u8 {
    (row >> (8 * pit)) as u8
}

/// The row without the run of twos and threes that ends at `last`, unless that is all it holds.
#[inline(always)]
fn after_capture(row: u64, last: u8) -> u64 {
    let run = (0..usize::from(last) + 1).rev().take_while(|&pit| stones_in(row, pit) / 2 == 1);
    let left = run.fold(row, |row, pit| row & !(0xff << (8 * pit)));
    if left == 0 { row } else { left }
}

impl Node for OwareNode {
    fn width(&self) -> usize {
        PITS
    }

    #[inline(always)]
    fn edge(&self, pit: Pit) -> Option<Edge<Self>> {
        let [own, other] = self.rows;
        let stones = stones_in(own, pit.index());
        let spread = self.ring.spread(pit.index(), stones);
        let (own, sown) = (own.wrapping_add(spread.own as u64), other + spread.other as u64);
        if stones == 0 || sown == 0 {
            return None;
        }
        let other = spread.landing.map_or(sown, |last| after_capture(sown, last));
        let taken = total(sown - other);
        let node = OwareNode {
            ring: self.ring,
            rows: [other, own],
            stores: [self.stores[1], self.stores[0] + taken],
            mover: !self.mover,
        };
        let mut edge = Edge { node, gain: Score::from(taken) * STONE, again: false };
        if node.is_over() {
            edge.gain = edge.score(node.if_repeated()?);
            edge.node.rows = [0; 2];
        }
        Some(edge)
    }

    fn drops(&self, pit: Pit) -> usize {
        stones_in(self.rows[0], pit.index()).into()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let [own, other] = self.rows;
        hash([own | u64::from(self.stores[0]) << 48 | (self.mover as u64) << 56, other])
    }

    #[inline(always)]
    fn in_play(&self) -> u8 {
        total(self.rows[0] + self.rows[1])
    }

    #[inline(always)]
    fn estimate(&self, network: &Network) -> Score {
        let rows = [self.rows[0].to_le_bytes(), self.rows[1].to_le_bytes()];
        let half = |nth: usize| Half {
            row: &rows[nth][..PITS],
            in_row: total(self.rows[nth]),
            claimed: None,
            store: self.stores[nth],
        };
        let inputs = inputs_from::<{ 2 * PITS + TOTALS }>([half(0), half(1)], STONES, false);
        network.estimate(inputs, self.in_play())
    }

    #[inline(always)]
    fn if_repeated(&self) -> Option<Score> {
        Some((Score::from(total(self.rows[0])) - Score::from(total(self.rows[1]))) * STONE)
    }
}
