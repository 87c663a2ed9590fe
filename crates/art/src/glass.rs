//! Glass stones and their shadows.

use emath::{Pos2, Rect, Vec2, vec2};

use crate::noise::{length, noise, ramp};
use crate::picture::{Colour, LAMP, Paint, Picture};

/// A colour as it looks through the thick of a stone, in its body, and where light gathers.
pub(crate) type Tint = [u32; 3];

const TINTS: [Tint; 6] = [
    [0x061f66, 0x1763d6, 0x7fd6ff],
    [0x55060e, 0xd3222f, 0xff9c7a],
    [0x023a26, 0x0c9f63, 0x8dffc4],
    [0x8a4a00, 0xf5b512, 0xfff5a6],
    [0x2a0c5c, 0x8240d6, 0xe7b4ff],
    [0x6f7d88, 0xd9e2e6, 0xffffff],
];

/// The cells along each edge of the sheet.
const GRID: usize = 6;

/// One kind of stone: a tint, and the swirl frozen inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glass(pub(crate) usize);

impl Glass {
    pub(crate) const KINDS: usize = TINTS.len() * 3;

    /// How many stone radii the cells of a sheet of pieces measure from centre to edge.
    pub const CELL_REACH: f32 = 1.5;

    /// The kind of the `n`th stone out of the bag. Neighbours differ, in no obvious pattern.
    pub fn nth(n: usize) -> Glass {
        Glass((n * 5 + n / 4 * 3 + n / 7) % Glass::KINDS)
    }

    /// `paint` is given a kind, whether its shadow is wanted, a point, and a pixel's size in radii.
    pub(crate) fn sheet_of(
        radius: usize,
        paint: impl Fn(usize, bool, Vec2, f32) -> Paint,
    ) -> Picture {
        let cell = (radius as f32 * Glass::CELL_REACH * 2.0).ceil();
        let pixel = Glass::CELL_REACH * 2.0 / cell;
        Picture::from_fn([cell as usize * GRID; 2], |at| {
            let (column, row) = ((at.x / cell) as usize, (at.y / cell) as usize);
            let centre = (vec2(column as f32, row as f32) + Vec2::splat(0.5)) * cell;
            let (index, point) = (row * GRID + column, (at.to_vec2() - centre) * pixel);
            paint(index % Glass::KINDS, index >= Glass::KINDS, point, pixel)
        })
    }

    /// Where this stone and its shadow are on the sheet, whose size counts as 1.
    pub fn cells(self) -> [Rect; 2] {
        [self.0, self.0 + Glass::KINDS].map(|index| {
            let corner = Pos2::new((index % GRID) as f32, (index / GRID) as f32);
            Rect::from_min_size(corner, Vec2::splat(1.0)) / GRID as f32
        })
    }

    pub(crate) fn tint(self) -> Tint {
        TINTS[self.0 % TINTS.len()]
    }
}

/// A clear stone at `point`, measured from its centre in radii.
pub(crate) fn lens(tint: Tint, kind: usize, point: Vec2, pixel: f32) -> Paint {
    let distance = length(point);
    let cover = (0.5 + (1.0 - distance) / pixel).clamp(0.0, 1.0);
    if cover == 0.0 {
        return Colour::BLACK.with_alpha(0.0);
    }
    let up = (1.0 - distance * distance).max(0.0).sqrt();
    let to_lamp = vec2(LAMP[0], LAMP[1]).normalized();
    let [thick, body, gathered] = tint.map(Colour::hex);

    // A lens: dark towards the lamp and at the rim, with the light focused on the far side.
    let through = ramp(0.0, 0.85, up) * (0.78 - 0.36 * point.dot(to_lamp));
    let focus = ramp(0.8, 0.0, length(point + to_lamp * 0.5)) * ramp(0.1, 0.55, up);
    let bent = point * (1.7 - 0.8 * up) + Vec2::splat(kind as f32 * 3.7);
    let vein = noise(bent.x + 0.7 * noise(bent.y * 1.3, bent.x), bent.y * 0.8);
    let swirl = ramp(0.2, 0.0, vein.abs()) * up;
    let inner = thick
        .towards(body, through.min(1.0))
        .towards(gathered, (0.8 * focus + 0.2 * swirl).min(1.0));

    // The surface mirrors the lamp sharply, and the room softly at a glancing angle.
    let from_glint = point - to_lamp * 0.5;
    let oval = length(vec2(from_glint.dot(to_lamp) * 1.45, from_glint.dot(to_lamp.rot90())));
    let glint = ramp(0.23 + pixel / 2.0, 0.15 - pixel / 2.0, oval);
    let haze = 0.24 * ramp(0.7, 0.0, oval);
    let rim = 0.3 * ramp(0.72, 0.95, distance) * ramp(1.0, 0.94, distance);
    let mirrored = 0.95 * glint + haze + rim * ramp(0.2, 1.0, -point.dot(to_lamp));
    inner.towards(Colour::WHITE, mirrored.min(1.0)).with_alpha(cover)
}

/// The shadow at `point`, with the spot of tinted light that passes through the stone.
pub(crate) fn lens_shadow(tint: Tint, point: Vec2) -> Paint {
    let [_, body, gathered] = tint.map(Colour::hex);
    let shade = Colour::hex(0x140801).with_alpha(0.74 * ramp(1.42, 0.55, length(point)));
    let spot = ramp(0.5, 0.0, length(point + vec2(LAMP[0], LAMP[1])));
    body.towards(gathered, 0.3).with_alpha(0.3 * spot).over(shade)
}
