//! What a result is worth.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// In quarters, since a tie-break takes half of a half. It prints as `2½`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Points(u32);

impl Points {
    pub const NONE: Points = Points(0);
    pub const DRAW: Points = Points(2);
    pub const WIN: Points = Points(4);

    pub fn of_halves(halves: u32) -> Points {
        Points(2 * halves)
    }

    pub(crate) fn halves(self) -> u32 {
        self.0 / 2
    }

    pub(crate) fn times(self, other: Points) -> Points {
        Points(self.0 * other.0 / Points::WIN.0)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        f64::from(points.0) / f64::from(Points::WIN.0)
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Points, &'static str> {
        let is_score = (0.0..=255.0).contains(&number) && (2.0 * number).fract() == 0.0;
        let points = is_score.then(|| Points::of_halves((2.0 * number) as u32));
        points.ok_or("a score goes by halves from 0 to 255")
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        all.fold(Points::NONE, Points::add)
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
