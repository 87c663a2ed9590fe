//! Today's puzzle, and the ladder as rows of numbers.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};
use mancala_coach::Puzzle;
use web_time::SystemTime;

use super::parts::teaching::{daily_key, goal, title};
use super::parts::{AddScreen, Link, Task};
use crate::flow::Flow;
use crate::game::CurrentGame;
use crate::i18n::{Words, say};
use crate::navigation::Screen;
use crate::platform::Alarm;
use crate::settings::Learning;
use crate::widgets::{Button, Canvas, GAP, Icon, Look, Row, TOUCH, heading, remark};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Puzzles), enter)
        .add_systems(Update, turn_of_the_day.in_set(Flow::Present))
        .add_screen(Screen::Puzzles, show);
}

#[derive(Component)]
struct Page {
    ladder: Vec<Puzzle>,
    /// Days since 1970, by the clock at Greenwich, so that everyone has the same puzzle at once.
    day: u32,
    daily: Option<Puzzle>,
    _midnight: Alarm,
}

/// The day, and the time that is left of it.
fn today() -> (u32, Duration) {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    ((seconds / SECONDS_A_DAY) as u32, Duration::from_secs(SECONDS_A_DAY - seconds % SECONDS_A_DAY))
}

impl Page {
    fn new(current: &CurrentGame) -> Page {
        let (rules, (day, left)) = (current.game.rules(), today());
        let (ladder, daily) = (Puzzle::ladder(rules), Puzzle::daily(rules, day));
        Page { ladder, day, daily, _midnight: Alarm::after(left) }
    }
}

fn enter(current: Res<CurrentGame>, mut commands: Commands) {
    commands.spawn((Page::new(&current), DespawnOnExit(Screen::Puzzles)));
}

fn turn_of_the_day(current: Res<CurrentGame>, mut page: Single<&mut Page>) {
    if page.day != today().0 {
        **page = Page::new(&current);
    }
}

fn show(
    (mut canvas, words, page): (Canvas, Res<Words>, Single<&Page>),
    (current, learning): (Res<CurrentGame>, Res<Learning>),
    mut links: MessageWriter<Link>,
) {
    let (rules, ladder) = (current.game.rules(), &page.ladder);
    canvas.page(&title(&words, rules, "puzzles-title"), |ui| {
        if let Some(puzzle) = &page.daily {
            let (detail, icon) = match learning.puzzles.contains(&daily_key(puzzle, page.day)) {
                true => (words.get("puzzle-daily-solved"), Icon::Tick),
                false => (goal(&words, puzzle.goal), Icon::Forward),
            };
            if Row::new(words.get("puzzle-daily")).detail(detail).marked(ui, icon) {
                links.write(Link::Practice(Task::Daily(page.day)));
            }
        }
        let solved = Vec::from_iter(ladder.iter().map(|it| learning.puzzles.contains(&it.id)));
        let count = solved.iter().filter(|&&solved| solved).count();
        remark(ui, &say!(words, "puzzles-solved", solved = count, count = ladder.len()));
        if rules != rules.standard() {
            remark(ui, &words.get("learn-standard-rules"));
        }
        let rungs = Vec::from_iter(0..ladder.len());
        for level in rungs.chunk_by(|&a, &b| ladder[a].difficulty == ladder[b].difficulty) {
            heading(ui, &say!(words, "puzzles-level", level = ladder[level[0]].difficulty));
            let picked = tiles(ui, &words, level, &solved);
            links.write_batch(picked.map(|index| Link::Practice(Task::Rung(index))));
        }
    });
}

/// A button for each of `indices`, and the one that was pressed. The first unsolved stands out.
fn tiles(ui: &mut Ui, words: &Words, indices: &[usize], solved: &[bool]) -> Option<usize> {
    let (width, least) = (ui.available_width(), TOUCH * Look::of(ui).text_scale.sqrt());
    let fits = |columns: &usize| (width + GAP) / *columns as f32 - GAP >= least;
    let columns = [6, 4, 3].into_iter().find(fits).unwrap_or(2);
    let size = vec2((width + GAP) / columns as f32 - GAP, least);
    let next = solved.iter().position(|&solved| !solved);
    let mut pressed = None;
    for row in indices.chunks(columns) {
        let (_, band) = ui.allocate_space(vec2(width, size.y));
        for (column, &index) in row.iter().enumerate() {
            let button = if solved[index] {
                Button::symbol(Icon::Tick, say!(words, "puzzle-solved", number = index + 1))
            } else {
                Button::new((index + 1).to_string()).primary(next == Some(index))
            };
            let corner = band.min + vec2(column as f32 * (size.x + GAP), 0.0);
            if button.put(ui, Rect::from_min_size(corner, size)) {
                pressed = Some(index);
            }
        }
    }
    pressed
}
