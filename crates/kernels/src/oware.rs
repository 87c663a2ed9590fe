//! Oware in two integers.

use std::sync::LazyLock;

use mancala_rules::{Pit, Position, Side, hash};

use crate::ring::{Ring, pack, total};

pub const PITS: usize = 6;
pub const STONES: u8 = 48;

static RING: LazyLock<Ring> = LazyLock::new(|| {
    let skips_its_own_pit = |distance: &usize| !distance.is_multiple_of(2 * PITS);
    Ring::new(PITS, STONES, |stones| (1..).filter(skips_its_own_pit).take(stones))
});

/// Rows and stores are the mover's first.
#[derive(Clone, Copy)]
pub struct OwarePosition {
    ring: &'static Ring,
    rows: [u64; 2],
    pub stores: [u8; 2],
    mover: Side,
}

impl OwarePosition {
    pub fn new(position: &Position) -> OwarePosition {
        let (mover, board) = (position.turn().unwrap_or(Side::South), position.board());
        let rows = [mover, !mover].map(|side| pack(board.row(side)) as u64);
        OwarePosition {
            ring: &RING,
            rows,
            stores: [board.store(mover), board.store(!mover)],
            mover,
        }
    }

    /// The next position and what the move adds to the mover's lead, or `None` if the pit cannot be
    /// played. A game that is over has been swept.
    #[inline(always)]
    pub fn play(&self, pit: Pit) -> Option<(OwarePosition, i16)> {
        let [own, other] = self.rows;
        let stones = self.stones(pit);
        let spread = self.ring.spread(pit.index(), stones);
        let (own, sown) = (own.wrapping_add(spread.own as u64), other + spread.other as u64);
        if stones == 0 || sown == 0 {
            return None;
        }
        let other = spread.landing.map_or(sown, |last| after_capture(sown, last));
        let taken = total(sown - other);
        let mut next = OwarePosition {
            ring: self.ring,
            rows: [other, own],
            stores: [self.stores[1], self.stores[0] + taken],
            mover: !self.mover,
        };
        let mut gain = i16::from(taken);
        if next.is_over() {
            gain -= next.lead_in_rows();
            next.rows = [0; 2];
        }
        Some((next, gain))
    }

    /// The stones in one of the mover's pits.
    #[inline(always)]
    pub fn stones(&self, pit: Pit) -> u8 {
        stones_in(self.rows[0], pit.index())
    }

    /// The stones in each pit of the mover's row (0) or the opponent's (1), and then zeros.
    #[inline(always)]
    pub fn row(&self, nth: usize) -> [u8; 8] {
        self.rows[nth].to_le_bytes()
    }

    #[inline(always)]
    pub fn in_row(&self, nth: usize) -> u8 {
        total(self.rows[nth])
    }

    #[inline(always)]
    pub fn in_pits(&self) -> u8 {
        total(self.rows[0] + self.rows[1])
    }

    /// What the mover gains if each player takes their own row.
    #[inline(always)]
    pub fn lead_in_rows(&self) -> i16 {
        i16::from(self.in_row(0)) - i16::from(self.in_row(1))
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let [own, other] = self.rows;
        hash([own | u64::from(self.stores[0]) << 48 | (self.mover as u64) << 56, other])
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
