//! What a position is worth: as the search counts it, and as callers are told.

use serde::{Deserialize, Serialize};

/// A margin in fractions of a stone, so that estimates can differ by less than one.
pub type Score = i16;

pub const STONE: Score = 4;

/// Beyond any margin, with room to add one without overflow.
pub const INFINITE: Score = 1000 * STONE;

/// A score, or a limit on one.
#[derive(Clone, Copy, Debug)]
pub struct Bound {
    pub score: Score,
    /// It rests on no estimate.
    pub proven: bool,
}

impl Bound {
    pub const fn proven(score: Score) -> Bound {
        Bound { score, proven: true }
    }

    pub const fn estimated(score: Score) -> Bound {
        Bound { score, proven: false }
    }
}

/// The mover's final store minus the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Value {
    /// The exact margin under best play by both.
    Proven(i16),
    Estimated(i16),
}

impl Value {
    pub fn new(margin: i16, proven: bool) -> Value {
        if proven { Value::Proven(margin) } else { Value::Estimated(margin) }
    }

    pub fn margin(self) -> i16 {
        let (Value::Proven(margin) | Value::Estimated(margin)) = self;
        margin
    }

    pub fn is_proven(self) -> bool {
        matches!(self, Value::Proven(_))
    }

    /// The nearest whole margin to `score`.
    pub fn of(Bound { score, proven }: Bound) -> Value {
        Value::new((score + score.signum() * STONE / 2) / STONE, proven)
    }
}

/// The same value as the opponent sees it.
impl std::ops::Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value::new(-self.margin(), self.is_proven())
    }
}
