//! What is sown: glass, seeds, shells and stones.

use std::f32::consts::TAU;

use emath::{Rot2, Vec2, vec2};

use crate::Glass;
use crate::glass::{Tint, lens, lens_shadow};
use crate::noise::{hash, length, noise, ramp};
use crate::picture::{Colour, LAMP, Paint, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pieces {
    Glass,
    Pebbles,
    Nickernuts,
    Bone,
    Cowries,
    Quartz,
    Tamarind,
    Beans,
    /// Sheep's knucklebones, which Kazakh children call *asyk*.
    Knucklebones,
    Amber,
    Jade,
    Pearls,
}

const AMBER: [Tint; 3] = [
    [0x6b2c00, 0xe8890c, 0xffe08a],
    [0x8a4a00, 0xf5b512, 0xfff5a6],
    [0x4d1500, 0xc25a0a, 0xffbe5c],
];
const JADE: [Tint; 3] = [
    [0x14553a, 0x4db384, 0xc4f5d8],
    [0x3d7558, 0x9ad6b0, 0xeefff2],
    [0x0a4530, 0x2b9468, 0x9fe8c0],
];
const QUARTZ: [Tint; 3] = [
    [0x5f7f9c, 0xd5e9f7, 0xffffff],
    [0x3f76a8, 0xa9d4f2, 0xf0fbff],
    [0x7d8896, 0xeaf0f5, 0xffffff],
];

/// A piece that lets no light through.
struct Solid {
    colours: &'static [u32],
    /// Its width as a share of its length, and how far its outline strays from that oval.
    slimness: f32,
    lumpiness: f32,
    gloss: f32,
    /// Each kind lies its own way.
    turn: Rot2,
    /// How far each of its long sides is drawn in at the middle.
    waist: [f32; 2],
    /// Its colour at a point of its back, given its plain colour and a seed.
    markings: fn(Colour, Vec2, f32) -> Colour,
}

enum Material {
    Clear(Tint),
    Solid(Solid),
}

impl Pieces {
    pub const ALL: [Pieces; 12] = {
        use Pieces::*;
        [
            Glass,
            Pebbles,
            Nickernuts,
            Bone,
            Cowries,
            Quartz,
            Tamarind,
            Beans,
            Knucklebones,
            Amber,
            Jade,
            Pearls,
        ]
    };

    /// Those that are no game's own, the plainest first.
    pub const EARNED: [Pieces; 3] = [Pieces::Amber, Pieces::Jade, Pieces::Pearls];

    /// One lower-case word that never changes.
    pub fn name(self) -> &'static str {
        match self {
            Pieces::Glass => "glass",
            Pieces::Pebbles => "pebbles",
            Pieces::Nickernuts => "nickernuts",
            Pieces::Bone => "bone",
            Pieces::Cowries => "cowries",
            Pieces::Amber => "amber",
            Pieces::Jade => "jade",
            Pieces::Pearls => "pearls",
            Pieces::Quartz => "quartz",
            Pieces::Tamarind => "tamarind",
            Pieces::Beans => "beans",
            Pieces::Knucklebones => "knucklebones",
        }
    }

    pub fn from_name(name: &str) -> Option<Pieces> {
        Pieces::ALL.into_iter().find(|pieces| pieces.name() == name)
    }

    /// Every kind in a grid of square cells: the pieces above, and then their shadows.
    pub fn sheet(self, radius: usize) -> Picture {
        let materials: [_; Glass::KINDS] = std::array::from_fn(|kind| self.material(kind));
        Glass::sheet_of(radius, |kind, is_shadow, point, pixel| {
            match (&materials[kind], is_shadow) {
                (&Material::Clear(tint), false) => lens(tint, kind, point, pixel),
                (&Material::Clear(tint), true) => lens_shadow(tint, point),
                (Material::Solid(solid), false) => solid.body(kind, point, pixel),
                (Material::Solid(solid), true) => solid.shadow(kind, point),
            }
        })
    }

    fn material(self, kind: usize) -> Material {
        let waisted = |colours, [slimness, lumpiness, gloss]: [f32; 3], waist, markings| {
            let turn = Rot2::from_angle(TAU * hash(kind as i32, 7));
            Material::Solid(Solid { colours, slimness, lumpiness, gloss, turn, waist, markings })
        };
        let solid = |colours, build, markings| waisted(colours, build, [0.0; 2], markings);
        match self {
            Pieces::Glass => Material::Clear(Glass(kind).tint()),
            Pieces::Amber => Material::Clear(AMBER[kind % AMBER.len()]),
            Pieces::Jade => Material::Clear(JADE[kind % JADE.len()]),
            Pieces::Quartz => Material::Clear(QUARTZ[kind % QUARTZ.len()]),
            Pieces::Pebbles => solid(
                &[0xe9e2d2, 0xa9b4b8, 0xd9b48a, 0xf4f0e6, 0xc98a68, 0xbdb8a6],
                [0.82, 0.1, 0.25],
                speckles,
            ),
            Pieces::Nickernuts => {
                solid(&[0xaab5a0, 0xbcc2b2, 0x9fae9e, 0xb9b79c], [0.9, 0.04, 0.75], growth_lines)
            }
            Pieces::Bone => solid(&[0xfaf1dc, 0xf5e9cf, 0xfdf7e8], [1.0, 0.0, 0.45], speckles),
            Pieces::Cowries => solid(&[0xfbf0d6, 0xf6e2b4, 0xfdf6e6], [0.7, 0.0, 0.7], mouth),
            Pieces::Pearls => solid(&[0xfdf6f0, 0xf8e4e2, 0xe9eef6], [1.0, 0.0, 1.0], lustre),
            Pieces::Tamarind => solid(&[0x5c2214, 0x6e2a16, 0x4a1a12], [0.84, 0.16, 0.85], shield),
            Pieces::Beans => {
                waisted(&[0xf7efdc, 0x9c2c26, 0xecd2b4], [0.66, 0.0, 0.6], [0.3, 0.0], eye)
            }
            Pieces::Knucklebones => {
                waisted(&[0xfdf4de, 0xf8e9c4, 0xfffaee], [0.92, 0.0, 0.35], [0.34, 0.26], groove)
            }
        }
    }
}

impl Solid {
    /// `point` on the unit disc that the piece's outline is a stretching of.
    fn on_disc(&self, kind: usize, point: Vec2) -> Vec2 {
        let own = self.turn * point;
        let way = own * (0.9 / length(own).max(1e-6)) + Vec2::splat(kind as f32 * 5.3);
        // A slim piece is longer, so that it looks no smaller than a round one.
        let long = 1.0 + 0.45 * (1.0 - self.slimness) + self.lumpiness * noise(way.x, way.y);
        let waist = self.waist[usize::from(own.y > 0.0)] * ramp(0.8, 0.0, own.x.abs());
        own / vec2(long, long * self.slimness * (1.0 - waist))
    }

    fn body(&self, kind: usize, point: Vec2, pixel: f32) -> Paint {
        let own = self.on_disc(kind, point);
        let cover = (0.5 + (1.0 - length(own)) / pixel).clamp(0.0, 1.0);
        if cover == 0.0 {
            return Colour::BLACK.with_alpha(0.0);
        }
        let (tilt, up) = (self.turn.inverse() * own, (1.0 - own.length_sq()).max(0.0));
        let facing = |[x, y, z]: [f32; 3]| (tilt.dot(vec2(x, y)) + up.sqrt() * z).max(0.0);
        let plain = Colour::hex(self.colours[kind % self.colours.len()]);
        let lit = (self.markings)(plain, own, kind as f32 * 3.7) * (0.46 + 0.56 * facing(LAMP));
        // The wood throws warm light back on the side away from the lamp.
        let bounce = 0.16 * ramp(0.3, 1.0, -tilt.dot(vec2(LAMP[0], LAMP[1]).normalized()));
        let glint = self.gloss * facing([-0.24, -0.38, 0.893]).powf(14.0 + 60.0 * self.gloss);
        (lit + Colour::hex(0xd9924a) * bounce)
            .towards(Colour::WHITE, glint.min(1.0))
            .with_alpha(cover)
    }

    fn shadow(&self, kind: usize, point: Vec2) -> Paint {
        let reach = length(self.on_disc(kind, point)).max(length(point));
        Colour::hex(0x140801).with_alpha(0.74 * ramp(1.42, 0.55, reach))
    }
}

fn speckles(plain: Colour, at: Vec2, seed: f32) -> Colour {
    let [coarse, fine] = [1.4, 7.0].map(|scale| noise(at.x * scale + seed, at.y * scale));
    plain * (0.98 + 0.04 * coarse + 0.03 * fine)
}

/// A nickernut has fine cracks round it, and a brown scar at one end.
fn growth_lines(plain: Colour, at: Vec2, seed: f32) -> Colour {
    let from_scar = length(at - vec2(0.78, 0.0));
    let lines = (from_scar * 17.0 + 1.5 * noise(at.x * 2.0 + seed, at.y * 2.0)).sin();
    let shell = plain * (1.0 - 0.1 * ramp(0.4, 1.0, lines));
    shell.towards(Colour::hex(0x6b4a26), 0.8 * ramp(0.24, 0.08, from_scar))
}

/// A cowrie lies with its toothed mouth up.
fn mouth(plain: Colour, at: Vec2, _seed: f32) -> Colour {
    let from_slit = (at.y - 0.12 * (1.0 - at.x * at.x) + 0.06).abs();
    let teeth = ramp(0.0, 0.9, (at.x * 22.0).sin()) * ramp(0.42, 0.14, from_slit);
    let slit = ramp(0.15, 0.06, from_slit) * ramp(0.98, 0.8, at.x.abs());
    plain.towards(Colour::hex(0xa9793f), 0.6 * teeth).towards(Colour::hex(0x3d2410), slit)
}

/// A tamarind seed has a flat, paler shield on its face.
fn shield(plain: Colour, at: Vec2, seed: f32) -> Colour {
    let face = speckles(plain, at, seed)
        .towards(Colour::hex(0xa2512a), 0.5 * ramp(0.66, 0.56, length(at)));
    face * (1.0 - 0.35 * ramp(0.1, 0.0, (length(at) - 0.66).abs()))
}

/// A bean is mottled, and has an eye in its hollow side.
fn eye(plain: Colour, at: Vec2, seed: f32) -> Colour {
    let mottle = ramp(0.35, 0.7, noise(at.x * 2.5 + seed, at.y * 4.0));
    let from_eye = length((at - vec2(0.0, -0.72)) * vec2(1.0, 0.8));
    let skin = plain.towards(Colour::hex(0x8a2a2c), 0.45 * mottle);
    skin.towards(Colour::hex(0x4a2412), ramp(0.3, 0.22, from_eye))
        .towards(Colour::WHITE, ramp(0.17, 0.1, from_eye))
}

/// A knucklebone has a groove like an S along its back.
fn groove(plain: Colour, at: Vec2, _seed: f32) -> Colour {
    let from_groove = (at.y - 0.26 * (4.2 * at.x).sin()).abs();
    let depth = ramp(0.3, 0.04, from_groove) * ramp(0.8, 0.5, at.x.abs());
    plain.towards(Colour::hex(0xa9793f), 0.6 * depth)
}

fn lustre(plain: Colour, at: Vec2, seed: f32) -> Colour {
    let shimmer = 0.5 + 0.5 * (5.0 * length(at) + seed).sin();
    plain.towards(Colour::hex(0xf7c9dc).towards(Colour::hex(0xc4e8ea), shimmer), 0.5 * length(at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_piece_has_its_own_name_and_picture_and_stays_in_its_cell() {
        let sheets = Pieces::ALL.map(|pieces| pieces.sheet(12));
        for (index, (pieces, sheet)) in Pieces::ALL.into_iter().zip(&sheets).enumerate() {
            assert_eq!(Pieces::from_name(pieces.name()), Some(pieces));
            assert!(sheets[..index].iter().all(|other| other.rgba != sheet.rgba), "{pieces:?}");
            let side = sheet.size[0];
            let alpha = |x: usize, y: usize| sheet.rgba[4 * (y * side + x) + 3];
            assert_eq!(alpha(18, 18), 255, "{pieces:?}");
            for (edge, along) in (0..side).step_by(36).flat_map(|it| (0..side).zip([it; 216])) {
                assert_eq!(alpha(edge, along).max(alpha(along, edge)), 0, "{pieces:?}");
            }
        }
    }
}
