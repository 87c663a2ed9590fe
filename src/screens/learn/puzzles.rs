//! Today's puzzle, and the ladder as rows of numbers.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};
use mancala_coach::Puzzle;

use crate::game::CurrentGame;
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::roster::Learning;
use crate::screens::parts::teaching::{self, Daily, Solved, title, week};
use crate::screens::parts::{AddScreen, OpenScreen, Task};
use crate::widgets::{Button, Canvas, GAP, Icon, Look, Row, TOUCH, empty_page, heading, remark};

pub fn plugin(app: &mut App) {
    app.add_plugins(teaching::plugin)
        .add_systems(OnEnter(Screen::Puzzles), enter)
        .add_screen(Screen::Puzzles, show);
}

#[derive(Component, Deref)]
struct Ladder(Vec<Puzzle>);

fn enter(current: Res<CurrentGame>, mut commands: Commands) {
    commands.spawn((Ladder(Puzzle::ladder(current.game.rules())), DespawnOnExit(Screen::Puzzles)));
}

fn show(
    canvas: Canvas,
    ladder: Single<&Ladder>,
    current: Res<CurrentGame>,
    learning: Learning,
    daily: Res<Daily>,
) {
    let words = canvas.words();
    let rules = current.game.rules();
    canvas.page(&title(words, rules, "puzzles-title"), |ui| {
        if ladder.is_empty() {
            if empty_page(ui, Icon::Puzzle, &words.get("puzzles-none"), words.get("rules")) {
                canvas.send(Navigate::Replace(Screen::Rules));
            }
            return;
        }
        let row = Row::new(words.get("puzzle-daily")).detail(daily.summary(words, &learning));
        if row.marked(ui, badge(daily.solved(&learning)).unwrap_or(Icon::Forward)) {
            canvas.send(OpenScreen::Practice(Task::Daily(daily.day)));
        }
        week::show(ui, words, &learning, daily.day);
        let solved = Vec::from_iter(ladder.iter().map(|it| Solved::of(&learning, &it.id)));
        remark(ui, &tally(words, &solved));
        if rules != rules.standard() {
            remark(ui, &words.get("learn-standard-rules"));
        }
        let rungs = Vec::from_iter(0..ladder.len());
        for level in rungs.chunk_by(|&a, &b| ladder[a].difficulty == ladder[b].difficulty) {
            heading(ui, &say!(words, "puzzles-level", level = ladder[level[0]].difficulty));
            tiles(ui, &canvas, level, &solved);
        }
    });
}

fn badge(solved: Solved) -> Option<Icon> {
    match solved {
        Solved::Not => None,
        Solved::WithHint => Some(Icon::Bulb),
        Solved::Unaided => Some(Icon::Tick),
    }
}

/// How far the player has come, and what to do next.
fn tally(words: &Words, ladder: &[Solved]) -> String {
    let count = |wanted| ladder.iter().filter(|&&solved| solved == wanted).count();
    let (left, hinted) = (count(Solved::Not), count(Solved::WithHint));
    let solved = say!(words, "puzzles-solved", solved = ladder.len() - left, count = ladder.len());
    let next = match (left, hinted) {
        (_, 1..) => say!(words, "puzzles-hinted", hinted = hinted),
        (0, _) => words.get("puzzles-all"),
        _ if left == ladder.len() => words.get("puzzles-begin"),
        _ => return solved,
    };
    format!("{solved}. {next}")
}

/// A button for each of `indices`. The first unsolved stands out.
fn tiles(ui: &mut Ui, canvas: &Canvas, indices: &[usize], solved: &[Solved]) {
    let (width, least) = (ui.available_width(), TOUCH * Look::of(ui).text_scale.sqrt());
    let fits = |columns: &usize| (width + GAP) / *columns as f32 - GAP >= least;
    let columns = [6, 4, 3].into_iter().find(fits).unwrap_or(2);
    let size = vec2((width + GAP) / columns as f32 - GAP, least);
    let next = solved.iter().position(|&solved| solved == Solved::Not);

    for row in indices.chunks(columns) {
        let (_, band) = ui.allocate_space(vec2(width, size.y));
        for (column, &index) in row.iter().enumerate() {
            let number = index + 1;
            let button = match badge(solved[index]) {
                None => Button::new(number.to_string()).primary(next == Some(index)),
                Some(icon) => {
                    let hinted = solved[index] == Solved::WithHint;
                    let label = if hinted { "puzzle-hinted" } else { "puzzle-solved" };
                    Button::symbol(icon, say!(canvas.words(), label, number = number))
                }
            };
            let corner = band.min + vec2(column as f32 * (size.x + GAP), 0.0);
            if button.put(ui, Rect::from_min_size(corner, size)) {
                canvas.send(OpenScreen::Practice(Task::Rung(index)));
            }
        }
    }
}
