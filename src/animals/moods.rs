//! The eyes, brows and mouths that all the animals share.

use super::drawing::{INK, Paint, Part, blob, line, oval};

const GLINT: Paint = 0xffffff;
const TONGUE: Paint = 0xe8837a;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Surprised,
    Sorry,
}

/// Each feature is a drawing of its own, which a face places and sizes.
pub struct Expression {
    /// Degrees that the head leans.
    pub lean: f32,
    pub eye: &'static [Part],
    /// The one on the left, and the one on the right.
    pub brows: [&'static [Part]; 2],
    pub mouth: &'static [Part],
}

const OPEN: &[Part] = &[oval([0, 0], [26, 31], INK), oval([-8, -12], [9, 9], GLINT)];
const WIDE: &[Part] = &[
    oval([0, -2], [31, 37], INK),
    oval([-9, -16], [11, 11], GLINT),
    oval([11, 13], [5, 5], GLINT),
];
const RAISED: &[Part] = &[oval([10, -12], [24, 28], INK), oval([17, -24], [8, 8], GLINT)];
const LOWERED: &[Part] =
    &[oval([0, 8], [26, 28], INK), oval([-8, -1], [10, 10], GLINT), oval([10, 19], [5, 5], GLINT)];
const SMILING: &[Part] = &[line([[-28, 12], [0, -38], [28, 12]], 15, INK)];

const ARCHED: &[Part] = &[line([[-22, -62], [0, -80], [22, -62]], 11, INK)];
const TILTED: &[Part] = &[line([[-18, -60], [4, -68], [26, -66]], 11, INK)];
const RISING: &[Part] = &[line([[-32, -38], [0, -42], [20, -60]], 11, INK)];
const FALLING: &[Part] = &[line([[32, -38], [0, -42], [-20, -60]], 11, INK)];

impl Mood {
    pub(super) fn expression(self) -> Expression {
        match self {
            Mood::Calm => CALM,
            Mood::Thinking => THINKING,
            Mood::Pleased => PLEASED,
            Mood::Surprised => SURPRISED,
            Mood::Sorry => SORRY,
        }
    }
}

const CALM: Expression = Expression {
    lean: 0.0,
    eye: OPEN,
    brows: [&[], &[]],
    mouth: &[line([[-38, -4], [0, 34], [38, -4]], 11, INK)],
};

const THINKING: Expression = Expression {
    lean: -6.0,
    eye: RAISED,
    brows: [TILTED, TILTED],
    mouth: &[line([[-18, 14], [4, 14], [26, 4]], 11, INK)],
};

const PLEASED: Expression = Expression {
    lean: 6.0,
    eye: SMILING,
    brows: [&[], &[]],
    mouth: &[
        blob(&[[-36, 2, 7], [36, 2, 7], [-8, 22, 26], [8, 22, 26]], INK),
        oval([0, 31], [21, 12], TONGUE),
    ],
};

const SURPRISED: Expression = Expression {
    lean: 0.0,
    eye: WIDE,
    brows: [ARCHED, ARCHED],
    mouth: &[oval([0, 20], [19, 23], INK)],
};

const SORRY: Expression = Expression {
    lean: -4.0,
    eye: LOWERED,
    brows: [RISING, FALLING],
    mouth: &[line([[-24, 22], [0, 2], [24, 22]], 11, INK)],
};
