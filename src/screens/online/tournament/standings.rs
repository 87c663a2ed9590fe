//! The standings, or before the first round the list of players.

use bevy_egui::egui::{Color32, FontId, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use mancala_tournament::Standing;

use super::scene::Scene;
use super::wording;
use crate::i18n::say;
use crate::widgets::{GAP, Look, Text, Type, bold, heading, remark};

/// A line's height at the usual text size: the least, and the most.
const LINE: [f32; 2] = [18.0, 38.0];
/// What stands above and under the lines.
const MARGINS: f32 = 110.0;
const NARROWEST: f32 = 230.0;

/// The share of a wide page that is left for the boards.
pub fn share_left(scene: &Scene, page: Rect) -> f32 {
    let needed = scene.tournament.players().count() as f32 * LINE[0] + MARGINS;
    if needed > page.height() { 0.55 } else { 0.6 }
}

/// The measures of a line. A name keeps its size, and the tie-breaks give way to it.
struct Columns {
    strong: FontId,
    plain: FontId,
    /// The width of the place, and of each figure.
    figure: f32,
    /// How many of the figures there is room for.
    figures: usize,
}

/// It takes two columns, and lower lines, to fit a column of this `height`.
pub fn show(ui: &mut Ui, scene: &Scene, height: f32) {
    let (look, words, standings) = (Look::of(ui), scene.words, scene.tournament.standings());
    let (has_begun, Some(leader)) = (!scene.tournament.rounds().is_empty(), standings.first())
    else {
        return;
    };
    heading(ui, &words.get(if has_begun { "table-standings" } else { "table-players" }));
    let (room, width) = (height / look.text_scale - MARGINS, ui.available_width());
    let is_split =
        room < standings.len() as f32 * LINE[0] && width >= 2.0 * NARROWEST * look.text_scale;
    let (parts, head) = (1 + usize::from(is_split), usize::from(has_begun));
    let length = standings.len().div_ceil(parts);
    let line = (room / (length + head) as f32).clamp(LINE[0], LINE[1]) * look.text_scale;
    let (_, whole) = ui.allocate_space(vec2(width, (length + head) as f32 * line));
    let size = vec2((width + GAP) / parts as f32 - GAP, line);
    let columns = Columns::new(ui, size, &standings, has_begun);

    for (part, standings) in standings.chunks(length).enumerate() {
        let place = |row: usize| {
            Rect::from_min_size(
                whole.min + vec2(part as f32 * (size.x + GAP), row as f32 * line),
                size,
            )
        };
        if has_begun {
            let brief = |id: &str| words.get(&format!("{id}-brief"));
            let figures = wording::figures(leader).into_iter().map(|(id, _)| brief(id));
            let name = columns.paint(
                ui,
                place(0),
                brief("table-place"),
                figures,
                look.soft_text,
                &columns.plain,
            );
            Text::new(brief("table-name"), columns.plain.clone(), look.soft_text)
                .one_line()
                .flush_left()
                .paint(ui, name);
        }
        for (row, standing) in standings.iter().enumerate() {
            paint(ui, scene, &columns, standing, place(row + head), row % 2 == 0);
        }
    }
    let mut marks = Vec::from_iter(standings.iter().flat_map(wording::marks));
    marks.sort();
    marks.dedup();
    for [brief, long] in marks {
        remark(ui, &format!("{} = {}", words.get(brief), words.get(long)));
    }
    if has_begun {
        remark(ui, &wording::key(words, &standings));
    }
}

fn paint(
    ui: &Ui,
    scene: &Scene,
    columns: &Columns,
    standing: &Standing,
    line: Rect,
    is_striped: bool,
) {
    let (look, words) = (Look::of(ui), scene.words);
    let response = ui.interact(line, ui.id().with(standing.entrant), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, spoken(scene, standing)));
    if !ui.is_rect_visible(line) {
        return;
    }
    let (fill, ink) = if scene.you() == Some(standing.entrant) {
        (Some(look.chosen), look.on_chosen)
    } else {
        (
            is_striped.then_some(look.raised),
            if standing.has_withdrawn { look.soft_text } else { look.text },
        )
    };
    if let Some(fill) = fill {
        ui.painter().rect_filled(line, 6.0, fill);
    }
    let figures = wording::figures(standing).into_iter().map(|(_, figure)| figure);
    let mut room = match columns.figures {
        0 => line.shrink2(vec2(GAP, 0.0)),
        _ => columns.paint(ui, line, wording::place(standing), figures, ink, &columns.strong),
    };
    let marks = Vec::from_iter(wording::marks(standing).map(|[brief, _]| words.get(brief)));
    if !marks.is_empty() {
        let marks = Text::new(marks.join(" "), columns.plain.clone(), ink).one_line();
        let place = room.with_min_x(room.right() - marks.width(ui) - GAP / 2.0);
        marks.paint(ui, place);
        room.max.x = place.left();
    }
    let name = Text::new(&standing.name, columns.strong.clone(), ink).flush_left();
    if line.height() < 2.0 * look.least_line() { name.one_line() } else { name }.paint(ui, room);
}

fn spoken(&Scene { words, tournament, .. }: &Scene, standing: &Standing) -> String {
    if tournament.rounds().is_empty() {
        return standing.name.clone();
    }
    let figures = say!(
        words,
        "table-spoken",
        place = wording::place(standing),
        name = &standing.name,
        points = f64::from(standing.points),
        buchholz = standing.buchholz.to_string(),
        sonneborn = standing.sonneborn_berger.to_string(),
        wins = standing.wins
    );
    let sets = standing.sets.map(|sets| format!("{} {sets}", words.get("table-sets")));
    let marks = wording::marks(standing).map(|[_, long]| words.get(long));
    Vec::from_iter([figures].into_iter().chain(sets).chain(marks)).join(", ")
}

impl Columns {
    fn new(ui: &Ui, line: Vec2, standings: &[Standing], has_begun: bool) -> Columns {
        let (look, mut plain) = (Look::of(ui), Look::of(ui).font(Type::Small));
        plain.size = plain.size.min(0.72 * line.y);
        let strong = bold((0.5 * line.y).max(plain.size));
        let figure = 2.35 * plain.size.max(look.least_size());
        let longest = standings.iter().map(|it| &it.name).max_by_key(|name| name.chars().count());
        let name = longest.map_or(0.0, |name| Text::new(name, strong.clone(), look.text).width(ui));
        // On a tall line a name may wrap.
        let name = if line.y < 2.0 * look.least_line() { name } else { 0.55 * name };
        let most =
            standings.first().filter(|_| has_begun).map_or(0, |it| wording::figures(it).len());
        let fitting = ((line.x - name.max(2.0 * figure) - GAP) / figure) as usize;
        Columns { strong, plain, figure, figures: fitting.saturating_sub(1).max(1).min(most) }
    }

    /// Paints a place and figures, the first of which in `points`. Returns the room between them.
    fn paint(
        &self,
        ui: &Ui,
        line: Rect,
        place: String,
        figures: impl Iterator<Item = String>,
        ink: Color32,
        points: &FontId,
    ) -> Rect {
        let cell = |left: f32| Rect::from_x_y_ranges(left..=left + self.figure, line.y_range());
        Text::new(place, self.plain.clone(), ink).one_line().paint(ui, cell(line.left()));
        let start = line.right() - self.figures as f32 * self.figure;
        for (index, figure) in figures.take(self.figures).enumerate() {
            let font = if index == 0 { points } else { &self.plain };
            Text::new(figure, font.clone(), ink)
                .one_line()
                .paint(ui, cell(start + index as f32 * self.figure));
        }
        Rect::from_x_y_ranges(line.left() + self.figure..=start, line.y_range())
    }
}
