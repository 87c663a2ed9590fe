//! Drawings made of a few rounded parts, which are sharp at any size.
//!
//! A drawing is measured in hundredths of its radius from its centre, with y running down.

use std::f32::consts::TAU;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

/// A colour as `0xRRGGBB`.
pub type Paint = u32;

pub const INK: Paint = 0x3a2213;

/// The width of an outline, and the least that it or any line is in points.
const EDGE: f32 = 3.4;
const THINNEST: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Part {
    form: Form,
    paint: Paint,
    edged: bool,
    paired: bool,
    /// How many there are, and the degrees between them about the centre.
    fan: (u8, u8),
}

#[derive(Clone, Copy)]
enum Form {
    Oval { centre: [i8; 2], radii: [i8; 2], degrees: i8 },
    Blob(&'static [[i8; 3]]),
    Line { path: [[i8; 2]; 3], width: i8 },
}

pub const fn oval(centre: [i8; 2], radii: [i8; 2], paint: Paint) -> Part {
    leaning(centre, radii, 0, paint)
}

/// An oval turned clockwise.
pub const fn leaning(centre: [i8; 2], radii: [i8; 2], degrees: i8, paint: Paint) -> Part {
    Part::new(Form::Oval { centre, radii, degrees }, paint)
}

/// What a band stretched round some discs would hold. Each is `[x, y, radius]`.
pub const fn blob(discs: &'static [[i8; 3]], paint: Paint) -> Part {
    Part::new(Form::Blob(discs), paint)
}

/// A round-ended line from the first point to the last, bent towards the second.
pub const fn line(path: [[i8; 2]; 3], width: i8, paint: Paint) -> Part {
    Part::new(Form::Line { path, width }, paint)
}

impl Part {
    const fn new(form: Form, paint: Paint) -> Part {
        Part { form, paint, edged: false, paired: false, fan: (1, 0) }
    }

    /// Outlines it in ink. Edged parts that follow one another share one outline.
    pub const fn edged(self) -> Part {
        Part { edged: true, ..self }
    }

    /// Adds its mirror image.
    pub const fn paired(self) -> Part {
        Part { paired: true, ..self }
    }

    /// Spreads `count` of it about the centre, as many to the left as to the right.
    pub const fn fanned(self, count: u8, degrees: u8) -> Part {
        Part { fan: (count, degrees), ..self }
    }
}

/// Where a drawing goes, and how it is coloured.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    /// Points to a hundredth.
    scale: f32,
    turn: Rot2,
    black_and_white: bool,
}

impl<'a> Pen<'a> {
    pub fn new(painter: &'a Painter, centre: Pos2, radius: f32, black_and_white: bool) -> Pen<'a> {
        Pen { painter, centre, scale: radius / 100.0, turn: Rot2::IDENTITY, black_and_white }
    }

    pub fn turned(self, degrees: f32) -> Pen<'a> {
        Pen { turn: self.turn * Rot2::from_angle(degrees.to_radians()), ..self }
    }

    /// For a drawing within this one, whose radius is `radius` of this one's hundredths.
    pub fn within(self, centre: [i8; 2], radius: i8) -> Pen<'a> {
        let scale = self.scale * f32::from(radius) / 100.0;
        Pen { centre: self.place(vector(centre)), scale, ..self }
    }

    /// Draws `parts` from the back to the front.
    pub fn draw(&self, parts: &[Part]) {
        for run in parts.chunk_by(|a, b| a.edged && b.edged) {
            let edge = (EDGE * self.scale).max(THINNEST) / self.scale;
            run.iter().filter(|part| part.edged).for_each(|part| self.fill(part, edge, INK));
            run.iter().for_each(|part| self.fill(part, 0.0, part.paint));
        }
    }

    fn place(&self, point: Vec2) -> Pos2 {
        self.centre + self.turn * point * self.scale
    }

    /// Paints each copy of `part`, grown by `margin` all round.
    fn fill(&self, part: &Part, margin: f32, paint: Paint) {
        let (colour, (count, degrees)) = (self.colour(paint), part.fan);
        let steps = (self.scale * 80.0).clamp(20.0, 72.0) as u8;
        let points = part.form.points(margin, steps);
        for index in 0..count {
            let pen =
                self.turned((f32::from(index) - f32::from(count - 1) / 2.0) * f32::from(degrees));
            let right = points.iter().map(|&point| pen.place(point));
            // Backwards, since egui smooths only the edge of a shape that runs clockwise.
            let left = points.iter().rev().map(|point| pen.place(vec2(-point.x, point.y)));
            let copies = [Some(right.collect()), part.paired.then(|| left.collect::<Vec<_>>())];
            for points in copies.into_iter().flatten() {
                match part.form {
                    Form::Line { width, .. } => {
                        let width = (f32::from(width) + 2.0 * margin) * self.scale;
                        self.stroke(points, Stroke::new(width.max(THINNEST), colour));
                    }
                    Form::Oval { .. } | Form::Blob(_) => {
                        self.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
                    }
                }
            }
        }
    }

    fn stroke(&self, points: Vec<Pos2>, stroke: Stroke) {
        for end in [points[0], points[points.len() - 1]] {
            self.painter.circle_filled(end, stroke.width / 2.0, stroke.color);
        }
        self.painter.line(points, stroke);
    }

    fn colour(&self, paint: Paint) -> Color32 {
        let [_, red, green, blue] = paint.to_be_bytes();
        let colour = Color32::from_rgb(red, green, blue);
        match colour.intensity() {
            _ if !self.black_and_white => colour,
            ..0.36 => Color32::BLACK,
            ..0.7 => Color32::from_gray(190),
            _ => Color32::WHITE,
        }
    }
}

impl Form {
    /// Clockwise round its edge, or along a line.
    fn points(self, margin: f32, steps: u8) -> Vec<Vec2> {
        let shares = (0..steps).map(|step| f32::from(step) / f32::from(steps));
        let around = shares.map(|share| Vec2::angled(share * TAU));
        match self {
            Form::Oval { centre, radii, degrees } => {
                let lean = Rot2::from_angle(f32::from(degrees).to_radians());
                let radii = vector(radii) + Vec2::splat(margin);
                around.map(|out| vector(centre) + lean * (out * radii)).collect()
            }
            Form::Blob(discs) => {
                let farthest = |out: Vec2| {
                    let rim = |&[x, y, radius]: &[i8; 3]| {
                        vector([x, y]) + out * (f32::from(radius) + margin)
                    };
                    discs.iter().map(rim).max_by(|a, b| a.dot(out).total_cmp(&b.dot(out)))
                };
                around.filter_map(farthest).collect()
            }
            Form::Line { path, .. } => {
                let ([from, bend, to], steps) = (path.map(vector), steps / 4);
                let at =
                    |t: f32| from * (1.0 - t).powi(2) + bend * 2.0 * t * (1.0 - t) + to * t * t;
                (0..=steps).map(|step| at(f32::from(step) / f32::from(steps))).collect()
            }
        }
    }
}

fn vector([x, y]: [i8; 2]) -> Vec2 {
    vec2(x.into(), y.into())
}
