//! What a board lies on.

use std::f32::consts::TAU;

use crate::noise::{hash, mix, ramp};
use crate::picture::{Colour, Picture};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cloth {
    #[default]
    Baize,
    /// A flat-woven rug with stepped diamonds.
    Kilim,
    /// Narrow woven strips, sewn edge to edge.
    Strips,
    /// Felt with rings stitched into it.
    Felt,
    Slate,
    /// Plaited leaves.
    Mat,
    /// Checked cotton.
    Checks,
    /// A table of planks.
    Planks,
    /// A quilt of triangles.
    Patchwork,
}

impl Cloth {
    pub const ALL: [Cloth; 9] = {
        use Cloth::*;
        [Baize, Kilim, Strips, Felt, Slate, Mat, Checks, Planks, Patchwork]
    };

    /// Its colour in a dark room, as red, green and blue.
    pub fn dye(self) -> [u8; 3] {
        let rgb: u32 = match self {
            Cloth::Baize => 0x1b403b,
            Cloth::Kilim => 0x1d3850,
            Cloth::Strips => 0x3d3a17,
            Cloth::Felt => 0x4f2329,
            Cloth::Slate => 0x2f3942,
            Cloth::Mat => 0x2c4022,
            Cloth::Checks => 0x43274a,
            Cloth::Planks => 0x433024,
            Cloth::Patchwork => 0x2c2f58,
        };
        let [_, red, green, blue] = rgb.to_be_bytes();
        [red, green, blue]
    }

    /// A grey square that joins its like on every side. It is white where the dye is at its
    /// fullest, and darker by at most `depth`, from 0 to 1.
    pub fn tile(self, side: usize, depth: f32) -> Picture {
        Picture::from_fn([side; 2], |at| {
            let fibre = hash(at.x as i32, at.y as i32);
            let shade = mix(self.pattern(at.x / side as f32, at.y / side as f32), fibre, 0.3);
            (Colour::WHITE * (1.0 - depth * shade)).with_alpha(1.0)
        })
    }

    /// The shade at a point of the tile. All three run from 0 to 1.
    fn pattern(self, x: f32, y: f32) -> f32 {
        let wave = |at: f32, count: f32| 0.5 + 0.5 * (TAU * at * count).cos();
        let stripe = |at: f32, count: f32| ramp(0.35, 0.65, wave(at, count));
        let is_odd = |at: f32, count: f32| (at * count) as u32 % 2 == 1;
        let (across, down) = ((x - 0.5).abs(), (y - 0.5).abs());
        match self {
            Cloth::Baize => 0.4 * hash((x * 48.0) as i32, (y * 48.0) as i32 + 999),
            Cloth::Kilim => {
                let steps = (across * 16.0).floor() + (down * 16.0).floor();
                mix(f32::from(steps as u32 % 4 < 2), wave(y, 32.0), 0.4) * 0.8
            }
            Cloth::Strips => {
                let is_barred = is_odd(x, 2.0) == is_odd(y, 2.0);
                let threads = if is_barred { stripe(y, 8.0) } else { 0.5 * stripe(x, 16.0) };
                (0.7 * threads).max(ramp(0.97, 1.0, wave(x, 2.0)))
            }
            Cloth::Felt => 0.8 * ramp(0.6, 0.9, wave(across.hypot(down), 5.0)),
            Cloth::Slate => 0.6 * wave(y + 0.06 * wave(x, 1.0) + 0.02 * wave(x + y, 3.0), 3.0),
            Cloth::Mat => {
                let (along, over) = if is_odd(x, 4.0) == is_odd(y, 4.0) { (x, y) } else { (y, x) };
                (0.45 * wave(along, 4.0)).max(ramp(0.8, 1.0, wave(over, 8.0)))
            }
            Cloth::Checks => 0.35 * (stripe(x, 2.0) + stripe(y, 2.0)) + 0.2 * wave(x + y, 24.0),
            Cloth::Planks => {
                let grain = wave(x + 0.008 * wave(y + x, 1.0), 13.0) * wave(x, 3.0);
                (0.55 * grain).max(ramp(0.99, 1.0, wave(x, 1.0)))
            }
            Cloth::Patchwork => 0.65 * f32::from((across > down) != (across + down > 0.5)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cloth_has_its_own_dye_and_pattern_and_keeps_within_its_depth() {
        for (index, cloth) in Cloth::ALL.into_iter().enumerate() {
            let tile = cloth.tile(32, 0.2).rgba;
            assert!(tile.iter().all(|&channel| channel >= 204), "{cloth:?}");
            for other in &Cloth::ALL[..index] {
                assert!(other.dye() != cloth.dye() && other.tile(32, 0.2).rgba != tile);
            }
        }
    }
}
