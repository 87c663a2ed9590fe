//! A board: a plank with a rounded edge and hollows, lit by the lamp and casting a shadow.

use emath::{Pos2, Rect, Vec2, vec2};

use crate::grain::wood;
use crate::noise::{length, mix, ramp};
use crate::picture::{Colour, LAMP, Paint, Picture};
use crate::{Hull, Style};

/// Lengths in units of [`Carving::pitch`].
const EDGE_ROUNDING: f32 = 0.085;
const LIP_ROUNDING: f32 = 0.035;
const HOLLOW_DEPTH: f32 = 0.3;
const THICKNESS: f32 = 0.055;
const SHADOW_REACH: f32 = 0.36;
/// From the side of a boat to the line that is inlaid along it, and half of that line's width.
const GUNWALE: [f32; 2] = [0.075, 0.011];

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rounded {
    pub rect: Rect,
    pub radius: f32,
}

impl Rounded {
    /// The shape with the roundest ends that fits `rect`.
    pub fn capsule(rect: Rect) -> Rounded {
        let radius = rect.size().min_elem() / 2.0;
        Rounded { rect, radius }
    }

    /// How far outside the outline `point` is (negative inside), and which way is out.
    fn distance(&self, point: Pos2) -> (f32, Vec2) {
        let core = self.rect.shrink(self.radius);
        let away = point - point.max(core.min).min(core.max);
        let from_core = length(away);
        (from_core - self.radius, away / from_core.max(1e-3))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Wood,
    /// Flat white with black hollows.
    HighContrast,
}

/// The shape of a board, in any one unit of length.
#[derive(Clone, Debug, PartialEq)]
pub struct Carving {
    pub outline: Rounded,
    pub hollows: Vec<Rounded>,
    /// The distance from one pit to the next, which sets the scale of the grain and the relief.
    pub pitch: f32,
    pub finish: Finish,
}

/// How a [`Carving`] is dressed: its style, and the squares that hold the style's ornament.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decor {
    pub style: Style,
    pub medallions: Vec<Rect>,
    /// The boat that the outline is cut down to, if it is one.
    pub hull: Option<Hull>,
}

impl Decor {
    pub fn new(style: Style, medallions: Vec<Rect>) -> Decor {
        Decor { style, medallions, hull: None }
    }

    pub fn hull(self, hull: Option<Hull>) -> Decor {
        Decor { hull, ..self }
    }
}

/// The wood's surface at one point.
struct Surface {
    /// The surface normal's x and y.
    tilt: Vec2,
    /// How far below the face, in pitches.
    depth: f32,
    /// The share of the lamp and of the room's light that gets here.
    lamp: f32,
    room: f32,
}

impl Carving {
    /// The area that the board and its shadow cover.
    pub fn bounds(&self) -> Rect {
        self.outline.rect.expand(SHADOW_REACH * self.pitch)
    }

    /// Paints the part of the board within `area` as `size` pixels, in plain maple.
    pub fn paint(&self, area: Rect, size: [usize; 2]) -> Picture {
        self.paint_in(&Decor::default(), area, size)
    }

    pub fn paint_in(&self, decor: &Decor, area: Rect, size: [usize; 2]) -> Picture {
        let step = area.size() / vec2(size[0] as f32, size[1] as f32);
        let nearby = self.clone_near(area);
        Picture::from_fn(size, |at| {
            nearby.at(decor, area.min + at.to_vec2() * step, step.max_elem())
        })
    }

    fn clone_near(&self, area: Rect) -> Carving {
        let mut nearby = self.clone();
        let reach = area.expand(self.pitch * LIP_ROUNDING);
        nearby.hollows.retain(|hollow| hollow.rect.intersects(reach));
        nearby
    }

    /// How far outside the board `point` is (negative inside), and which way is out.
    fn edge(&self, decor: &Decor, point: Pos2) -> (f32, Vec2) {
        decor.hull.map_or_else(|| self.outline.distance(point), |hull| hull.distance(point))
    }

    pub(crate) fn at(&self, decor: &Decor, point: Pos2, pixel: f32) -> Paint {
        let (outside, _) = self.edge(decor, point);
        let cover = (0.5 - outside / pixel).clamp(0.0, 1.0);
        let face = || match self.finish {
            Finish::Wood => self.lit_wood(decor, point, pixel),
            Finish::HighContrast => self.flat(point, outside, pixel),
        };
        match cover {
            0.0 => self.beneath(decor, point, pixel),
            1.0 => face().with_alpha(1.0),
            _ => face().with_alpha(cover).over(self.beneath(decor, point, pixel)),
        }
    }

    /// What shows around the face: the plank's near side and its shadow on the table.
    fn beneath(&self, decor: &Decor, point: Pos2, pixel: f32) -> Paint {
        let shifted = |x: f32, y: f32| self.edge(decor, point - vec2(x, y) * self.pitch).0;
        let soft = ramp(0.22, -0.12, shifted(0.04, 0.13) / self.pitch);
        let contact = ramp(0.05, -0.02, shifted(0.005, THICKNESS) / self.pitch);
        let shadow = Colour::BLACK.with_alpha(1.0 - (1.0 - 0.72 * soft) * (1.0 - 0.6 * contact));

        let side_cover = (0.5 - shifted(0.0, THICKNESS) / pixel).clamp(0.0, 1.0);
        let down_the_side = ramp(0.0, THICKNESS, shifted(0.0, 0.0) / self.pitch);
        let side = match self.finish {
            Finish::Wood => decor.style.timber.side(down_the_side),
            Finish::HighContrast => Colour::BLACK,
        };
        side.with_alpha(side_cover).over(shadow)
    }

    fn hollow_at(&self, point: Pos2) -> Option<&Rounded> {
        let lip = self.pitch * LIP_ROUNDING;
        let mut hollows = self.hollows.iter();
        hollows.find(|hollow| hollow.rect.expand(lip).contains(point))
    }

    fn flat(&self, point: Pos2, outside: f32, pixel: f32) -> Colour {
        let hollow = self.hollow_at(point);
        let inside = hollow.map_or(0.0, |hollow| ramp(pixel, -pixel, hollow.distance(point).0));
        let border = outside + 0.03 * self.pitch;
        Colour::WHITE.towards(Colour::BLACK, inside.max(ramp(-pixel, pixel, border)))
    }

    fn lit_wood(&self, decor: &Decor, point: Pos2, pixel: f32) -> Colour {
        let edge = self.edge(decor, point);
        let surface = self.surface(point, edge, pixel);
        let board = self.outline.rect;
        let offset = (point - board.center()) / self.pitch;
        let (along, across) = if board.width() >= board.height() {
            (offset.x, offset.y)
        } else {
            (-offset.y, offset.x)
        };
        let mut colour = wood(decor.style.timber, along, across, surface.depth, pixel / self.pitch);
        if let Some(ornament) = decor.style.ornament
            && let Some(square) = decor.medallions.iter().find(|square| square.contains(point))
        {
            let reach = square.width() / 2.0;
            colour = ornament.over(colour, (point - square.center()) / reach, pixel / reach);
        }
        if decor.hull.is_some() {
            let [inset, half_width] = GUNWALE.map(|length| length * self.pitch);
            let line = ramp(pixel, -pixel, (edge.0 + inset).abs() - half_width);
            colour = colour.towards(Colour::hex(0xe9c46f), 0.85 * line);
        }

        let up = (1.0 - surface.tilt.length_sq()).max(0.0).sqrt();
        let facing = |[x, y, z]: [f32; 3]| (surface.tilt.dot(vec2(x, y)) + up * z).max(0.0);
        let light = 0.5 * surface.room + 0.5 * surface.lamp * facing(LAMP) / LAMP[2];
        // Oiled wood shines where it leans towards the lamp, and faintly all over the nearer end.
        let gloss = facing([-0.32, -0.5, 0.805]).powi(22) * surface.lamp;
        let sheen = -0.05 * ((point - board.center()) / board.size()).dot(vec2(0.7, 1.0));

        // Light that bounces about in wood comes out redder.
        let Colour([red, green, blue]) = colour * (light + sheen);
        let dim = (1.0 - light).max(0.0);
        let warmed = Colour([red, green * (1.0 - 0.2 * dim), blue * (1.0 - 0.36 * dim)]);
        warmed + Colour::hex(0xfff0d8) * (0.13 * gloss)
    }

    fn surface(&self, point: Pos2, (outside, outward): (f32, Vec2), pixel: f32) -> Surface {
        let edge = (1.0 + outside / (EDGE_ROUNDING * self.pitch)).clamp(0.0, 1.0);
        let mut surface = Surface {
            tilt: outward * (0.85 * edge * edge),
            depth: EDGE_ROUNDING * edge.powi(3),
            lamp: 1.0,
            room: 1.0,
        };
        if let Some(hollow) = self.hollow_at(point) {
            self.carve(&mut surface, hollow, point, pixel);
        }
        surface
    }

    fn carve(&self, surface: &mut Surface, hollow: &Rounded, point: Pos2, pixel: f32) {
        let (outside, outward) = hollow.distance(point);
        let lip = (1.0 - outside / (LIP_ROUNDING * self.pitch)).clamp(0.0, 1.0);
        let inside = ramp(pixel + 0.012 * self.pitch, -pixel - 0.012 * self.pitch, outside);
        // 0 on the floor of the bowl and 1 at its rim.
        let wall = (1.0 + outside / hollow.radius).clamp(0.0, 1.0);
        let steepness = mix(0.55 * lip * lip, 0.2 * wall + 0.6 * wall.powi(4), inside);
        let sunk = 1.0 - wall.powi(3);
        surface.tilt -= outward * steepness;
        surface.depth += HOLLOW_DEPTH * sunk;

        // The lamp reaches a point if its ray leaves through the hollow's mouth.
        let ray = vec2(LAMP[0], LAMP[1]) / LAMP[2] * (0.8 * HOLLOW_DEPTH * sunk * self.pitch);
        let blur = (0.03 + 0.13 * sunk) * self.pitch;
        let blocked = ramp(-blur, blur, hollow.distance(point + ray).0);
        let lamp_side = ramp(-0.5, 0.3, outward.dot(vec2(LAMP[0], LAMP[1])));
        let shade = blocked * mix(lamp_side, 1.0, sunk);
        surface.lamp = mix(1.0, 0.66 * (1.0 - 0.8 * shade), inside);
        surface.room = mix(1.0, 0.66 - 0.1 * wall * wall, inside);
    }
}
