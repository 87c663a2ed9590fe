//! The ladder as a winding path, with three stars to earn from each animal.

use bevy_egui::egui::{Pos2, Rect, Shape, Ui, Vec2, pos2, vec2};
use mancala_rules::Level;
use mancala_save::Tally;

use crate::animals::{self, Mood};
use crate::i18n::{Words, say};
use crate::widgets::{Button, GAP, Icon, Look, Text, Type};

const FACE: f32 = 60.0;
const STAR: f32 = 18.0;
/// The wins without Hint or Undo that earn the third star.
const MASTERY: u32 = 3;

fn stars(tallies: &[Tally], level: Level) -> u8 {
    let Some(tally) = tallies.iter().find(|it| it.opponent().level() == Some(level)) else {
        return 0;
    };
    let earned = [tally.score.wins > 0, tally.unaided_wins() > 0, tally.unaided_wins() >= MASTERY];
    earned.into_iter().map(u8::from).sum()
}

/// Adds it to a page. Returns the animal that was pressed.
pub fn show(ui: &mut Ui, words: &Words, tallies: &[Tally]) -> Option<Level> {
    let (look, width) = (Look::of(ui), ui.available_width());
    let name = |level| {
        Text::new(animals::name(words, level), look.font(Type::Small), look.text).one_line()
    };
    let widest = Level::all().map(|level| name(level).least_width(ui)).fold(FACE + GAP, f32::max);
    let columns = ((width / (widest + GAP)) as usize).clamp(1, 5);
    let line = 1.4 * look.font(Type::Small).size;
    let cell = vec2(width / columns as f32, FACE + STAR + line + 1.5 * GAP);
    let rows = Level::all().count().div_ceil(columns);
    let (_, room) = ui.allocate_space(vec2(width, cell.y * rows as f32));
    let stop = |level: Level| {
        let index = usize::from(level.number() - 1);
        let (row, along) = (index / columns, index % columns);
        let column = if row % 2 == 0 { along } else { columns - 1 - along };
        room.min + vec2((column as f32 + 0.5) * cell.x, row as f32 * cell.y + FACE / 2.0 + 2.0)
    };
    for (from, to) in Level::all().zip(Level::all().skip(1)) {
        let colour =
            if stars(tallies, from) > 0 { look.accent } else { look.soft_text.gamma_multiply(0.5) };
        ui.painter().extend(Shape::dotted_line(&way(stop(from), stop(to), room), colour, 7.0, 2.0));
    }
    let next = Level::all().find(|&level| stars(tallies, level) == 0);
    let mut picked = None;
    for level in Level::all() {
        let (face, stars) =
            (Rect::from_center_size(stop(level), Vec2::splat(FACE)), stars(tallies, level));
        let label = say!(words, "ladder-stars", name = animals::name(words, level), stars = stars);
        if Button::symbol(Icon::Star, label).put(ui, face) {
            picked = Some(level);
        }
        animals::paint(ui, face, level, if stars > 0 { Mood::Pleased } else { Mood::Calm });
        if next == Some(level) {
            ui.painter().circle_stroke(face.center(), FACE / 2.0, (3.0, look.accent));
        }
        for nth in 0..3 {
            let at = face.center_bottom() + vec2(f32::from(nth) - 1.0, 0.6) * STAR;
            let (size, colour) = if nth < stars {
                (STAR, look.accent_text)
            } else {
                (0.6 * STAR, look.soft_text.gamma_multiply(0.35))
            };
            Icon::Star.paint(ui.painter(), at, size, colour);
        }
        let under = face.center_bottom() + vec2(0.0, 1.1 * STAR + line / 2.0);
        name(level).paint(ui, Rect::from_center_size(under, vec2(cell.x - GAP, line)));
    }
    picked
}

/// From one face to the next. On the way down it bends outwards, round the name between them.
fn way(from: Pos2, to: Pos2, room: Rect) -> Vec<Pos2> {
    if from.y == to.y {
        return vec![from, to];
    }
    let edge = if from.x < room.center().x { room.left() + 2.0 } else { room.right() - 2.0 };
    let bend = |step: u8| {
        let (sin, cos) = (f32::from(step) / 24.0 * std::f32::consts::PI).sin_cos();
        pos2(
            from.x + (edge - from.x) * sin.max(0.0).powf(0.4),
            from.y + (to.y - from.y) * (1.0 - cos) / 2.0,
        )
    };
    (0..=24).map(bend).collect()
}
