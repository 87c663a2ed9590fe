//! Small drawn symbols. The font has none, and drawn ones are sharp at any size.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Menu,
    Back,
    Forward,
    Up,
    Down,
    Close,
    Tick,
    Plus,
    Minus,
    Play,
    Replay,
    Flip,
    Star,
    Sun,
    Grid,
    Globe,
    People,
    Book,
    Bulb,
    Cap,
    Puzzle,
    Books,
    Folder,
    Chart,
    Lens,
    Eye,
    Sliders,
}

impl Icon {
    /// Draws the icon about `size` points across.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let bold = Pen { painter, centre, size, stroke: Stroke::new(0.15 * size, colour) };
        let fine = Pen { stroke: Stroke::new(0.095 * size, colour), ..bold };
        match self {
            Icon::Menu => [-0.85, 0.0, 0.85].into_iter().for_each(|x| bold.dot((x, 0.0), 0.29)),
            Icon::Back => bold.line(&[(0.3, -0.75), (-0.45, 0.0), (0.3, 0.75)]),
            Icon::Forward => bold.line(&[(-0.3, -0.75), (0.45, 0.0), (-0.3, 0.75)]),
            Icon::Up => bold.line(&[(-0.65, 0.25), (0.0, -0.4), (0.65, 0.25)]),
            Icon::Down => bold.line(&[(-0.65, -0.25), (0.0, 0.4), (0.65, -0.25)]),
            Icon::Close => {
                bold.line(&[(-0.65, -0.65), (0.65, 0.65)]);
                bold.line(&[(-0.65, 0.65), (0.65, -0.65)]);
            }
            Icon::Tick => bold.line(&[(-0.75, 0.05), (-0.25, 0.55), (0.75, -0.55)]),
            Icon::Plus => {
                bold.line(&[(-0.75, 0.0), (0.75, 0.0)]);
                bold.line(&[(0.0, -0.75), (0.0, 0.75)]);
            }
            Icon::Minus => bold.line(&[(-0.75, 0.0), (0.75, 0.0)]),
            Icon::Play => bold.solid(&[(-0.45, -0.7), (0.75, 0.0), (-0.45, 0.7)]),
            Icon::Replay => {
                bold.arc((0.0, 0.1), 0.82, -0.25, 0.53);
                fine.solid(&[(-0.5, -0.72), (0.0, -1.08), (0.0, -0.36)]);
            }
            Icon::Flip => {
                for way in [-1.0, 1.0] {
                    let (x, tip) = (0.48 * way, 0.85 * way);
                    fine.line(&[(x, -tip), (x, tip)]);
                    fine.line(&[(x - 0.4, tip / 2.0), (x, tip), (x + 0.4, tip / 2.0)]);
                }
            }
            Icon::Star => {
                for turn in (0..5).map(|ray| ray as f32 / 5.0 - 0.25) {
                    let corners = [(-0.1, 0.42), (0.0, 0.92), (0.1, 0.42), (0.5, 0.1)];
                    fine.solid(&corners.map(|(by, reach)| around((0.0, 0.08), reach, turn + by)));
                }
            }
            Icon::Sun => {
                fine.dot((0.0, 0.0), 0.45);
                for turn in (0..8).map(|ray| ray as f32 / 8.0) {
                    fine.line(&[0.73, 0.95].map(|reach| around((0.0, 0.0), reach, turn)));
                }
            }
            Icon::Grid => {
                fine.arc((-0.4, 0.0), 0.65, 0.25, 0.75);
                fine.arc((0.4, 0.0), 0.65, -0.25, 0.25);
                for side in [-1.0, 1.0] {
                    fine.line(&[(-0.4, 0.65 * side), (0.4, 0.65 * side)]);
                    [-0.48, 0.0, 0.48].into_iter().for_each(|x| fine.dot((x, 0.23 * side), 0.16));
                }
            }
            Icon::Globe => {
                fine.arc((0.0, 0.0), 0.9, 0.0, 1.0);
                fine.line(&[(-0.9, 0.0), (0.9, 0.0)]);
                fine.arc((0.81, 0.0), 1.21, 0.37, 0.63);
                fine.arc((-0.81, 0.0), 1.21, -0.13, 0.13);
            }
            Icon::People => {
                for x in [-0.55, 0.55] {
                    fine.dot((x, -0.4), 0.34);
                    fine.arc((x, 0.68), 0.5, 0.5, 1.0);
                }
            }
            Icon::Book => {
                for x in [-0.92, 0.92] {
                    fine.line(&[(0.0, -0.5), (0.4 * x, -0.72), (x, -0.72), (x, 0.58)]);
                    fine.line(&[(x, 0.58), (0.4 * x, 0.58), (0.0, 0.8), (0.0, -0.5)]);
                }
            }
            Icon::Bulb => {
                fine.arc((0.0, -0.3), 0.64, 0.36, 1.14);
                fine.line(&[(-0.41, 0.19), (-0.3, 0.55), (0.3, 0.55), (0.41, 0.19)]);
                fine.line(&[(-0.2, 0.92), (0.2, 0.92)]);
            }
            Icon::Cap => {
                fine.solid(&[(-0.95, -0.25), (0.0, -0.7), (0.95, -0.25), (0.0, 0.2)]);
                fine.line(&[(-0.55, 0.0), (-0.55, 0.52), (0.0, 0.76), (0.55, 0.52), (0.55, 0.0)]);
                fine.line(&[(0.95, -0.25), (0.95, 0.4)]);
            }
            Icon::Puzzle => {
                fine.line(&[(-0.4, -0.45), (-0.85, -0.45), (-0.85, 0.85), (0.45, 0.85)]);
                fine.line(&[(0.45, 0.85), (0.45, 0.4)]);
                fine.line(&[(0.0, -0.45), (0.45, -0.45), (0.45, 0.0)]);
                fine.arc((-0.2, -0.65), 0.28, 0.375, 1.125);
                fine.arc((0.65, 0.2), 0.28, -0.375, 0.375);
            }
            Icon::Books => {
                bold.line(&[(-0.7, -0.7), (-0.7, 0.45)]);
                bold.line(&[(-0.2, -0.45), (-0.2, 0.45)]);
                bold.line(&[(0.3, -0.6), (0.68, 0.45)]);
                fine.line(&[(-0.92, 0.85), (0.92, 0.85)]);
            }
            Icon::Folder => {
                fine.line(&[(-0.9, 0.72), (-0.9, -0.72), (-0.25, -0.72), (0.0, -0.4), (0.9, -0.4)]);
                fine.line(&[(0.9, -0.4), (0.9, 0.72), (-0.9, 0.72)]);
            }
            Icon::Chart => {
                fine.line(&[(-0.88, -0.85), (-0.88, 0.85), (0.9, 0.85)]);
                fine.line(&[(-0.45, 0.35), (-0.05, -0.2), (0.3, 0.1), (0.85, -0.6)]);
            }
            Icon::Lens => {
                fine.arc((-0.2, -0.2), 0.65, 0.0, 1.0);
                bold.line(&[(0.35, 0.35), (0.82, 0.82)]);
            }
            Icon::Eye => {
                fine.arc((0.0, 0.5), 1.07, 0.577, 0.923);
                fine.arc((0.0, -0.5), 1.07, 0.077, 0.423);
                fine.dot((0.0, 0.0), 0.3);
            }
            Icon::Sliders => {
                for (knob, y) in [(0.35, -0.65), (-0.4, 0.0), (0.15, 0.65)] {
                    fine.line(&[(-0.9, y), (0.9, y)]);
                    fine.dot((knob, y), 0.26);
                }
            }
        }
    }
}

/// From -1 to 1 across an icon, and down it.
type Point = (f32, f32);

/// `turn` is a share of the full circle, clockwise from the right.
fn around((x, y): Point, reach: f32, turn: f32) -> Point {
    (vec2(x, y) + reach * Vec2::angled(turn * TAU)).into()
}

/// Draws with round ends and corners.
#[derive(Clone, Copy)]
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    size: f32,
    stroke: Stroke,
}

impl Pen<'_> {
    fn at(self, point: Point) -> Pos2 {
        self.centre + Vec2::from(point) * self.size / 2.0
    }

    fn dot(self, point: Point, radius: f32) {
        self.painter.circle_filled(self.at(point), radius * self.size / 2.0, self.stroke.color);
    }

    fn round_off(self, point: Point) {
        self.dot(point, self.stroke.width / self.size);
    }

    fn line(self, points: &[Point]) {
        for pair in points.windows(2) {
            self.painter.line_segment([self.at(pair[0]), self.at(pair[1])], self.stroke);
        }
        points.iter().for_each(|&point| self.round_off(point));
    }

    fn arc(self, centre: Point, radius: f32, from: f32, to: f32) {
        let step = |step: u8| around(centre, radius, from + (to - from) * f32::from(step) / 24.0);
        self.painter.line((0..=24).map(|it| self.at(step(it))).collect(), self.stroke);
        [0, 24].into_iter().for_each(|end| self.round_off(step(end)));
    }

    /// A convex shape, given clockwise.
    fn solid(self, corners: &[Point]) {
        let points = corners.iter().map(|&corner| self.at(corner)).collect();
        self.painter.add(Shape::convex_polygon(points, self.stroke.color, Stroke::NONE));
        self.line(&[corners, &corners[..1]].concat());
    }
}
