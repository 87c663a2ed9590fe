//! The faces that players choose from. They share the animals' eyes and mouths.

use mancala_save::Roster;

use super::drawing::{INK, Paint, Part, blob, line, oval};
use super::faces::{CLAY, Face, HEATHER, SAGE, SAND, SKY};

const FAIR: Paint = 0xf9dcc0;
const OLIVE: Paint = 0xe6b98c;
const TAN: Paint = 0xcf9562;
const DEEP: Paint = 0xa86f45;

const BLACK: Paint = 0x3b302d;
const BROWN: Paint = 0x7a4a2a;
const GINGER: Paint = 0xd9773a;
const FLAXEN: Paint = 0xedc766;
const SILVER: Paint = 0xe6e3df;
const TEAL: Paint = 0x3f8f8c;
const BERRY: Paint = 0xc2506a;

const fn head(skin: Paint) -> Part {
    oval([0, 14], [50, 52], skin).edged()
}

const fn ears(skin: Paint) -> Part {
    oval([50, 18], [9, 12], skin).paired().edged()
}

/// The hair behind the head.
const fn crown(hair: Paint) -> Part {
    oval([0, -8], [57, 52], hair).edged()
}

const fn fringe(hair: Paint) -> Part {
    blob(&[[-32, -26, 12], [0, -38, 18], [32, -26, 12]], hair)
}

/// Edged parts that follow one another share one outline, and this comes between two that must not.
const APART: Part = oval([0, 0], [0, 0], INK);

const SPECTACLES: &[Part] = &[
    line([[6, 13], [21, -9], [36, 13]], 3, INK).paired(),
    line([[6, 13], [21, 37], [36, 13]], 3, INK).paired(),
    line([[-6, 12], [0, 8], [6, 12]], 3, INK),
];

const fn person(backdrop: Paint, head: &'static [Part], over: &'static [Part]) -> Face {
    Face { backdrop, head, eye: ([21, 14], 25), mouth: ([0, 41], 30), brow: 0, nose: over }
}

/// New players get them in this order, so those that suit anyone come first.
pub const PEOPLE: [Face; Roster::FACES as usize] = [
    person(
        SAND,
        &[
            ears(OLIVE),
            head(OLIVE),
            APART,
            oval([0, -64], [10, 10], BERRY).edged(),
            blob(&[[-44, -18, 8], [0, -32, 26], [44, -18, 8]], BERRY).edged(),
        ],
        &[],
    ),
    person(
        CLAY,
        &[oval([0, 22], [60, 44], BLACK).edged(), crown(BLACK), APART, head(TAN), fringe(BLACK)],
        &[],
    ),
    person(
        SAGE,
        &[
            oval([0, -42], [19, 19], BLACK).fanned(5, 36).edged(),
            crown(BLACK),
            ears(DEEP),
            head(DEEP),
            fringe(BLACK),
        ],
        &[],
    ),
    person(SKY, &[crown(BROWN), ears(OLIVE), head(OLIVE), fringe(BROWN)], &[]),
    person(
        SAND,
        &[
            oval([58, -28], [20, 20], BLACK).paired().edged(),
            crown(BLACK),
            APART,
            head(DEEP),
            fringe(BLACK),
        ],
        &[],
    ),
    person(
        SKY,
        &[
            oval([48, 24], [18, 42], GINGER).paired().edged(),
            crown(GINGER),
            APART,
            head(FAIR),
            fringe(GINGER),
        ],
        &[],
    ),
    person(
        HEATHER,
        &[
            oval([58, 30], [13, 28], FLAXEN).paired().edged(),
            crown(FLAXEN),
            APART,
            head(FAIR),
            fringe(FLAXEN),
        ],
        &[],
    ),
    person(
        CLAY,
        &[oval([0, 8], [64, 68], TEAL).edged(), APART, oval([0, 16], [46, 46], OLIVE).edged()],
        &[],
    ),
    person(
        HEATHER,
        &[
            oval([0, -62], [22, 17], SILVER).edged(),
            crown(SILVER),
            APART,
            head(FAIR),
            fringe(SILVER),
        ],
        SPECTACLES,
    ),
    person(
        SAGE,
        &[oval([46, -6], [14, 22], SILVER).paired().edged(), ears(TAN), head(TAN)],
        SPECTACLES,
    ),
];
