//! The standings, or before the first round the list of players.

use bevy_egui::egui::{Color32, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use mancala_tournament::Standing;

use super::scene::Scene;
use crate::i18n::say;
use crate::platform::PlatformRequest;
use crate::widgets::{GAP, Look, Text, Type, bold, heading, remark};

/// The ids of the headings, in full.
const COLUMNS: [&str; 6] = [
    "table-place",
    "table-name",
    "table-points",
    "table-buchholz",
    "table-sonneborn",
    "table-wins",
];
/// Each column's share of the width.
const SHARES: [f32; 6] = [0.1, 0.37, 0.13, 0.14, 0.16, 0.1];
/// A line's height at the usual text size: the least, and the most.
const LINE: [f32; 2] = [17.0, 36.0];
/// What stands above and under the lines.
const MARGINS: f32 = 110.0;
const NARROWEST: f32 = 230.0;

/// The share of a wide page that is left for the boards.
pub fn share_left(scene: &Scene, page: Rect) -> f32 {
    let needed = scene.tournament.players().count() as f32 * LINE[0] + MARGINS;
    if needed > page.height() { 0.58 } else { 0.66 }
}

pub fn export(Scene { canvas, words, tournament, .. }: &Scene) {
    let text = tournament.to_csv(COLUMNS.map(|id| words.get(id)));
    canvas.send(PlatformRequest::save_dated("tournament", "csv", text));
}

/// It takes two columns, and lower lines, to fit a column of this `height`.
pub fn show(ui: &mut Ui, scene: &Scene, height: f32) {
    let (look, standings) = (Look::of(ui), scene.tournament.standings());
    let has_begun = !scene.tournament.rounds().is_empty();
    if standings.is_empty() {
        return;
    }
    heading(ui, &scene.words.get(if has_begun { "table-standings" } else { "table-players" }));
    let (room, width) = (height / look.text_scale - MARGINS, ui.available_width());
    let is_split =
        room < standings.len() as f32 * LINE[0] && width >= 2.0 * NARROWEST * look.text_scale;
    let columns = 1 + usize::from(is_split);
    let length = standings.len().div_ceil(columns);
    let head = usize::from(has_begun);
    let line = (room / (length + head) as f32).clamp(LINE[0], LINE[1]) * look.text_scale;
    let (_, whole) = ui.allocate_space(vec2(width, (length + head) as f32 * line));
    let size = vec2((width + GAP) / columns as f32 - GAP, line);

    for (column, part) in standings.chunks(length).enumerate() {
        let place = |row: usize| {
            Rect::from_min_size(
                whole.min + vec2(column as f32 * (size.x + GAP), row as f32 * line),
                size,
            )
        };
        if has_begun {
            let brief = COLUMNS.map(|id| scene.words.get(&format!("{id}-brief")));
            cells(ui, place(0), brief, |_| false, look.soft_text);
        }
        for (row, standing) in part.iter().enumerate() {
            paint(ui, scene, standing, place(row + head), row % 2 == 0);
        }
    }
    if has_begun {
        remark(ui, &scene.words.get("table-key"));
    }
}

fn paint(ui: &Ui, scene: &Scene, standing: &Standing, place: Rect, is_striped: bool) {
    let Standing { entrant, name, points, buchholz, sonneborn_berger, wins, .. } = standing;
    let look = Look::of(ui);
    let is_out = scene.tournament.entrant(*entrant).is_some_and(|it| it.removed);
    let (fill, ink) = if scene.you() == Some(*entrant) {
        (Some(look.chosen), look.on_chosen)
    } else {
        (is_striped.then_some(look.raised), if is_out { look.soft_text } else { look.text })
    };
    if let Some(fill) = fill {
        ui.painter().rect_filled(place, 6.0, fill);
    }
    let spoken = if scene.tournament.rounds().is_empty() {
        let font = bold((0.6 * place.height()).max(13.0));
        Text::new(name, font, ink).one_line().flush_left().paint(ui, place.shrink2(vec2(GAP, 0.0)));
        name.clone()
    } else {
        let [points, buchholz, sonneborn] =
            [points, buchholz, sonneborn_berger].map(|it| it.to_string());
        let number = standing.place.to_string();
        let spoken = say!(
            scene.words,
            "table-spoken",
            place = &number,
            name = name,
            points = standing.points.as_number(),
            buchholz = &buchholz,
            sonneborn = &sonneborn,
            wins = wins
        );
        let texts = [number, name.clone(), points, buchholz, sonneborn, wins.to_string()];
        cells(ui, place, texts, |column| matches!(column, 1 | 2), ink);
        spoken
    };
    let response = ui.interact(place, ui.id().with(entrant), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
}

fn cells(ui: &Ui, line: Rect, texts: [String; 6], is_strong: impl Fn(usize) -> bool, ink: Color32) {
    let (mut left, mut plain) = (line.left(), Look::of(ui).font(Type::Small));
    plain.size = plain.size.min(0.72 * line.height());
    for (column, (text, share)) in texts.into_iter().zip(SHARES).enumerate() {
        let cell = Rect::from_x_y_ranges(left..=left + share * line.width(), line.y_range());
        let font = if is_strong(column) {
            bold((0.5 * line.height()).max(plain.size))
        } else {
            plain.clone()
        };
        let text = Text::new(text, font, ink);
        let text =
            if line.height() < 2.0 * Look::of(ui).least_line() { text.one_line() } else { text };
        if column == 1 { text.flush_left() } else { text }.paint(ui, cell.shrink2(vec2(1.0, 0.0)));
        left = cell.right();
    }
}
