//! The names of the players and of the hollows in a board.

use std::ops::Not;

/// One of the two players, and the row and store that they own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    South,
    North,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::South, Side::North];

    /// 0 for South and 1 for North, for arrays that hold one item a side.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }
}

/// A pit within a row, counted towards its owner's store. A move is the pit that it sows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// No game has a longer row.
    pub const MOST: usize = 9;

    /// The pit that players call `number`, counting from 1.
    pub fn from_number(number: u8) -> Option<Pit> {
        (1..=Pit::MOST as u8).contains(&number).then(|| Pit(number - 1))
    }

    pub const fn from_index(index: usize) -> Pit {
        debug_assert!(index < Pit::MOST);
        Pit(index as u8)
    }

    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Somewhere that stones lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    Pit(Side, Pit),
    Store(Side),
}

impl Place {
    pub const fn owner(self) -> Side {
        match self {
            Place::Pit(side, _) | Place::Store(side) => side,
        }
    }
}
