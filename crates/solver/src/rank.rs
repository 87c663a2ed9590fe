//! Numbers rows and positions without gaps or collisions, by the combinatorial number system.

use mancala_kernels::packed::{PITS, Packed, Row};

/// Positions with more stones in their pits have no [`Key`].
pub(crate) const MOST_STONES: u8 = 63;

const SIZES: usize = MOST_STONES as usize + 1;

/// `SPLITS[k][s]` is the number of ways to put fewer than `s` stones in `k + 1` pits.
static SPLITS: [[u32; SIZES + 1]; PITS - 1] = {
    let mut splits = [[0; SIZES + 1]; PITS - 1];
    let mut k = 0;
    while k < PITS - 1 {
        let mut s = 1;
        while s <= SIZES {
            splits[k][s] = splits[k][s - 1] + if k == 0 { 1 } else { splits[k - 1][s] };
            s += 1;
        }
        k += 1;
    }
    splits
};

/// `BLOCKS[own][other]` is the first key of the positions with so many stones in each row.
static BLOCKS: [[u64; SIZES]; SIZES] = {
    let mut blocks = [[0; SIZES]; SIZES];
    let mut stones = 0;
    while stones < SIZES {
        let mut next = (stones as u64) << Key::OFFSET_BITS;
        let mut own = 0;
        while own <= stones {
            blocks[own][stones - own] = next;
            next += row_count(own as u8) as u64 * row_count((stones - own) as u8) as u64;
            own += 1;
        }
        stones += 1;
    }
    blocks
};

/// How many rows hold exactly `stones`.
#[inline(always)]
pub(crate) const fn row_count(stones: u8) -> usize {
    SPLITS[PITS - 2][stones as usize % SIZES + 1] as usize
}

/// A row's place among the rows with as many stones. Sowing within a row lowers its rank.
#[inline(always)]
pub(crate) fn rank(row: Row) -> usize {
    let totals = row.running_totals();
    let term = |k: usize| SPLITS[k][usize::from(totals.pit(k)) % SIZES];
    (u32::from(totals.pit(0)) + term(1) + term(2) + term(3) + term(4)) as usize
}

/// The reverse of [`rank`].
fn row(stones: u8, mut rank: u64) -> Row {
    let mut pits = [0; PITS];
    pits[PITS - 1] = stones;
    for pit in (0..PITS - 1).rev() {
        let total = SPLITS[pit].partition_point(|&ways| u64::from(ways) <= rank) - 1;
        rank -= u64::from(SPLITS[pit][total]);
        pits[pit] = total as u8;
        pits[pit + 1] -= total as u8;
    }
    Row::new(&pits)
}

/// Every row that holds `stones`, by rank.
pub(crate) fn rows(stones: u8) -> Vec<Row> {
    (0..row_count(stones) as u64).map(|rank| row(stones, rank)).collect()
}

/// A position's number of stones, and its place among the positions with as many: by the stones
/// in the mover's row, then by that row's rank, then by the other row's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key(pub u64);

impl Key {
    pub const BITS: u32 = 48;
    const OFFSET_BITS: u32 = 42;

    /// Meaningless if the position has more than [`MOST_STONES`].
    #[inline(always)]
    pub fn of(position: Packed) -> Key {
        let other = position.other.stones();
        let first = Key::first(position.own.stones(), other);
        let above = rank(position.own) as u64 * row_count(other) as u64;
        Key(first.0 + above + rank(position.other) as u64)
    }

    pub fn position(self) -> Packed {
        let stones = self.stones();
        let own = (1..=stones).take_while(|&own| Key::first(own, stones - own).0 <= self.0).count();
        let (own, other) = (own as u8, stones - own as u8);
        let (place, width) = (self.0 - Key::first(own, other).0, row_count(other) as u64);
        Packed { own: row(own, place / width), other: row(other, place % width) }
    }

    /// The first of the positions with so many stones in each row.
    #[inline(always)]
    pub fn first(own: u8, other: u8) -> Key {
        Key(BLOCKS[usize::from(own) % SIZES][usize::from(other) % SIZES])
    }

    #[inline(always)]
    pub fn stones(self) -> u8 {
        (self.0 >> Key::OFFSET_BITS) as u8
    }

    #[inline(always)]
    pub fn offset(self) -> u64 {
        self.0 & ((1 << Key::OFFSET_BITS) - 1)
    }
}

/// How many positions hold exactly `stones`.
pub(crate) fn position_count(stones: u8) -> u64 {
    Key::first(stones, 0).offset() + row_count(stones) as u64
}
