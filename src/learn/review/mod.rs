//! The review: a board to step through, a graph of who was ahead, and notes on the moves.

mod graph;
mod notes;
mod subject;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Rect, Ui, vec2};
use mancala_coach::{Review, Reviewer};
use mancala_engine::Game;
use mancala_save::{Opponent, Sitting};

pub use self::subject::Subject;
use super::{Screen, exhibit, shape, shown, split_off_bar};
use crate::board::{BoardView, Offer, Players};
use crate::job::Job;
use crate::platform::PlatformRequest;
use crate::table::Intent;
use crate::ui::{Button, GAP, Icon, Look, Stage, TOUCH, button_row, key_pressed, scroll};

const WIDEST: f32 = 1180.0;

pub struct Session {
    subject: Arc<Subject>,
    review: Review,
    /// Hands the reviewer back after each verdict.
    job: Option<Job<Reviewer>>,
    view: BoardView,
    /// The moves that the board has sown since it last leapt.
    on_board: Game,
    /// How many moves have been played on the board.
    step: usize,
    /// The step that the notes were last scrolled to.
    noted: usize,
    copied: bool,
}

#[derive(Clone, Copy)]
enum Action {
    GoTo(usize),
    PlayOn,
    Copy,
    Save,
}

pub fn show(
    mut stage: Stage,
    mut kept: Local<Option<Session>>,
    mut errands: MessageWriter<PlatformRequest>,
) {
    let Some(Screen::Review(subject)) = shown(&stage) else {
        *kept = None;
        return;
    };
    kept.take_if(|old| !Arc::ptr_eq(&old.subject, &subject));
    let session = kept.get_or_insert_with(|| Session::new(subject));
    session.collect();
    if let Some(action) = session.show(&mut stage) {
        errands.write_batch(session.act(&mut stage, action));
        stage.context().request_repaint();
    }
}

fn until_next_verdict(reviewer: Reviewer) -> Option<Job<Reviewer>> {
    let mut reviewer = Some(reviewer).filter(|it| !it.review().is_complete());
    (reviewer.is_some()).then(|| Job::spawn(move || reviewer.take_if(Reviewer::think)))
}

impl Session {
    fn new(subject: Arc<Subject>) -> Session {
        let game = &subject.record.game;
        let reviewer = Reviewer::new(game.clone());
        Session {
            review: reviewer.review().clone(),
            job: until_next_verdict(reviewer),
            view: BoardView::new(&Game::new(*game.start())),
            on_board: Game::new(*game.start()),
            subject,
            step: 0,
            noted: 0,
            copied: false,
        }
    }

    fn collect(&mut self) {
        if let Some(reviewer) = self.job.as_mut().and_then(Job::take) {
            self.review = reviewer.review().clone();
            self.job = until_next_verdict(reviewer);
        }
    }

    fn last_step(&self) -> usize {
        self.review.game().moves().len()
    }

    fn show(&mut self, stage: &mut Stage) -> Option<Action> {
        let (mut ui, body) = stage.titled(&stage.words.get("review-title"), WIDEST);
        let (frame, players) = (
            Frame::new(&ui, body, shape(self.on_board.start())),
            self.subject.players(&stage.words),
        );
        self.board(&mut ui, stage, frame.board, &players);
        let picked = graph::show(&ui, &stage.words, frame.graph, &self.review, &players, self.step);
        let pressed = button_row(&ui, frame.bar, self.buttons(stage));

        let mut noted = None;
        scroll(&mut ui, frame.notes, |ui| noted = self.notes(ui, &stage.words, &players));
        let stepped = picked.or(self.keyed_step(&ui)).map(Action::GoTo);
        stepped.or(pressed).or(noted)
    }

    fn board(&mut self, ui: &mut Ui, stage: &mut Stage, area: Rect, players: &Players) {
        let offer = Offer {
            players,
            open: false,
            hint: self.review.verdict(self.step).map(|verdict| verdict.best),
            numbered: !self.view.is_busy(),
        };
        exhibit(ui, stage, &mut self.view, area, &offer);
    }

    fn buttons(&self, stage: &Stage) -> Vec<(Button, Action)> {
        let (words, step) = (&stage.words, self.step);
        let unfinished = self.review.game().positions()[step].turn().is_some();
        // The arrows stay enabled at either end, so that they keep the focus.
        vec![
            (
                Button::symbol(Icon::Back, words.get("review-previous")),
                Action::GoTo(step.saturating_sub(1)),
            ),
            (Button::new(words.get("review-play-on")).enabled(unfinished), Action::PlayOn),
            (Button::symbol(Icon::Forward, words.get("review-next")), Action::GoTo(step + 1)),
        ]
    }

    /// Arrows move the focus while a button has it.
    fn keyed_step(&self, ui: &Ui) -> Option<usize> {
        let free = ui.memory(|memory| memory.focused().is_none_or(|id| id == graph::id(ui)));
        let keys = [
            (Key::ArrowLeft, self.step.saturating_sub(1)),
            (Key::ArrowRight, self.step + 1),
            (Key::Home, 0),
            (Key::End, self.last_step()),
        ];
        let pressed = keys.into_iter().find(|&(key, _)| free && key_pressed(ui, key));
        pressed.map(|(_, step)| step)
    }

    fn go_to(&mut self, step: usize) {
        let step = step.min(self.last_step());
        let (game, from) = (self.review.game(), self.step);
        // The next move is sown; any other change only rearranges the stones.
        let sown = step == from + 1 && self.on_board.play(game.moves()[from]).is_ok();
        if !sown && step != from {
            self.on_board = Game::new(game.positions()[step]);
        }
        self.view.follow(&self.on_board);
        self.step = step;
    }

    fn act(&mut self, stage: &mut Stage, action: Action) -> Option<PlatformRequest> {
        let record = &self.subject.record;
        match action {
            Action::GoTo(step) => self.go_to(step),
            Action::PlayOn => {
                let players = self.subject.players(&stage.words);
                let opponent = match players.you {
                    Some(_) => Opponent::Computer(stage.table.level),
                    None => Opponent::Friend,
                };
                let mut game = record.game.clone();
                game.truncate(self.step);
                let sitting = Sitting::new(game, players.near, opponent);
                stage.intend(Intent::Seat(sitting.into()));
                stage.screens.home();
            }
            Action::Copy => {
                self.copied = true;
                return Some(PlatformRequest::Copy(record.to_string()));
            }
            Action::Save => {
                let name = format!("{}-game.txt", record.game.rules().name());
                return Some(PlatformRequest::Save { name, text: record.to_string() });
            }
        }
        None
    }
}

/// The notes go under the graph in an upright window, and beside it in a lying one.
struct Frame {
    board: Rect,
    graph: Rect,
    notes: Rect,
    bar: Rect,
}

impl Frame {
    fn new(ui: &Ui, body: Rect, shape: f32) -> Frame {
        let beside = body.width() > 1.1 * body.height();
        let notes_width = (340.0 * Look::of(ui).text_scale).min(0.42 * body.width());
        let (main, side) =
            body.split_left_right_at_x(body.right() - if beside { notes_width } else { 0.0 });
        let (rest, bar) = split_off_bar(ui, main);
        let width = rest.width() - 3.0 * GAP;
        let graph_height = (0.22 * width).min(0.3 * rest.height()).max(TOUCH);
        let share = if beside { 1.0 } else { 0.66 };
        let board_height = (shape * width).min(share * rest.height() - graph_height - 3.0 * GAP);
        let used = board_height + graph_height + 3.0 * GAP;
        let top = rest.top() + GAP + if beside { (rest.height() - used) / 2.0 } else { 0.0 };
        let band = |top, height| {
            Rect::from_min_size((rest.left() + 1.5 * GAP, top).into(), vec2(width, height))
        };
        let board = band(top, board_height);
        let graph = band(board.bottom() + 1.5 * GAP, graph_height);
        Frame {
            board,
            graph,
            notes: if beside { side } else { rest.with_min_y(graph.bottom() + 2.0) },
            bar,
        }
    }
}
