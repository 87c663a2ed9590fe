//! A solid log. The board is cut from it, so the rings run on down into every pit.

use crate::noise::{hash, noise, ramp, split};
use crate::picture::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timber {
    Maple,
    Walnut,
    Iroko,
    Birch,
    Teak,
    Mahogany,
    Jackwood,
    Oak,
    /// Washed with sky blue, through which the grain shows.
    Painted,
    Cherry,
    Olive,
    Ebony,
}

struct Log {
    name: &'static str,
    /// Its spring wood, heart wood and summer wood, and the top and foot of a plank's side.
    colours: [u32; 5],
    rings_per_unit: f32,
    /// How far the rings wander.
    figure: f32,
}

impl Timber {
    pub const ALL: [Timber; 12] = {
        use Timber::*;
        [Maple, Walnut, Iroko, Birch, Teak, Mahogany, Jackwood, Oak, Painted, Cherry, Olive, Ebony]
    };

    /// Those that are no game's own, the plainest first.
    pub const EARNED: [Timber; 3] = [Timber::Cherry, Timber::Olive, Timber::Ebony];

    /// One lower-case word that never changes.
    pub fn name(self) -> &'static str {
        self.log().name
    }

    pub fn from_name(name: &str) -> Option<Timber> {
        Timber::ALL.into_iter().find(|timber| timber.name() == name)
    }

    /// Whether it takes light lettering rather than dark.
    pub fn is_dark(self) -> bool {
        Colour::hex(self.log().colours[0]).0[1] < 0.5
    }

    /// The colour of a plank's side, from 0 at its top to 1 at its foot.
    pub(crate) fn side(self, down: f32) -> Colour {
        let [.., top, foot] = self.log().colours;
        Colour::hex(top).towards(Colour::hex(foot), down)
    }

    fn log(self) -> Log {
        let log =
            |name, colours, rings_per_unit, figure| Log { name, colours, rings_per_unit, figure };
        match self {
            Timber::Maple => {
                log("maple", [0xe2ae6e, 0xcf9254, 0xa96a36, 0x82502a, 0x4f2d15], 11.0, 1.0)
            }
            Timber::Walnut => {
                log("walnut", [0x84593a, 0x6d452b, 0x3d2415, 0x452a19, 0x27160c], 9.0, 1.7)
            }
            Timber::Iroko => {
                log("iroko", [0x94502a, 0x7d3c1e, 0x4a1f0e, 0x4f2411, 0x2c1308], 15.0, 0.7)
            }
            Timber::Birch => {
                log("birch", [0xf0d3a0, 0xe2bd84, 0xc2935a, 0x9a7142, 0x5f4222], 8.0, 1.3)
            }
            Timber::Teak => {
                log("teak", [0xd39c52, 0xc58a42, 0x9c672c, 0x74481c, 0x452810], 18.0, 0.5)
            }
            Timber::Cherry => {
                log("cherry", [0xe59f72, 0xd68859, 0xb0623c, 0x874529, 0x522614], 12.0, 1.2)
            }
            Timber::Olive => {
                log("olive", [0xe6cb8c, 0xd2b06a, 0x86652f, 0x7a5e2c, 0x483516], 7.0, 3.2)
            }
            Timber::Ebony => {
                log("ebony", [0x4a403b, 0x352d2a, 0x171211, 0x201a18, 0x0f0c0b], 14.0, 0.8)
            }
            Timber::Mahogany => {
                log("mahogany", [0x633626, 0x4f281c, 0x2e140c, 0x361a11, 0x1e0d08], 13.0, 0.9)
            }
            Timber::Jackwood => {
                log("jackwood", [0xe9b640, 0xdb9f2c, 0xb2741a, 0x865616, 0x50320c], 10.0, 1.1)
            }
            Timber::Oak => log("oak", [0xcdb088, 0xbb9c72, 0x8a6c48, 0x6f5638, 0x42321f], 7.5, 2.0),
            Timber::Painted => {
                log("painted", [0x9fc9d2, 0x86b8c6, 0x5b90a4, 0x3a6a7c, 0x20404d], 8.0, 1.3)
            }
        }
    }
}

/// The colour at a point `along` and `across` the plank and `depth` below its face. A unit is the
/// distance between two pits, and `pixel` is the size of a pixel in those units.
pub fn wood(timber: Timber, along: f32, across: f32, depth: f32, pixel: f32) -> Colour {
    let Log { colours: [spring, heart, late, ..], rings_per_unit, figure, .. } = timber.log();
    // The pith wanders and dips under the plank, which draws the arches of a flat-sawn board.
    let wander = figure * noise(along * 0.33 + 7.0, across * 0.7 + 3.0);
    let ripple = noise(along * 1.3, across * 5.0 + 11.0);
    let beside_pith = across - 0.2 + 0.13 * wander;
    let above_pith = 1.25 + 0.062 * along - 0.55 * depth + 0.05 * wander;
    let radius = (beside_pith * beside_pith + above_pith * above_pith).sqrt();

    // Detail finer than a pixel would only shimmer.
    let visible = |per_unit: f32| ramp(0.9, 0.4, per_unit * pixel);
    let fibre_line = across + 0.05 * wander + 0.25 * depth;
    let fibre = noise(along * 1.6, fibre_line * 46.0) * visible(46.0);
    let pore = noise(along * 11.0, fibre_line * 105.0) * visible(80.0);

    let seasons = noise(radius * 3.1, 0.5);
    let age = radius * rings_per_unit + 0.8 * seasons + 0.1 * figure * ripple + 0.07 * fibre;
    let (year, phase) = split(age);
    let summer = ramp(0.25, 0.88, phase) * ramp(1.0, 0.88, phase) * (0.35 + 0.65 * hash(year, 1));

    let body = Colour::hex(spring).towards(Colour::hex(heart), 0.5 + 0.3 * seasons + 0.2 * ripple);
    let dark = 0.42 * summer + ramp(0.35, 0.9, pore) * (0.1 + 0.16 * summer);
    body.towards(Colour::hex(late), dark) * (1.0 + 0.028 * fibre)
}
