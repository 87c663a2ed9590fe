//! What a result is worth.

use std::fmt;
use std::iter::Sum;

/// In quarters, since a tie-break takes half of a half. It prints as `2½`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    pub(crate) const WIN: Points = Points(4);
    pub(crate) const DRAW: Points = Points(2);

    pub(crate) fn apart(self, other: Points) -> Points {
        Points(self.0.abs_diff(other.0))
    }

    pub(crate) fn times(self, other: Points) -> Points {
        Points(self.0 * other.0 / Points::WIN.0)
    }

    pub fn as_number(self) -> f64 {
        f64::from(self.0) / f64::from(Points::WIN.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0 / 4, ["", "¼", "½", "¾"][self.0 as usize % 4]) {
            (0, part) if !part.is_empty() => f.write_str(part),
            (whole, part) => write!(f, "{whole}{part}"),
        }
    }
}
