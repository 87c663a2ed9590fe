//! Rules, lessons, tips, puzzles and reviews. All but the review are about the game on the table.

mod practice;
mod puzzles;
mod records;
mod review;
mod rules;
mod tips;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, UiBuilder, vec2};
use mancala_coach::{Guide, Reason};
use mancala_engine::{Game, Position, Rules, Side};

use self::practice::Task;
use self::review::Subject;
use crate::board::{BoardView, Offer, Players};
use crate::screens::{self, AddScreen};
use crate::ui::{GAP, Layer, Look, Row, Stage, TOUCH};
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Rules,
    Tips,
    Puzzles,
    Practice(Task),
    Finished,
    OpenRecord,
    Review(Arc<Subject>),
}

pub fn plugin(app: &mut App) {
    let learn = screens::Screen::Learn;
    app.add_screen(learn(Screen::Tips), tips::show)
        .add_screen(learn(Screen::Puzzles), puzzles::show)
        .add_screen(learn(Screen::Finished), records::show_finished)
        .add_screen(learn(Screen::OpenRecord), records::show_open)
        // These run under every screen, so that they can let go of their boards and jobs.
        .add_systems(
            EguiPrimaryContextPass,
            (rules::show, practice::show, review::show, records::receive).in_set(Layer::Screen),
        );
}

/// The menu's entries for learning.
pub fn learning_entries(ui: &mut Ui, stage: &mut Stage) {
    if Row::new(stage.words.get("tutorial")).link(ui) {
        open_tutorial(stage);
    }
    link(ui, stage, "rules", Screen::Rules);
    link(ui, stage, "tips", Screen::Tips);
    link(ui, stage, "puzzles", Screen::Puzzles);
}

/// The menu's entries for finished games and records.
pub fn record_entries(ui: &mut Ui, stage: &mut Stage) {
    link(ui, stage, "finished", Screen::Finished);
    link(ui, stage, "open-record", Screen::OpenRecord);
}

/// Carries on from the first lesson that is not done, or else starts again.
pub fn open_tutorial(stage: &mut Stage) {
    let (lessons, done) = (Guide::of(rules(stage)).tutorial, &stage.table.progress.lessons);
    let next = lessons.iter().position(|lesson| !done.contains(lesson.id));
    open(stage, Screen::Practice(Task::Lesson(next.unwrap_or(0))));
}

pub fn open_review(stage: &mut Stage, game: &Game, players: &Players) {
    let subject = Subject::played(game, players, &stage.words);
    open(stage, Screen::Review(subject.into()));
}

fn open(stage: &mut Stage, screen: Screen) {
    stage.screens.open(screens::Screen::Learn(screen));
}

fn link(ui: &mut Ui, stage: &mut Stage, id: &str, screen: Screen) {
    if Row::new(stage.words.get(id)).link(ui) {
        open(stage, screen);
    }
}

fn shown(stage: &Stage) -> Option<Screen> {
    match stage.screens.shown() {
        screens::Screen::Learn(screen) => Some(screen.clone()),
        _ => None,
    }
}

fn rules(stage: &Stage) -> Rules {
    stage.table.table.game.rules()
}

/// The height of a board that is only looked at, as a share of its width. A longer row has its
/// stores down the middle, which takes more room.
fn shape(position: &Position) -> f32 {
    0.18 + 0.04 * position.board().width() as f32
}

/// A page's title, which names the game.
fn title(stage: &Stage, id: &str) -> String {
    let game = stage.words.of_game(rules(stage), "name");
    say!(stage.words, id, game = game)
}

/// One of the messages of an entry in a [`Guide`]: `part` is empty or such as `-title`.
fn passage(stage: &Stage, id: &str, part: &str) -> String {
    let seeds = Position::start(rules(stage)).board().row(Side::South)[0];
    say!(stage.words, &format!("{id}{part}"), seeds = seeds)
}

/// A reason as a sentence, unless it points at nothing on the board.
fn sentence(words: &Words, reason: Reason) -> Option<String> {
    let why = say!(words, reason.message(), stones = reason.stones());
    (reason != Reason::LongRun).then(|| format!("{why}."))
}

/// The learner always plays South.
fn learner(words: &Words) -> Players {
    Players {
        near: Side::South,
        names: [words.get("you"), words.get("learn-opponent")],
        you: Some(Side::South),
        face_to_face: false,
    }
}

/// Shows a board that is only looked at, so its pits take neither taps nor the focus.
fn exhibit(ui: &mut Ui, stage: &mut Stage, view: &mut BoardView, area: Rect, offer: &Offer) {
    let picture = ui.new_child(UiBuilder::new().max_rect(area).disabled());
    view.show(&picture, stage, area, offer);
}

/// Takes a bar for buttons off the bottom of `body`. Returns what is left, and the bar.
fn split_off_bar(ui: &Ui, body: Rect) -> (Rect, Rect) {
    let scale = Look::of(ui).text_scale;
    let height = TOUCH.max(32.0 * scale);
    let margin = (0.025 * body.size().min_elem()).clamp(GAP, 2.0 * GAP);
    let (rest, bottom) = body.split_top_bottom_at_y(body.bottom() - height - 2.0 * margin);
    let width = (bottom.width() - 3.0 * GAP).min(400.0 * scale);
    (rest, Rect::from_center_size(bottom.center(), vec2(width, height)))
}
