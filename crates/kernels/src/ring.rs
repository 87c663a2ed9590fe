//! A table of every sowing, for a game whose stones go round the pits and pass the stores by.
//!
//! A row is one integer: a byte a pit, with pit 1 lowest.

pub struct Ring {
    width: usize,
    /// By the number of stones, then by pit.
    spreads: Vec<Spread>,
}

/// What sowing some number of stones from some pit does, whatever the other pits hold.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    /// Added to the mover's row, wrapping, so that it also lifts the stones.
    pub own: u128,
    /// Added to the opponent's row.
    pub other: u128,
    /// The opponent's pit where the last stone falls, if it falls in their row.
    pub landing: Option<u8>,
}

impl Ring {
    /// `falls` gives, for a number of stones, how many pits past the one emptied each of them falls.
    pub fn new<I>(width: usize, most_stones: u8, falls: impl Fn(usize) -> I) -> Ring
    where
        I: Iterator<Item = usize>,
    {
        let mut spreads = Vec::new();
        for stones in 0..=usize::from(most_stones) {
            let mut round = vec![0; 2 * width];
            let mut last = 0;
            for distance in falls(stones) {
                last = distance % (2 * width);
                round[last] += 1;
            }
            for from in 0..width {
                spreads.push(Spread {
                    own: pack(&round[..width]).wrapping_sub((stones as u128) << (8 * from)),
                    other: pack(&round[width..]),
                    landing: ((from + last) % (2 * width)).checked_sub(width).map(|pit| pit as u8),
                });
                round.rotate_right(1);
            }
        }
        Ring { width, spreads }
    }

    #[inline(always)]
    pub fn spread(&self, pit: usize, stones: u8) -> &Spread {
        &self.spreads[usize::from(stones) * self.width + pit]
    }
}

pub fn pack(pits: &[u8]) -> u128 {
    pits.iter().rfold(0, |row, &stones| row << 8 | u128::from(stones))
}

/// The stones in up to eight pits.
#[inline(always)]
pub fn total(pits: u64) -> u8 {
    (pits.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
}
