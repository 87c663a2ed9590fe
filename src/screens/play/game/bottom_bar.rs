//! The buttons under the board, and their keys.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use mancala_protocol::Action;
use mancala_save::Seat;

use super::scene::Scene;
use super::{by_message, top_bar};
use crate::game::{CurrentGame, Intent};
use crate::navigation::{Dialog, Navigate};
use crate::seats::AskHint;
use crate::seats::message::OpenLine;
use crate::seats::online::OpenRoom;
use crate::settings::Preferences;
use crate::widgets::{Button, ButtonRow, Canvas, key_pressed};

pub(super) fn show(
    canvas: Canvas,
    scene: Res<Scene>,
    current: Res<CurrentGame>,
    room: Res<OpenRoom>,
    open: Res<OpenLine>,
    preferences: Res<Preferences>,
) {
    let words = canvas.words();
    let ui = canvas.screen("bottom bar");
    let button = |id| Button::new(words.get(id));
    let mut buttons = ButtonRow::default();
    if scene.frame.upright && !by_message::fills_bar(&open) {
        let game = top_bar::game_button(Button::new, words, &current);
        buttons.add(game, || top_bar::open_game_menu(&canvas, &current));
    }
    if let Some(room) = &**room {
        let take_back = button("online-take-back").enabled(room.allows(Action::AskTakeBack));
        buttons.add(take_back, || canvas.send(Intent::Undo));
        let say = button("online-say").enabled(!room.other_has_left());
        buttons.add(say, || canvas.send(Navigate::Ask(Dialog::Say)));
    } else if current.is_by_message {
        by_message::add_buttons(&mut buttons, &canvas, &open, &current);
    } else if preferences.hint_and_undo {
        let undo = button("undo").enabled(current.undo_point().is_some());
        buttons.add(undo, || canvas.send(Intent::Undo));
        let ask = button("hint").enabled(current.seat_to_move() == Some(Seat::Person));
        buttons.add(ask, || canvas.send(AskHint));
    }
    // The first is the one that can be done without.
    if scene.frame.upright && !scene.frame.has_room_for(&ui, &buttons) {
        buttons.drop_first();
    }
    scene.frame.put_actions(&ui, buttons);

    if key_pressed(&ui, Key::U) {
        canvas.send(Intent::Undo);
    }
    if key_pressed(&ui, Key::H) {
        canvas.send(AskHint);
    }
}
