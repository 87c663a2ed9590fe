//! The rating over the latest games, between the animals that are about as strong.

use bevy_egui::egui::{Mesh, Rangef, Rect, Stroke, Ui, Vec2, pos2, remap, vec2};
use mancala_computer::ladder;
use mancala_rules::{Level, Rules};

use crate::animals::{self, Mood};
use crate::game::Rating;
use crate::i18n::{Words, say};
use crate::widgets::{GAP, Look, RADIUS, Text, bold};

const LATEST: usize = 60;
const HEIGHT: f32 = 130.0;
const FACE: f32 = 30.0;
/// Rating points of air above and below the line.
const MARGIN: f32 = 30.0;

pub fn show(ui: &mut Ui, words: &Words, game: Rules, ratings: &[Rating]) {
    let ratings = &ratings[ratings.len().saturating_sub(LATEST)..];
    let Some(now) = ratings.last() else { return };
    let (look, title_height) = (Look::of(ui), 30.0 + 18.0 * Look::of(ui).text_scale);
    let (_, card) =
        ui.allocate_space(vec2(ui.available_width(), title_height + HEIGHT + 4.0 * GAP));
    ui.painter().rect_filled(card, RADIUS, look.raised);
    let inside = card.shrink2(vec2(2.0, 1.0) * GAP);
    let (title, plot) = inside.split_top_bottom_at_y(inside.top() + title_height);
    let estimate = say!(words, "rating-estimate", rating = now.rounded());
    Text::new(estimate, bold(16.0 + 14.0 * look.text_scale), look.text)
        .flush_left()
        .label(ui, title);

    let plot = plot.shrink2(vec2(0.0, FACE / 2.0)).with_max_x(plot.right() - FACE - 2.0 * GAP);
    let range = range(game, ratings);
    let height = |points: f32| remap(points, range, plot.bottom()..=plot.top());
    let mut last_face = f32::INFINITY;
    for level in Level::all() {
        let points = f32::from(ladder::rating(game, level));
        let y = height(points);
        if range.contains(points) && last_face - y >= FACE {
            last_face = y;
            let rule = Stroke::new(1.0, look.soft_text.gamma_multiply(0.3));
            ui.painter().hline(plot.left()..=plot.right() + 1.5 * GAP, y, rule);
            let face =
                Rect::from_center_size(pos2(inside.right() - FACE / 2.0, y), Vec2::splat(FACE));
            animals::paint(ui, face, level, Mood::Calm);
        }
    }

    let step = plot.width() / (ratings.len() - 1).max(1) as f32;
    let at =
        |(ago, it): (usize, &Rating)| pos2(plot.right() - step * ago as f32, height(it.points));
    let line = Vec::from_iter(ratings.iter().rev().enumerate().map(at));
    let mut wash = Mesh::default();
    for (index, &point) in (0..).step_by(2).zip(&line) {
        wash.colored_vertex(point, look.accent_text.gamma_multiply(0.22));
        wash.colored_vertex(pos2(point.x, inside.bottom()), look.accent_text.gamma_multiply(0.02));
        if index > 0 {
            wash.add_triangle(index - 2, index - 1, index);
            wash.add_triangle(index - 1, index, index + 1);
        }
    }
    ui.painter().add(wash);
    ui.painter().circle_filled(line[0], 5.5, look.accent_text);
    ui.painter().line(line, Stroke::new(2.5, look.accent_text));
}

/// It holds the whole line, and the animals next below and above its end.
fn range(game: Rules, ratings: &[Rating]) -> Rangef {
    let now = ratings[ratings.len() - 1].points;
    let levels = || Level::all().map(|level| f32::from(ladder::rating(game, level)));
    let neighbours = [levels().rfind(|&it| it <= now), levels().find(|&it| it > now)];
    let all = ratings.iter().map(|it| it.points).chain(neighbours.into_iter().flatten());
    let widen = |range: Rangef, it: f32| Rangef::new(range.min.min(it), range.max.max(it));
    all.fold(Rangef::point(now), widen).expand(MARGIN)
}
