//! The board screen: the game on the table.

mod commentary;
mod ending;
mod frame;
mod status;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Ui};
use mancala_save::{Seat, Sitting};

pub use ending::Ending;
pub use frame::Frame;
pub use status::Status;

use super::dialogs::request_new_game;
use super::{AddScreen, Screen};
use crate::board::{BoardView, Offer, Players};
use crate::computer::Hint;
use crate::learn;
use crate::table::{Intent, Table};
use crate::ui::{Button, GAP, Icon, Stage, TOUCH, announce, key_pressed};

pub fn plugin(app: &mut App) {
    let view = BoardView::new(&app.world().resource::<Table>().table.game);
    app.insert_resource(TableView(view)).add_screen(Screen::Play, show);
}

/// The board that shows the table's game.
#[derive(Resource, Deref, DerefMut)]
pub struct TableView(BoardView);

#[derive(Clone, Copy)]
enum Action {
    ChooseGame,
    Undo,
    Hint,
    Replay,
    NewGame,
    Rematch,
    Review,
    Tutorial,
}

const KEYS: [(Key, Action); 4] = [
    (Key::U, Action::Undo),
    (Key::H, Action::Hint),
    (Key::R, Action::Replay),
    (Key::N, Action::NewGame),
];

fn show(mut stage: Stage, mut view: ResMut<TableView>, mut hint: ResMut<Hint>) {
    let ui = stage.screen();
    let frame = Frame::new(&ui);
    let sitting = stage.table.table.clone();
    let players = Players::of(&sitting, stage.settings(), &stage.words);
    top_bar::show(&ui, &mut stage, &frame);

    view.follow(&sitting.game);
    let hinted = hint.decision().map(|decision| decision.pit);
    let offer = Offer {
        players: &players,
        open: sitting.seat_to_move() == Some(Seat::Person),
        hint: hinted,
        numbered: hinted.is_some() && !view.is_busy(),
    };
    if let Some(pit) = view.show(&ui, &mut stage, frame.board, &offer) {
        let from = *sitting.game.position();
        stage.intend(Intent::Sow { from, pit });
        stop_offering_tutorial(&mut stage);
    }
    view.announce_move(&ui, &stage.words, &players);

    let status = commentary::status(&stage.words, &sitting, &players, &view, &hint);
    let actions = [
        status_or_tutorial(&ui, &stage, &status, frame.status),
        view.turn().is_none().then(|| ending(&ui, &stage, &frame, &players)).flatten(),
        frame.actions(&ui, bottom_bar(&stage, &frame, hint.is_asked())),
        KEYS.iter().find(|&&(key, _)| key_pressed(&ui, key)).map(|&(_, action)| action),
    ];
    let aids = stage.settings().hint_and_undo;
    match actions.into_iter().flatten().next() {
        Some(Action::ChooseGame) => stage.screens.open(Screen::Games),
        Some(Action::Undo) if aids => stage.intend(Intent::Undo),
        Some(Action::Hint) if aids => hint.ask(*sitting.game.position()),
        Some(Action::Replay) => view.replay(),
        Some(Action::NewGame) if !is_over(&sitting) => {
            request_new_game(&mut stage, sitting.game.rules())
        }
        Some(Action::NewGame | Action::Rematch) => stage.intend(Intent::Rematch),
        Some(Action::Review) => learn::open_review(&mut stage, &sitting.game, &players),
        Some(Action::Tutorial) => {
            stop_offering_tutorial(&mut stage);
            learn::open_tutorial(&mut stage);
        }
        Some(Action::Undo | Action::Hint) | None => {}
    }
}

fn is_over(sitting: &Sitting) -> bool {
    sitting.game.position().outcome().is_some()
}

fn bottom_bar(stage: &Stage, frame: &Frame, hinting: bool) -> Vec<(Button, Action)> {
    let sitting = &stage.table.table;
    let mut buttons = Vec::new();
    if frame.upright {
        buttons.push((Button::new(top_bar::game_name(stage)).icon(Icon::Down), Action::ChooseGame));
    }
    if stage.settings().hint_and_undo {
        let undo = Button::new(stage.words.get("undo")).enabled(sitting.undo_point().is_some());
        let hint = Button::new(stage.words.get("hint"))
            .enabled(sitting.seat_to_move() == Some(Seat::Person));
        buttons.extend([(undo, Action::Undo), (hint.primary(hinting), Action::Hint)]);
    }
    buttons
}

/// The tutorial is offered beside the status until the very first move.
fn status_or_tutorial(ui: &Ui, stage: &Stage, status: &Status, rect: egui::Rect) -> Option<Action> {
    if stage.table.progress.tutorial_offered || status.note.is_some() {
        status.show(ui, rect);
        return None;
    }
    let button = Button::new(stage.words.get("tutorial-offer"));
    let width = button.width(ui).min(0.55 * rect.width());
    let both = egui::vec2((2.0 * width).min(rect.width()), rect.height().min(1.6 * TOUCH));
    let both = egui::Rect::from_center_size(rect.center(), both);
    let (left, right) = both.split_left_right_at_x(both.right() - width);
    status.show(ui, left.with_max_x(left.right() - GAP));
    let spare = (right.height() - TOUCH).clamp(0.0, GAP);
    button.put(ui, right.shrink2(egui::vec2(0.0, spare / 2.0))).then_some(Action::Tutorial)
}

fn stop_offering_tutorial(stage: &mut Stage) {
    if !stage.table.progress.tutorial_offered {
        let mut progress = stage.table.progress.clone();
        progress.tutorial_offered = true;
        stage.intend(Intent::Learnt(progress));
    }
}

fn ending(ui: &Ui, stage: &Stage, frame: &Frame, players: &Players) -> Option<Action> {
    let (words, sitting) = (&stage.words, &stage.table.table);
    let position = sitting.game.position();
    let ending = Ending {
        verdict: commentary::verdict(words, sitting, players, position.outcome()?),
        position,
        note: commentary::standing(words, sitting),
    };
    announce(ui, "verdict", &ending.verdict);
    let again = if sitting.standing().is_over() { "rematch" } else { "next-game" };
    let review = Button::new(words.get("review")).enabled(!sitting.game.moves().is_empty());
    let again = Button::new(words.get(again)).default_action();
    ending.show(ui, frame.board, vec![(review, Action::Review), (again, Action::Rematch)])
}
