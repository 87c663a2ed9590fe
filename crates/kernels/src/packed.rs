//! Positions packed in two integers, and a sowing without loops or branches.
//!
//! Stores are left out, as they do not change what is best. What a position is worth is the
//! mover's *share*: how many of the stones still in pits end in the mover's store.

use std::hint::select_unpredictable;

use mancala_rules::games::Capture;
use mancala_rules::{Board, Leftovers, Position, Side};

use crate::Style;

pub const PITS: usize = 6;

/// One stone in each pit of a row.
const ONES: u64 = 0x0101_0101_0101;

/// A row of pits, one a byte, with pit 1 lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row(pub u64);

impl Row {
    pub fn new(pits: &[u8]) -> Row {
        let mut bytes = [0; 8];
        bytes[..PITS].copy_from_slice(pits);
        Row(u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    pub fn pit(self, index: usize) -> u8 {
        (self.0 >> (8 * index)) as u8
    }

    /// In each pit, the stones of the pits up to and including it.
    #[inline(always)]
    pub fn running_totals(self) -> Row {
        Row(self.0.wrapping_mul(ONES))
    }

    #[inline(always)]
    pub fn stones(self) -> u8 {
        self.running_totals().pit(PITS - 1)
    }

    /// The indices of the pits that hold stones, from pit 1.
    #[inline(always)]
    pub fn filled(self) -> impl Iterator<Item = usize> {
        let mut flags = self.filled_flags();
        std::iter::from_fn(move || {
            let index = (flags != 0).then_some(flags.trailing_zeros() as usize / 8);
            flags &= flags.wrapping_sub(1);
            index
        })
    }

    /// The top bit of each pit that holds stones.
    #[inline(always)]
    fn filled_flags(self) -> u64 {
        const LOW: u64 = 0x7f * ONES;
        (((self.0 & LOW) + LOW) | self.0) & (0x80 * ONES)
    }
}

/// The pits of a position, as the player to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packed {
    pub own: Row,
    pub other: Row,
}

impl Packed {
    pub fn new(board: &Board, mover: Side) -> Packed {
        Packed { own: Row::new(board.row(mover)), other: Row::new(board.row(!mover)) }
    }

    #[inline(always)]
    pub fn stones(self) -> u8 {
        self.own.stones() + self.other.stones()
    }

    #[inline(always)]
    pub fn is_over(self) -> bool {
        self.own.0 == 0 || self.other.0 == 0
    }
}

/// What a move leads to. The stones that are missing from `next` went to the mover's store.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// Not swept, if the game is over.
    pub next: Packed,
    /// The same player moves in `next`.
    pub again: bool,
}

/// What sowing some number of stones from some pit does, whatever the other pits hold.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    /// Added to the mover's row, wrapping, so that it also lifts the stones.
    pub own: u64,
    /// Added to the opponent's row.
    pub other: u64,
    /// The mover's pit where the last stone falls, if it could capture there.
    pub landing: u64,
    /// The pit that faces `landing`.
    pub across: u64,
    /// The opponent's pit where the last stone falls, if it is taken when even.
    pub even: u64,
    pub again: bool,
}

impl Spread {
    fn new(style: Style, from: usize, stones: u8) -> Spread {
        const STORE: usize = PITS;
        const LAP: usize = 2 * PITS + 1;
        let first = from + usize::from(!(style.leaves_one && stones > 1));
        let (laps, rest) = (usize::from(stones) / LAP, usize::from(stones) % LAP);
        let mut drops = [laps as u8; LAP];
        for place in first..first + rest {
            drops[place % LAP] += 1;
        }
        let last = (first + rest + LAP - 1) % LAP;
        let mask = |pit: usize| 0xff << (8 * pit);
        let lifted = u64::from(stones) << (8 * from);
        let mut spread = Spread {
            own: Row::new(&drops[..STORE]).0.wrapping_sub(lifted),
            other: Row::new(&drops[STORE + 1..]).0,
            again: last == STORE,
            ..Spread::default()
        };
        if last < STORE && style.capture != Capture::Never {
            spread.landing = mask(last);
            spread.across = mask(PITS - 1 - last);
        } else if last > STORE && style.takes_even {
            spread.even = mask(last - STORE - 1);
        }
        spread
    }

    /// Whether the last stone is alone in `landing`, given the mover's row after the sowing.
    #[inline(always)]
    pub fn lands_alone(&self, own: u64) -> bool {
        own & self.landing == ONES & self.landing
    }
}

/// The opponent's row without the pit `even`, if that pit holds an even number.
#[inline(always)]
pub fn take_if_even(other: u64, even: u64) -> u64 {
    other & !select_unpredictable(other & even & ONES == 0, even, 0)
}

/// One game's rules, as a table of every sowing.
pub struct PackedKernel {
    style: Style,
    /// By the number of stones, then by pit.
    spreads: Box<[[Spread; PITS]]>,
}

impl PackedKernel {
    pub fn new(style: Style) -> PackedKernel {
        let spreads = (0..=Position::MOST_STONES)
            .map(|stones| std::array::from_fn(|pit| Spread::new(style, pit, stones)))
            .collect();
        PackedKernel { style, spreads }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    #[inline(always)]
    pub fn spread(&self, own: Row, pit: usize) -> &Spread {
        &self.spreads[usize::from(own.pit(pit))][pit]
    }

    /// Sows the mover's `pit`, which holds stones.
    #[inline(always)]
    pub fn play(&self, from: Packed, pit: usize) -> Played {
        let spread = self.spread(from.own, pit);
        let own = from.own.0.wrapping_add(spread.own);
        let other = take_if_even(from.other.0 + spread.other, spread.even);
        let worthwhile = (other & spread.across != 0) | (self.style.capture == Capture::Always);
        let taken = select_unpredictable(spread.lands_alone(own) & worthwhile, u64::MAX, 0);
        let own = Row(own & !(spread.landing & taken));
        let other = Row(other & !(spread.across & taken));
        Played {
            next: Packed {
                own: select_unpredictable(spread.again, own, other),
                other: select_unpredictable(spread.again, other, own),
            },
            again: spread.again,
        }
    }

    /// The mover's share, if the game is over.
    #[inline(always)]
    pub fn final_share(&self, position: Packed) -> Option<u8> {
        let share = || self.leftovers(position.own.stones(), position.other.stones());
        position.is_over().then(share)
    }

    /// The mover's share when the game ends with so many stones in each row.
    #[inline(always)]
    pub fn leftovers(&self, own: u8, other: u8) -> u8 {
        match self.style.leftovers {
            Leftovers::Owner => own,
            Leftovers::Emptier => other,
        }
    }
}
