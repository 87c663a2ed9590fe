//! Today's puzzle, and the ladder as rows of numbers.

use bevy_egui::egui::{Rect, Ui, vec2};
use mancala_coach::Puzzle;
use web_time::SystemTime;

use super::practice::{daily_key, goal};
use super::{Screen, Task, open, rules, title};
use crate::ui::{Button, GAP, Icon, Look, Row, Stage, TOUCH, heading, remark};
use crate::words::say;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

pub fn show(mut stage: Stage) {
    let rules = rules(&stage);
    stage.page(&title(&stage, "puzzles-title"), |ui, stage| {
        daily(ui, stage);
        let ladder: Vec<_> = Puzzle::ladder(rules).into_iter().enumerate().collect();
        let solved =
            |(_, puzzle): &(usize, Puzzle)| stage.table.progress.puzzles.contains(&puzzle.id);
        let solved: Vec<bool> = ladder.iter().map(solved).collect();
        let count = solved.iter().filter(|&&solved| solved).count();
        remark(ui, &say!(stage.words, "puzzles-solved", solved = count, count = ladder.len()));
        if rules != rules.standard() {
            remark(ui, &stage.words.get("learn-standard-rules"));
        }
        for level in ladder.chunk_by(|(_, a), (_, b)| a.difficulty == b.difficulty) {
            heading(ui, &say!(stage.words, "puzzles-level", level = level[0].1.difficulty));
            let indices: Vec<_> = level.iter().map(|&(index, _)| index).collect();
            if let Some(index) = tiles(ui, stage, &indices, &solved) {
                open(stage, Screen::Practice(Task::Rung(index)));
            }
        }
    });
}

/// Days since 1970, by the clock at Greenwich, so that everyone has the same puzzle at once.
fn today() -> u32 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (elapsed.as_secs() / SECONDS_A_DAY) as u32
}

fn daily(ui: &mut Ui, stage: &mut Stage) {
    let day = today();
    let Some(puzzle) = Puzzle::daily(rules(stage), day) else {
        return;
    };
    let (detail, icon) = if stage.table.progress.puzzles.contains(&daily_key(&puzzle, day)) {
        (stage.words.get("puzzle-daily-solved"), Icon::Tick)
    } else {
        (goal(&stage.words, puzzle.goal), Icon::Forward)
    };
    let row = Row::new(stage.words.get("puzzle-daily")).detail(detail);
    if row.marked(ui, icon) {
        open(stage, Screen::Practice(Task::Daily(day)));
    }
}

/// A button for each of `indices`, and the one that was pressed. The first unsolved stands out.
fn tiles(ui: &mut Ui, stage: &Stage, indices: &[usize], solved: &[bool]) -> Option<usize> {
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
                Button::symbol(Icon::Tick, say!(stage.words, "puzzle-solved", number = index + 1))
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
