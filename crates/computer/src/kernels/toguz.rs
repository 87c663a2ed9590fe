//! Toguz Korgool in two wide integers.

use std::sync::LazyLock;

use super::ring::{Ring, pack, total};
use crate::inputs::{Half, MOST_INPUTS, inputs_from};
use crate::network::Network;
use crate::node::{Edge, Node};
use crate::score::{STONE, Score};
use mancala_rules::hash;
use mancala_rules::{Pit, Position, Side};

const PITS: usize = 9;
const STONES: u8 = 162;
/// A place past the row's end. It is always empty, so it can be cleared like a tuzdyk.
const NO_TUZDYK: u8 = PITS as u8;

static RING: LazyLock<Ring> = LazyLock::new(|| {
    // The first stone stays behind, unless it is the only one.
    Ring::new(PITS, STONES, |stones| if stones == 1 { 1..2 } else { 0..stones })
});

/// Each pair is the mover's first.
#[derive(Clone, Copy)]
pub struct ToguzNode {
    ring: &'static Ring,
    rows: [u128; 2],
    stores: [u8; 2],
    /// The pit in each row that belongs to the other player.
    tuzdyks: [u8; 2],
}

impl ToguzNode {
    pub fn new(position: &Position) -> ToguzNode {
        let (mover, board) = (position.turn().unwrap_or(Side::South), position.board());
        let sides = [mover, !mover];
        let tuzdyk = |side| board.claimed(side).map_or(NO_TUZDYK, |pit| pit.index() as u8);
        ToguzNode {
            ring: &RING,
            rows: sides.map(|side| pack(board.row(side))),
            stores: sides.map(|side| board.store(side)),
            tuzdyks: sides.map(tuzdyk),
        }
    }
}

#[inline(always)]
fn stones_in(row: u128, pit: u8) -> u8 {
    (row >> (8 * pit)) as u8
}

#[inline(always)]
fn in_row(row: u128) -> u8 {
    total(row as u64) + (row >> 64) as u8
}

/// Empties a pit, and says how many stones it held.
#[inline(always)]
fn take(row: &mut u128, pit: u8) -> u8 {
    let stones = stones_in(*row, pit);
    *row &= !(0xff << (8 * pit));
    stones
}

impl Node for ToguzNode {
    fn width(&self) -> usize {
        PITS
    }

    #[inline(always)]
    fn edge(&self, pit: Pit) -> Option<Edge<Self>> {
        let ([own, other], [given, mut held]) = (self.rows, self.tuzdyks);
        let stones = stones_in(own, pit.index() as u8);
        if stones == 0 {
            return None;
        }
        let spread = self.ring.spread(pit.index(), stones);
        let (mut own, mut other) = (own.wrapping_add(spread.own), other + spread.other);
        let (lost, mut won) = (take(&mut own, given), take(&mut other, held));
        if let Some(last) = spread.landing {
            let count = stones_in(other, last);
            let may_claim = held == NO_TUZDYK && last != given && usize::from(last) + 1 < PITS;
            if count == 3 && may_claim {
                held = last;
            }
            if held == last || count.is_multiple_of(2) {
                won += take(&mut other, last);
            }
        }
        let stores = [self.stores[1] + lost, self.stores[0] + won];
        let mut node = ToguzNode { rows: [other, own], stores, tuzdyks: [held, given], ..*self };
        let mut gain = Score::from(won) - Score::from(lost);
        if other == 0 || stores[0].max(stores[1]) > STONES / 2 {
            gain += Score::from(in_row(own)) - Score::from(in_row(other));
            node.rows = [0; 2];
        }
        Some(Edge { node, gain: gain * STONE, again: false })
    }

    fn drops(&self, pit: Pit) -> usize {
        stones_in(self.rows[0], pit.index() as u8).into()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let ([own, other], [given, held]) = (self.rows, self.tuzdyks);
        let rest = [stones_in(own, 8), stones_in(other, 8), self.stores[0], given, held, 0, 0, 0];
        hash([u64::from_le_bytes(rest), own as u64, other as u64])
    }

    #[inline(always)]
    fn in_play(&self) -> u8 {
        in_row(self.rows[0] + self.rows[1])
    }

    #[inline(always)]
    fn estimate(&self, network: &Network) -> Score {
        let rows = [self.rows[0].to_le_bytes(), self.rows[1].to_le_bytes()];
        let half = |nth: usize| Half {
            row: &rows[nth][..PITS],
            in_row: in_row(self.rows[nth]),
            claimed: Some(self.tuzdyks[nth].into()),
            store: self.stores[nth],
        };
        let inputs = inputs_from::<MOST_INPUTS>([half(0), half(1)], STONES, true);
        network.estimate(inputs, self.in_play())
    }
}
