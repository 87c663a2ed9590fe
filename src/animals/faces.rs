//! What makes each animal itself. The eyes and the mouth come from its mood.

use super::drawing::{INK, Paint, Part, blob, leaning, line, oval};

pub struct Face {
    pub backdrop: Paint,
    pub head: &'static [Part],
    /// Where the eye on the right and the mouth are, and how large.
    pub eye: ([i8; 2], i8),
    pub mouth: ([i8; 2], i8),
    /// How far the brows are lifted, to clear what is round the eyes.
    pub brow: i8,
    /// What lies over the mouth: a nose, a beak or a trunk.
    pub nose: &'static [Part],
}

/// From the weakest to the strongest.
pub const FACES: [Face; 10] = [CHICK, RABBIT, FROG, HEDGEHOG, CAT, PANDA, FOX, ELEPHANT, LION, OWL];

const CREAM: Paint = 0xfff6e4;
const BLUSH: Paint = 0xf4b2a0;
const ROSE: Paint = 0xd9766c;
const STRAW: Paint = 0xfad768;
const AMBER: Paint = 0xee9a36;
const HONEY: Paint = 0xf0bf6c;
const RUST: Paint = 0xdf7a38;
const CHESTNUT: Paint = 0xa5552b;
const WALNUT: Paint = 0x70492e;
const OAK: Paint = 0xa97a4e;
const BIRCH: Paint = 0xf3dab2;
const MOSS: Paint = 0x8fb85e;
const LICHEN: Paint = 0xdfe9ae;
const SMOKE: Paint = 0xb5aca3;
const SOOT: Paint = 0x4a3f3b;
const SLATE: Paint = 0x9fb0bc;

pub const SAGE: Paint = 0xbcd3b0;
pub const SKY: Paint = 0xb3d3d8;
pub const SAND: Paint = 0xf1dba6;
pub const CLAY: Paint = 0xedc3ac;
pub const HEATHER: Paint = 0xcbc0d6;

const CHICK: Face = Face {
    backdrop: SKY,
    head: &[
        leaning([-13, -52], [7, 15], -35, STRAW).edged(),
        leaning([2, -57], [8, 18], 5, STRAW).edged(),
        leaning([16, -50], [6, 13], 45, STRAW).edged(),
        oval([0, 10], [63, 58], STRAW).edged(),
        oval([38, 24], [11, 8], BLUSH).paired(),
    ],
    eye: ([26, 3], 32),
    mouth: ([0, 23], 25),
    brow: 0,
    nose: &[blob(&[[-9, 18, 4], [9, 18, 4], [0, 15, 5], [0, 27, 3]], AMBER).edged()],
};

const RABBIT: Face = Face {
    backdrop: SAGE,
    head: &[
        leaning([24, -47], [17, 41], 10, CREAM).paired().edged(),
        oval([0, 20], [50, 44], CREAM).edged(),
        oval([0, 33], [58, 40], CREAM).edged(),
        leaning([25, -51], [8, 27], 10, BLUSH).paired(),
        oval([38, 39], [10, 7], BLUSH).paired(),
    ],
    eye: ([24, 18], 30),
    mouth: ([0, 45], 29),
    brow: 0,
    nose: &[
        line([[0, 36], [0, 40], [0, 43]], 3, INK),
        blob(&[[-4, 32, 4], [4, 32, 4], [0, 36, 3]], ROSE),
    ],
};

const FROG: Face = Face {
    backdrop: SAND,
    head: &[
        oval([33, -29], [26, 27], MOSS).paired().edged(),
        oval([0, 16], [69, 48], MOSS).edged(),
        oval([0, 38], [48, 25], LICHEN),
        oval([33, -29], [18, 19], CREAM).paired(),
        oval([50, 12], [10, 7], BLUSH).paired(),
    ],
    eye: ([32, -28], 33),
    mouth: ([0, 22], 56),
    brow: 3,
    nose: &[oval([7, 2], [2, 3], INK).paired()],
};

const HEDGEHOG: Face = Face {
    backdrop: SAGE,
    head: &[
        blob(&[[0, -77, 2], [0, -42, 20]], WALNUT).fanned(13, 21).edged(),
        oval([0, 0], [58, 56], WALNUT).edged(),
        line([[0, -62], [0, -56], [0, -50]], 4, OAK).fanned(9, 21),
        oval([43, -17], [11, 11], BIRCH).paired().edged(),
        oval([20, 6], [29, 34], BIRCH).paired().edged(),
        oval([0, 28], [53, 39], BIRCH).edged(),
        oval([45, -19], [5, 5], BLUSH).paired(),
        oval([35, 29], [10, 7], BLUSH).paired(),
    ],
    eye: ([22, 9], 29),
    mouth: ([0, 46], 28),
    brow: 0,
    nose: &[oval([0, 31], [10, 8], INK), oval([-3, 28], [3, 2], CREAM)],
};

const CAT: Face = Face {
    backdrop: CLAY,
    head: &[
        blob(&[[50, -60, 5], [22, -28, 8], [50, -8, 8]], SMOKE).paired().edged(),
        oval([0, 13], [64, 53], SMOKE).edged(),
        blob(&[[47, -49, 2], [33, -32, 2], [49, -22, 2]], BLUSH).paired(),
        line([[0, -36], [0, -28], [0, -21]], 6, SOOT),
        line([[14, -34], [13, -29], [12, -24]], 5, SOOT).paired(),
        blob(&[[0, 24, 10], [-11, 42, 19], [11, 42, 19]], CREAM),
        line([[44, 27], [60, 21], [76, 22]], 2, INK).paired(),
        line([[44, 36], [59, 36], [72, 42]], 2, INK).paired(),
    ],
    eye: ([27, 7], 32),
    mouth: ([0, 39], 31),
    brow: 0,
    nose: &[
        line([[0, 30], [0, 34], [0, 37]], 3, INK),
        blob(&[[-5, 25, 4], [5, 25, 4], [0, 30, 3]], ROSE),
    ],
};

const PANDA: Face = Face {
    backdrop: SAGE,
    head: &[
        oval([46, -39], [22, 22], SOOT).paired().edged(),
        oval([0, 10], [67, 59], CREAM).edged(),
        leaning([28, 7], [18, 23], -28, SOOT).paired(),
        oval([26, 4], [11, 12], CREAM).paired(),
        oval([46, 36], [9, 6], BLUSH).paired(),
    ],
    eye: ([26, 4], 28),
    mouth: ([0, 42], 32),
    brow: 11,
    nose: &[blob(&[[-6, 26, 5], [6, 26, 5], [0, 31, 4]], INK)],
};

const FOX: Face = Face {
    backdrop: SKY,
    head: &[
        blob(&[[48, -66, 5], [20, -28, 8], [46, -12, 11]], RUST).paired().edged(),
        oval([0, 5], [58, 47], RUST).edged(),
        blob(&[[-68, 22, 4], [68, 22, 4], [0, 30, 39], [0, 4, 20]], RUST).edged(),
        blob(&[[46, -54, 2], [31, -32, 2], [48, -22, 2]], WALNUT).paired(),
        blob(&[[68, 22, 4], [30, 32, 16], [8, 50, 18], [0, 52, 17]], CREAM).paired(),
    ],
    eye: ([25, 2], 30),
    mouth: ([0, 47], 31),
    brow: 0,
    nose: &[oval([0, 34], [10, 7], INK), oval([-3, 32], [3, 2], CREAM)],
};

const ELEPHANT: Face = Face {
    backdrop: SAND,
    head: &[
        blob(&[[56, -20, 30], [54, 22, 20]], SLATE).paired().edged(),
        blob(&[[57, -18, 19], [54, 17, 12]], BLUSH).paired(),
        blob(&[[0, -8, 48], [0, 8, 46]], SLATE).edged(),
        line([[0, 30], [0, 78], [30, 64]], 22, SLATE).edged(),
        oval([33, 13], [8, 6], BLUSH).paired(),
    ],
    eye: ([21, -8], 29),
    mouth: ([-23, 28], 26),
    brow: 0,
    nose: &[
        line([[2, 20], [2, 34], [3, 46]], 18, SLATE),
        line([[-5, 14], [1, 10], [7, 14]], 2, INK),
        line([[-3, 24], [2, 20], [8, 24]], 2, INK),
    ],
};

const LION: Face = Face {
    backdrop: SKY,
    head: &[
        oval([0, -58], [21, 21], CHESTNUT).fanned(12, 30).edged(),
        oval([0, 0], [60, 60], CHESTNUT),
        oval([39, -36], [13, 13], HONEY).paired().edged(),
        oval([0, 5], [53, 52], HONEY).edged(),
        oval([41, -38], [6, 6], CHESTNUT).paired(),
        blob(&[[0, 18, 11], [-10, 33, 17], [10, 33, 17]], CREAM),
    ],
    eye: ([23, -3], 29),
    mouth: ([0, 32], 29),
    brow: 0,
    nose: &[
        line([[0, 22], [0, 26], [0, 30]], 3, INK),
        blob(&[[-7, 15, 4], [7, 15, 4], [0, 21, 4]], INK),
    ],
};

const OWL: Face = Face {
    backdrop: HEATHER,
    head: &[
        blob(&[[55, -59, 4], [26, -34, 12], [44, -18, 14]], OAK).paired().edged(),
        oval([0, 10], [67, 62], OAK).edged(),
        line([[51, -53], [46, -43], [39, -37]], 4, WALNUT).paired(),
        line([[-7, -40], [0, -30], [7, -40]], 3, WALNUT),
        oval([27, 2], [31, 32], HONEY).paired(),
        oval([26, 1], [19, 19], CREAM).paired(),
        line([[-7, 54], [0, 64], [7, 54]], 3, BIRCH),
        line([[14, 46], [21, 56], [28, 46]], 3, BIRCH).paired(),
    ],
    eye: ([26, 1], 41),
    mouth: ([0, 26], 17),
    brow: 0,
    nose: &[blob(&[[0, 18, 7], [0, 31, 2]], AMBER).edged()],
};
