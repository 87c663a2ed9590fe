//! The screen of a lesson, a tip or a puzzle: a few words, a board to play on, and what comes next.

mod assignment;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Key, Rect, Ui, vec2};
use mancala_coach::Standing;
use mancala_engine::{Game, Pit, Side};
use mancala_save::{Opponent, Sitting};

use self::assignment::Assignment;
pub use self::assignment::{Task, daily_key, goal};
use super::{Screen, learner, open, shown, split_off_bar};
use crate::board::{BoardView, Offer};
use crate::table::Intent;
use crate::ui::{
    Button, GAP, Look, Stage, TOUCH, Text, Type, announce, button_row, key_pressed, scroll,
};
use crate::words::{Words, say};

const WIDEST: f32 = 1000.0;
const WIDEST_TEXT: f32 = 720.0;
/// In a window at least this wide and tall, the words grow to keep up with the board.
const ROOMY: f32 = 600.0;
/// Room for six pits of a finger's width and two stores. A longer row squeezes into it, since a
/// board that must be scrolled is worse than slightly narrower pits.
const BOARD_LENGTH: f32 = 8.4 * TOUCH;

pub struct Practice {
    assignment: Assignment,
    attempt: Game,
    view: BoardView,
    hinted: bool,
    /// What was said in the last frame. New words are scrolled into view.
    said: String,
}

#[derive(Clone, Copy)]
enum Action {
    Hint,
    Retry,
    PlayOn,
    Next(Task),
    Leave,
    Play,
}

pub fn show(mut stage: Stage, mut kept: Local<Option<Practice>>) {
    let Some(Screen::Practice(task)) = shown(&stage) else {
        *kept = None;
        return;
    };
    if kept.as_ref().is_none_or(|old| old.assignment.task != task) {
        // The board is handed on, so that its stones walk to the next position.
        let view = kept.take().map(|old| old.view);
        *kept = Assignment::new(&stage, task).map(|assignment| Practice::new(assignment, view));
    }
    match &mut *kept {
        Some(practice) => practice.show(&mut stage),
        None => stage.screens.back(),
    }
}

impl Practice {
    fn new(assignment: Assignment, view: Option<BoardView>) -> Practice {
        let attempt = Game::new(*assignment.exercise.position());
        Practice {
            view: view.unwrap_or_else(|| BoardView::new(&attempt)),
            assignment,
            attempt,
            hinted: false,
            said: String::new(),
        }
    }

    /// The verdict waits until the stones have landed.
    fn standing(&self) -> Standing {
        if self.view.is_resting_on(&self.attempt) {
            self.assignment.exercise.judge(&self.attempt)
        } else {
            Standing::Open
        }
    }

    fn show(&mut self, stage: &mut Stage) {
        let (mut ui, body) = stage.titled(&self.assignment.title, WIDEST);
        let (body, bar) = split_off_bar(&ui, body);
        self.view.follow(&self.attempt);
        // All fits without scrolling, unless the text is large and the window small.
        scroll(&mut ui, body.expand2(vec2(0.0, GAP / 2.0)), |ui| {
            let spare = body.height() - 3.0 * GAP - self.speak(ui, &stage.words);
            self.board(ui, stage, spare);
        });
        let pressed = button_row(&ui, bar, self.buttons(&stage.words));
        let hint = key_pressed(&ui, Key::H).then_some(Action::Hint);
        let retry = key_pressed(&ui, Key::U).then_some(Action::Retry);
        if let Some(action) = pressed.or(hint).or(retry) {
            self.act(stage, action);
            ui.ctx().request_repaint();
        }
    }

    /// Shows the words for this moment, in room enough for any, and returns its height.
    fn speak(&mut self, ui: &mut Ui, words: &Words) -> f32 {
        let (look, assignment) = (Look::of(ui), &self.assignment);
        let mut font = look.font(Type::Body);
        if ui.ctx().content_rect().size().min_elem() >= ROOMY {
            font.size = look.font(Type::Headline).size;
        }
        let text = |text: &str, colour| Text::new(text, font.clone(), colour);
        let regret = assignment.regret(words, &self.attempt);
        let room = vec2(ui.available_width().min(WIDEST_TEXT * look.text_scale), f32::INFINITY);
        let height = [assignment.prompt.as_str(), &assignment.praise, &regret, "\n"]
            .map(|words| text(words, look.text).size_within(ui, room).y)
            .into_iter()
            .fold(0.0, f32::max);
        let (saying, colour) = match self.standing() {
            Standing::Open => {
                (self.view.answer(words).unwrap_or_else(|| assignment.prompt.clone()), look.text)
            }
            Standing::Solved => (assignment.praise.clone(), look.accent_text),
            Standing::Missed => (regret, look.text),
        };
        let (_, band) = ui.allocate_space(vec2(ui.available_width(), height));
        text(&saying, colour)
            .paint(ui, Rect::from_center_size(band.center(), vec2(room.x, height)));
        announce(ui, "saying", &saying);
        if self.said != saying {
            ui.scroll_to_rect(band.expand(2.0 * GAP), Some(Align::TOP));
            self.said = saying;
        }
        height
    }

    fn board(&mut self, ui: &mut Ui, stage: &mut Stage, spare: f32) {
        let width = ui.available_width();
        let least = if width < BOARD_LENGTH { BOARD_LENGTH } else { 3.0 * TOUCH };
        let (_, area) = ui.allocate_space(vec2(width, spare.max(least)));

        let (players, exercise) = (learner(&stage.words), &self.assignment.exercise);
        let open = exercise.judge(&self.attempt) == Standing::Open;
        let offer = Offer {
            players: &players,
            open,
            hint: exercise.next_move(self.attempt.moves()).filter(|_| self.hinted),
            numbered: open && !self.view.is_busy() && (self.hinted || self.names_pits()),
        };
        let was_busy = self.view.is_busy();
        let chosen = self.view.show(ui, stage, area, &offer);
        if was_busy {
            // The words and buttons follow the board, even when its last frame has been drawn.
            ui.ctx().request_repaint();
        }
        self.view.announce_move(ui, &stage.words, &players);
        if let Some(pit) = offer.hint {
            announce(ui, "hint", &say!(stage.words, "hint-pit", pit = pit.number()));
        }
        if chosen.is_some() || focus_entered(ui, area) {
            ui.scroll_to_rect(area, None);
        }
        if let Some(pit) = chosen {
            self.play(stage, pit);
            ui.ctx().request_repaint();
        }
    }

    /// Whether the words speak of pits by their numbers, as a tip about an opening does.
    fn names_pits(&self) -> bool {
        matches!(self.assignment.task, Task::Tip(_))
            && self.assignment.prompt.contains(char::is_numeric)
    }

    fn play(&mut self, stage: &mut Stage, pit: Pit) {
        self.hinted = false;
        let played = self.attempt.play(pit).is_ok();
        if played && self.assignment.exercise.judge(&self.attempt) == Standing::Solved {
            let mut progress = stage.table.progress.clone();
            self.assignment.mark_done(&mut progress);
            stage.intend(Intent::Learnt(progress));
        }
    }

    fn buttons(&self, words: &Words) -> Vec<(Button, Action)> {
        let button = |id| Button::new(words.get(id));
        let hint = (button("hint").primary(self.hinted), Action::Hint);
        let in_tutorial = matches!(self.assignment.task, Task::Lesson(_));
        let onward = match self.assignment.next {
            Some(task) => (button("practice-next").default_action(), Action::Next(task)),
            None if in_tutorial => (button("practice-play").default_action(), Action::Play),
            None => (button("practice-done").default_action(), Action::Leave),
        };
        match self.standing() {
            Standing::Open => {
                let begun = !self.attempt.moves().is_empty();
                vec![(button("practice-restart").enabled(begun), Action::Retry), hint]
            }
            Standing::Missed => {
                vec![hint, (button("practice-retry").default_action(), Action::Retry)]
            }
            Standing::Solved if in_tutorial || self.attempt.position().turn().is_none() => {
                vec![(button("practice-restart"), Action::Retry), onward]
            }
            Standing::Solved => vec![(button("practice-play-on"), Action::PlayOn), onward],
        }
    }

    fn act(&mut self, stage: &mut Stage, action: Action) {
        match action {
            Action::Hint => {
                // Back to the last move that was on the right track.
                let (exercise, moves) = (&self.assignment.exercise, self.attempt.moves());
                let right =
                    (0..=moves.len()).rfind(|&kept| exercise.next_move(&moves[..kept]).is_some());
                self.attempt.truncate(right.unwrap_or(0));
                self.hinted = true;
            }
            Action::Retry => {
                self.attempt.truncate(0);
                self.hinted = false;
            }
            Action::PlayOn => {
                let opponent = Opponent::Computer(stage.table.level);
                let sitting = Sitting::new(self.attempt.clone(), Side::South, opponent);
                stage.intend(Intent::Seat(sitting.into()));
                stage.screens.home();
            }
            Action::Next(task) => {
                stage.screens.back();
                open(stage, Screen::Practice(task));
            }
            Action::Leave => stage.screens.back(),
            Action::Play => stage.screens.home(),
        }
    }
}

fn focus_entered(ui: &Ui, area: Rect) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    let focused = focused.and_then(|id| ui.ctx().read_response(id));
    focused.is_some_and(|it| it.gained_focus() && area.expand(1.0).contains_rect(it.rect))
}
