//! A solid log. The board is cut from it, so the rings run on down into every pit.

use crate::noise::{hash, noise, ramp, split};
use crate::picture::Colour;

const SPRING_WOOD: Colour = Colour::hex(0xe2ae6e);
const HEART_WOOD: Colour = Colour::hex(0xcf9254);
const SUMMER_WOOD: Colour = Colour::hex(0xa96a36);
const RINGS_PER_UNIT: f32 = 11.0;

/// The colour at a point `along` and `across` the plank and `depth` below its face. A unit is the
/// distance between two pits, and `pixel` is the size of a pixel in those units.
pub fn wood(along: f32, across: f32, depth: f32, pixel: f32) -> Colour {
    // The pith wanders and dips under the plank, which draws the arches of a flat-sawn board.
    let wander = noise(along * 0.33 + 7.0, across * 0.7 + 3.0);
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
    let age = radius * RINGS_PER_UNIT + 0.8 * seasons + 0.1 * ripple + 0.07 * fibre;
    let (year, phase) = split(age);
    let summer = ramp(0.25, 0.88, phase) * ramp(1.0, 0.88, phase) * (0.35 + 0.65 * hash(year, 1));

    let body = SPRING_WOOD.towards(HEART_WOOD, 0.5 + 0.3 * seasons + 0.2 * ripple);
    let dark = 0.42 * summer + ramp(0.35, 0.9, pore) * (0.1 + 0.16 * summer);
    body.towards(SUMMER_WOOD, dark) * (1.0 + 0.028 * fibre)
}
