//! Light on the hollows: what can be played, what is aimed at, and where a stone has landed.
//! Each mark has a shape or weight of its own, so that none is told by colour alone.

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2};
use mancala_art::{Finish, Rounded};

use super::cell::Cell;
use super::layout::Layout;
use super::style::{GOLD, INK, IVORY};
use crate::widgets::Icon;

/// Where the ring of a playable pit starts and how wide it is, in lines.
const PLAYABLE: [f32; 2] = [-1.2, 1.4];

pub struct Marker<'a> {
    painter: &'a Painter,
    /// The weight of a thin line.
    line: f32,
    stone_radius: f32,
    light: Color32,
    ink: Color32,
    /// Lines by which rings are drawn in. No light shows on a white board, so there they lie
    /// wholly on the black of the hollow.
    inset: f32,
}

#[derive(Clone, Copy)]
pub enum Weight {
    Bold,
    Thin,
}

impl Marker<'_> {
    pub fn new<'a>(painter: &'a Painter, layout: &Layout, finish: Finish) -> Marker<'a> {
        let (light, ink, inset) = match finish {
            Finish::Wood => (GOLD, INK, 0.0),
            Finish::HighContrast => (Color32::from_rgb(255, 224, 0), Color32::BLACK, 2.2),
        };
        Marker {
            painter,
            line: layout.line(),
            stone_radius: layout.stone_radius,
            light,
            ink,
            inset,
        }
    }

    pub fn playable(&self, cell: &Cell) {
        self.ring(cell, PLAYABLE[0], PLAYABLE[1], self.light);
    }

    /// A steady light that spills over the rim.
    pub fn beacon(&self, cell: &Cell) {
        for step in 0..5u8 {
            let fading = self.light.gamma_multiply(0.6 - 0.12 * f32::from(step));
            self.ring(cell, 1.0 + f32::from(step), 1.0, fading);
        }
        self.glow(cell, 1.0);
    }

    /// A ring that spreads and fades as `done` runs from 0 to 1.
    pub fn ripple(&self, cell: &Cell, done: f32) {
        self.ring(cell, 12.0 * done, 3.0, self.light.gamma_multiply(1.0 - done));
    }

    /// The pit that a player has sown from.
    pub fn sown_from(&self, cell: &Cell, colour: Color32) {
        self.ring(cell, -1.8, 1.0, IVORY);
        self.ring(cell, -0.9, 1.6, colour);
    }

    /// A pit that a player has just emptied by a capture: a small star in their colour.
    pub fn taken(&self, cell: &Cell, colour: Color32) {
        let (centre, radius) =
            (cell.hollow.rect.center(), 0.22 * cell.hollow.rect.size().min_elem());
        self.painter.circle(centre, radius, colour, Stroke::new(0.7 * self.line, IVORY));
        Icon::Star.paint(self.painter, centre, 1.3 * radius, IVORY);
    }

    /// A bead beside a hollow in which a stone has fallen.
    pub fn bead(&self, cell: &Cell) {
        self.painter.circle(
            cell.track,
            3.6 * self.line,
            self.light,
            Stroke::new(self.line, self.ink),
        );
    }

    /// An arrow along `line`, edged so that it shows on any wood and any stone.
    pub fn arrow(&self, mut line: Vec<Pos2>, weight: Weight) {
        let (width, colour, edge) = match weight {
            Weight::Bold => (4.0 * self.line, self.light, self.ink),
            Weight::Thin => (2.2 * self.line, IVORY, self.ink),
        };
        let (Some(&start), Some(&tip)) = (line.first(), line.last()) else { return };
        let head = 1.4 * width + 5.5 * self.line;
        while line.pop_if(|point| point.distance(tip) < head).is_some() {}
        let way = (tip - *line.last().unwrap_or(&start)).normalized();
        let neck = tip - way * head;
        line.push(neck);

        for (width, colour) in [(width + 1.2 * self.line, edge), (width, colour)] {
            self.painter.line(line.clone(), Stroke::new(width, colour));
            self.painter.circle_filled(start, width / 2.0 + 1.2 * self.line, colour);
        }
        let barb = way.rot90() * 0.62 * head;
        let corners = vec![tip, neck - barb, neck + barb];
        self.painter.add(Shape::convex_polygon(
            corners,
            colour,
            Stroke::new(0.7 * self.line, edge),
        ));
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
        let radius = (1.25 * self.stone_radius).max(6.0 * self.line);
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
                + out * (radius - self.inset * self.line)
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
        let (gap, stroke) =
            ((gap - self.inset) * self.line, Stroke::new(width * self.line, colour));
        self.painter.rect_stroke(rect.expand(gap), radius + gap, stroke, StrokeKind::Outside);
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Context, Rect, vec2};
    use mancala_rules::{Position, Rules, Side};

    use super::*;
    use crate::board::style::Dress;
    use crate::outfit::style_of;
    use crate::widgets::contrast;

    #[test]
    fn the_playable_ring_stands_out_on_both_sides_on_the_black_and_white_board() {
        let painter = Context::default().debug_painter();
        for rules in Rules::games() {
            let area = Rect::from_center_size(Pos2::ZERO, vec2(344.0, 450.0));
            let layout = Layout::new(area, &Position::start(rules), Side::South);
            let dress = Dress { style: style_of(rules), finish: Finish::HighContrast };
            let marker = Marker::new(&painter, &layout, dress.finish);
            let inner = (PLAYABLE[0] - marker.inset) * marker.line;
            for beside in [inner - 1.0, inner + PLAYABLE[1] * marker.line + 1.0] {
                let at = layout.cells[0].hollow.rect.center_bottom() + vec2(0.0, beside);
                let pixel = Rect::from_center_size(at, Vec2::splat(1.0));
                let rgba = layout.carving(dress).0.paint(pixel, [1, 1]).rgba;
                assert!(
                    contrast(marker.light, Color32::from_rgb(rgba[0], rgba[1], rgba[2])) >= 3.0
                );
            }
        }
    }
}
