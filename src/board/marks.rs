//! Light on the hollows: what can be played, what is aimed at, and where a stone has landed.
//! Each mark has a shape or weight of its own, so that none is told by colour alone.

use bevy_egui::egui::{Color32, Painter, Shape, Stroke, StrokeKind, Vec2};
use mancala_art::{Finish, Rounded};

use super::layout::{Cell, Layout};

pub struct Marker<'a> {
    painter: &'a Painter,
    /// The weight of a thin line.
    line: f32,
    stone_radius: f32,
    light: Color32,
    ink: Color32,
}

impl Marker<'_> {
    pub fn new<'a>(painter: &'a Painter, layout: &Layout, finish: Finish) -> Marker<'a> {
        let (light, ink) = match finish {
            Finish::Wood => (Color32::from_rgb(255, 219, 128), super::numerals::INK),
            Finish::HighContrast => (Color32::from_rgb(255, 224, 0), Color32::BLACK),
        };
        Marker {
            painter,
            line: (0.016 * layout.pitch).max(1.5),
            stone_radius: layout.stone_radius,
            light,
            ink,
        }
    }

    pub fn playable(&self, cell: &Cell) {
        self.ring(cell, -1.2, 1.3, self.light);
    }

    /// `strength` runs from 0 to 1.
    pub fn glow(&self, cell: &Cell, strength: f32) {
        let Rounded { rect, radius } = cell.hollow;
        let fill = Color32::from_rgb(255, 178, 56).gamma_multiply(0.3 * strength);
        self.painter.rect_filled(rect, radius, fill);
        self.ring(cell, -1.0, 2.0, self.light.gamma_multiply(strength));
    }

    /// A bold double ring outside the hollow, where a finger does not cover it.
    pub fn chosen(&self, cell: &Cell) {
        self.glow(cell, 0.6);
        self.ring(cell, 0.0, 3.6, self.ink);
        self.ring(cell, -0.8, 3.4, self.light);
    }

    /// A hollow that the aimed move would feed on its way.
    pub fn passed(&self, cell: &Cell) {
        self.glow(cell, 0.4);
    }

    /// A target on the hollow where the last stone would fall.
    pub fn landing(&self, cell: &Cell) {
        self.ring(cell, -0.6, 2.2, Color32::WHITE);
        let centre = cell.hollow.rect.center();
        let radius = 1.25 * self.stone_radius;
        for (width, colour) in [(3.2, self.ink), (1.6, Color32::WHITE)] {
            let stroke = Stroke::new(width * self.line, colour);
            self.painter.circle_stroke(centre, radius, stroke);
            self.painter.circle_filled(centre, 0.2 * radius + stroke.width / 2.0, colour);
        }
    }

    /// A broken ring: this one cannot be played.
    pub fn refused(&self, cell: &Cell) {
        let Rounded { rect, radius } = cell.hollow;
        let core = rect.shrink(radius);
        let around = (0..=64).map(|step| {
            let out = Vec2::angled(step as f32 / 64.0 * std::f32::consts::TAU + 0.01);
            core.center()
                + core.size() / 2.0 * Vec2::new(out.x.signum(), out.y.signum())
                + out * radius
        });
        let stroke = Stroke::new(1.4 * self.line, Color32::WHITE);
        let (path, dash): (Vec<_>, _) = (around.collect(), 4.0 * self.line);
        self.painter.extend(Shape::dashed_line(&path, stroke, dash, dash));
    }

    /// The keyboard's focus: a frame round the hollow and its count.
    pub fn focus(&self, cell: &Cell) {
        for (width, colour) in [(3.0, self.ink), (1.5, Color32::WHITE)] {
            let stroke = Stroke::new(width * self.line, colour);
            let frame =
                cell.hollow.rect.expand(2.0 * self.line).union(cell.count.shrink(4.0 * self.line));
            self.painter.rect_stroke(frame, 8.0 * self.line, stroke, StrokeKind::Middle);
        }
    }

    /// A ring that starts `gap` lines outside the hollow and is `width` lines wide.
    fn ring(&self, cell: &Cell, gap: f32, width: f32, colour: Color32) {
        let Rounded { rect, radius } = cell.hollow;
        let (gap, stroke) = (gap * self.line, Stroke::new(width * self.line, colour));
        self.painter.rect_stroke(rect.expand(gap), radius + gap, stroke, StrokeKind::Outside);
    }
}
