//! Toguz Korgool in two wide integers.

use std::sync::LazyLock;

use mancala_rules::{Pit, Position, Side, hash};

use crate::ring::{Ring, pack, total};

pub const PITS: usize = 9;
pub const STONES: u8 = 162;
/// A place past the row's end. It is always empty, so it can be cleared like a tuzdyk.
const NO_TUZDYK: u8 = PITS as u8;

static RING: LazyLock<Ring> = LazyLock::new(|| {
    // The first stone stays behind, unless it is the only one.
    Ring::new(PITS, STONES, |stones| if stones == 1 { 1..2 } else { 0..stones })
});

/// Each pair is the mover's first.
#[derive(Clone, Copy)]
pub struct ToguzPosition {
    ring: &'static Ring,
    rows: [u128; 2],
    pub stores: [u8; 2],
    /// The pit in each row that belongs to the other player.
    pub tuzdyks: [u8; 2],
}

impl ToguzPosition {
    pub fn new(position: &Position) -> ToguzPosition {
        let (mover, board) = (position.turn().unwrap_or(Side::South), position.board());
        let sides = [mover, !mover];
        let tuzdyk = |side| board.claimed(side).map_or(NO_TUZDYK, |pit| pit.index() as u8);
        ToguzPosition {
            ring: &RING,
            rows: sides.map(|side| pack(board.row(side))),
            stores: sides.map(|side| board.store(side)),
            tuzdyks: sides.map(tuzdyk),
        }
    }

    /// The next position and what the move adds to the mover's lead, or `None` if the pit cannot be
    /// played. A game that is over has been swept.
    #[inline(always)]
    pub fn play(&self, pit: Pit) -> Option<(ToguzPosition, i16)> {
        let ([own, other], [given, mut held]) = (self.rows, self.tuzdyks);
        let stones = self.stones(pit);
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
        let mut next =
            ToguzPosition { rows: [other, own], stores, tuzdyks: [held, given], ..*self };
        let mut gain = i16::from(won) - i16::from(lost);
        if other == 0 || stores[0].max(stores[1]) > STONES / 2 {
            gain += i16::from(in_row(own)) - i16::from(in_row(other));
            next.rows = [0; 2];
        }
        Some((next, gain))
    }

    /// The stones in one of the mover's pits.
    #[inline(always)]
    pub fn stones(&self, pit: Pit) -> u8 {
        stones_in(self.rows[0], pit.index() as u8)
    }

    /// The stones in each pit of the mover's row (0) or the opponent's (1), and then zeros.
    #[inline(always)]
    pub fn row(&self, nth: usize) -> [u8; 16] {
        self.rows[nth].to_le_bytes()
    }

    #[inline(always)]
    pub fn in_row(&self, nth: usize) -> u8 {
        in_row(self.rows[nth])
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let ([own, other], [given, held]) = (self.rows, self.tuzdyks);
        let rest = [stones_in(own, 8), stones_in(other, 8), self.stores[0], given, held, 0, 0, 0];
        hash([u64::from_le_bytes(rest), own as u64, other as u64])
    }

    #[inline(always)]
    pub fn in_pits(&self) -> u8 {
        in_row(self.rows[0] + self.rows[1])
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
