//! Who was ahead after each move: up is the near player. Dashes mark what is only estimated.

use bevy_egui::egui::{
    Color32, EventFilter, Id, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};
use mancala_computer::Value;
use mancala_rules::Side;

use super::scene::Scene;
use super::summary::COSTLIEST;
use crate::i18n::say;
use crate::widgets::{GAP, Look, Text, Type};

const RADIUS: f32 = 16.0;
/// Stones from the middle to the edge, at least, so that a close game looks close.
const LEAST_SPAN: i16 = 8;
/// A narrower graph has no room for the players' names.
const WIDE: f32 = 360.0;

pub fn id(ui: &Ui) -> Id {
    ui.id().with("graph")
}

/// Returns the step that was pointed at. With the engine off it is only a line to slide along.
pub fn show(ui: &Ui, rect: Rect, scene: &Scene) -> Option<usize> {
    let Scene { words, study, engine, players } = scene;
    let (look, painter, step) = (Look::of(ui), ui.painter(), study.step());
    let response = ui.interact(rect, id(ui), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, step as f64, words.get("review-graph")));
    painter.rect_filled(rect, RADIUS, look.sunken);
    if response.has_focus() {
        let keep_arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
        let ring = Stroke::new(2.5, look.accent_text);
        painter.rect_stroke(rect.expand(1.0), RADIUS + 1.0, ring, StrokeKind::Outside);
    }

    let inner = rect.shrink2(vec2(1.5 * GAP, (0.1 * rect.height()).min(GAP)));
    let up = if study.flipped { !players.near } else { players.near };
    let is_named = engine.is_on() && rect.width() >= WIDE * look.text_scale;
    let names = if is_named { name_halves(ui, inner, scene, up) + 1.5 * GAP } else { 0.0 };
    let outlook = |step| engine.review()?.outlook(step, up);
    let values = (0..=study.last_step()).map(outlook).collect();
    let plot = Plot::new(inner.with_min_x(inner.left() + names), values);
    let faint = Stroke::new(1.0, look.soft_text.gamma_multiply(0.35));
    painter.hline(inner.x_range(), inner.center().y, faint);
    plot.paint_curve(painter, look.accent_text);
    let mistakes = engine.review().map_or(Vec::new(), |review| scene.own_mistakes(review));
    for (point, _) in mistakes.iter().take(COSTLIEST).filter_map(|&(at, _)| plot.points[at + 1]) {
        painter.circle(point, 3.5, look.sunken, Stroke::new(2.0, look.text));
    }
    // In a variation, the cursor waits palely where that left the line.
    let is_on_line = study.at_step(step) == study.node();
    let cursor = look.text.gamma_multiply(if is_on_line { 1.0 } else { 0.4 });
    painter.vline(plot.x(step), plot.rect.y_range(), Stroke::new(1.5, cursor));
    if let Some((point, _)) = plot.points[step].filter(|_| is_on_line) {
        painter.circle_filled(point, 4.5, cursor);
    }
    let pointed = response.interact_pointer_pos().map(|at| plot.step_at(at.x));
    pointed.filter(|&pointed| study.at_step(pointed) != study.node())
}

/// Writes each half's player and accuracy at the left of `rect`, and returns the width taken.
fn name_halves(ui: &Ui, rect: Rect, scene: &Scene, up: Side) -> f32 {
    let look = Look::of(ui);
    let names = [up, !up].map(|side| {
        let accuracy = scene.engine.review().and_then(|review| review.accuracy(side));
        let percent = |it| format!(" {}", say!(scene.words, "review-percent", percent = it));
        let name = scene.players.name(side).to_owned() + &accuracy.map_or(String::new(), percent);
        Text::new(name, look.font(Type::Small), look.soft_text).one_line()
    });
    let widest = names.iter().map(|name| name.width(ui) + 2.0).fold(0.0, f32::max);
    let width = widest.min(0.25 * rect.width());
    let halves = rect.with_max_x(rect.left() + width).split_top_bottom_at_fraction(0.5);
    for (name, half) in names.iter().zip(<[Rect; 2]>::from(halves)) {
        name.paint(ui, half);
    }
    width
}

struct Plot {
    rect: Rect,
    /// Each position's point, once it is known, and whether it is proven.
    points: Vec<Option<(Pos2, bool)>>,
}

impl Plot {
    fn new(rect: Rect, values: Vec<Option<Value>>) -> Plot {
        let span = values.iter().flatten().map(|value| value.margin().abs());
        let scale = rect.height() / 2.0 / f32::from(span.fold(LEAST_SPAN, i16::max));
        let mut plot = Plot { rect, points: vec![None; values.len()] };
        for (step, value) in values.into_iter().enumerate() {
            let y = |margin| rect.center().y - scale * f32::from(margin);
            plot.points[step] =
                value.map(|value| (pos2(plot.x(step), y(value.margin())), value.is_proven()));
        }
        plot
    }

    fn pitch(&self) -> f32 {
        self.rect.width() / (self.points.len() - 1).max(1) as f32
    }

    fn x(&self, step: usize) -> f32 {
        self.rect.left() + step as f32 * self.pitch()
    }

    fn step_at(&self, x: f32) -> usize {
        (((x - self.rect.left()) / self.pitch()).round() as usize).min(self.points.len() - 1)
    }

    fn paint_curve(&self, painter: &Painter, colour: Color32) {
        let pairs = self.points.windows(2);
        let pieces = pairs.filter_map(|pair| {
            let ((from, first), (to, second)) = pair[0].zip(pair[1])?;
            Some((from, to, first && second))
        });
        let pieces: Vec<_> = pieces.collect();
        let mut shade = Mesh::default();
        for &(from, to, proven) in &pieces {
            self.shade(
                &mut shade,
                from,
                to,
                colour.gamma_multiply(if proven { 0.3 } else { 0.13 }),
            );
        }
        painter.add(shade);
        for run in pieces.chunk_by(|a, b| a.2 == b.2) {
            let (start, _, proven) = run[0];
            let line: Vec<_> =
                std::iter::once(start).chain(run.iter().map(|piece| piece.1)).collect();
            let stroke = Stroke::new(2.0, colour);
            if proven {
                painter.line(line, stroke);
            } else {
                painter.extend(Shape::dashed_line(&line, stroke, 4.0, 3.0));
            }
        }
    }

    /// Fills between a piece of the curve and the middle line, which it may cross.
    fn shade(&self, mesh: &mut Mesh, from: Pos2, to: Pos2, colour: Color32) {
        let level = self.rect.center().y;
        let (from_foot, to_foot) = (pos2(from.x, level), pos2(to.x, level));
        let triangles = if (from.y - level) * (to.y - level) < 0.0 {
            let crossing = from.lerp(to, (level - from.y) / (to.y - from.y));
            [[from, from_foot, crossing], [crossing, to_foot, to]]
        } else {
            [[from, from_foot, to_foot], [from, to_foot, to]]
        };
        for corner in triangles.into_iter().flatten() {
            mesh.indices.push(mesh.vertices.len() as u32);
            mesh.colored_vertex(corner, colour);
        }
    }
}
