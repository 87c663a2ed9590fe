//! The signs by which a move is judged.

use std::fmt;

/// A judgement of a move. It prints as its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Mark {
    /// In the order of their numbers in PGN, from `$1`.
    const ALL: [Mark; 6] = [
        Mark::Good,
        Mark::Mistake,
        Mark::Brilliant,
        Mark::Blunder,
        Mark::Interesting,
        Mark::Dubious,
    ];

    pub(crate) fn sign(self) -> &'static str {
        match self {
            Mark::Good => "!",
            Mark::Mistake => "?",
            Mark::Brilliant => "!!",
            Mark::Blunder => "??",
            Mark::Interesting => "!?",
            Mark::Dubious => "?!",
        }
    }

    pub(crate) fn number_of(sign: &str) -> Option<u8> {
        (1..).zip(Mark::ALL).find_map(|(number, mark)| (mark.sign() == sign).then_some(number))
    }

    pub(crate) fn numbered(number: u8) -> Option<Mark> {
        Mark::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.sign())
    }
}
