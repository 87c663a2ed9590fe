//! Small drawn symbols. The font has none, and drawn ones are sharp at any size.

use bevy_egui::egui::{Color32, Painter, Pos2, Stroke, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Menu,
    Back,
    Forward,
    Down,
    Close,
    Tick,
    Bin,
}

impl Icon {
    /// Draws the icon about `size` points across.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let at = |&(x, y): &(f32, f32)| centre + vec2(x, y) * size / 2.0;
        let stroke = Stroke::new(0.15 * size, colour);
        let dot = |point: Pos2, radius| painter.circle_filled(point, radius, colour);
        let line = |points: &[(f32, f32)]| {
            for pair in points.windows(2) {
                painter.line_segment([at(&pair[0]), at(&pair[1])], stroke);
            }
            for point in points {
                dot(at(point), stroke.width / 2.0);
            }
        };
        match self {
            Icon::Menu => {
                for x in [-0.85, 0.0, 0.85] {
                    dot(at(&(x, 0.0)), 0.145 * size);
                }
            }
            Icon::Back => line(&[(0.3, -0.75), (-0.45, 0.0), (0.3, 0.75)]),
            Icon::Forward => line(&[(-0.3, -0.75), (0.45, 0.0), (-0.3, 0.75)]),
            Icon::Down => line(&[(-0.65, -0.25), (0.0, 0.4), (0.65, -0.25)]),
            Icon::Tick => line(&[(-0.75, 0.05), (-0.25, 0.55), (0.75, -0.55)]),
            Icon::Bin => {
                line(&[(-0.85, -0.55), (0.85, -0.55)]);
                line(&[(-0.25, -0.92), (0.25, -0.92)]);
                line(&[(-0.6, -0.55), (-0.48, 0.9), (0.48, 0.9), (0.6, -0.55)]);
            }
            Icon::Close => {
                line(&[(-0.65, -0.65), (0.65, 0.65)]);
                line(&[(-0.65, 0.65), (0.65, -0.65)]);
            }
        }
    }
}
