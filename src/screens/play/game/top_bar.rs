//! The game's name, the opponent and the menu.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::scene::Scene;
use super::{opponent, presence};
use crate::game::{CurrentGame, NextOpponent};
use crate::i18n::{Words, say};
use crate::navigation::{Dialog, Navigate, Screen};
use crate::roster::Chosen;
use crate::seats::message::TurnsWaiting;
use crate::seats::online::OpenRoom;
use crate::widgets::{Button, Canvas, GAP, Icon, TOUCH, badge};

/// An upright screen has the game's name in the bottom bar instead.
pub(super) fn show(
    canvas: Canvas,
    scene: Res<Scene>,
    current: Res<CurrentGame>,
    chosen: Chosen,
    next_opponent: Res<NextOpponent>,
    room: Res<OpenRoom>,
    turns_waiting: TurnsWaiting,
) {
    let words = canvas.words();
    let (ui, bar) = (canvas.screen("top bar"), scene.frame.top);
    let (mut middle, menu) = bar.split_left_right_at_x(bar.right() - TOUCH);
    middle.max.x -= GAP;
    if current.is_online() {
        let back = Button::symbol(Icon::Back, words.get("back"));
        if back.put(&ui, bar.with_max_x(bar.left() + TOUCH)) {
            canvas.send(Navigate::Back);
        }
        middle.min.x += TOUCH + GAP;
    }
    let mut centred = middle;
    if !scene.frame.upright {
        let title = game_button(Button::title, words, &current);
        let width =
            title.width(&ui).min(if current.is_online() { 0.25 } else { 0.45 } * middle.width());
        if title.put(&ui, middle.with_max_x(middle.left() + width)) {
            open_game_menu(&canvas, &current);
        }
        centred = middle.shrink2(vec2(width + GAP, 0.0));
        middle.min.x += width + GAP;
    }
    if scene.frame.corner.is_some() {
        // The status lies here.
    } else if current.is_online() {
        presence::show(&ui, words, centred, (**room).as_ref(), &scene.players);
    } else {
        opponent::show(&ui, &canvas, middle, bar.center().x, next_opponent.at(&current), &chosen);
    }
    if Button::symbol(Icon::Menu, words.get("menu")).put(&ui, menu) {
        canvas.send(far_menu(&current).unwrap_or(Navigate::Open(Screen::Menu)));
    }
    // On the button that leads to them.
    let way_out = if current.is_online() { bar.with_max_x(bar.left() + TOUCH) } else { menu };
    if let games @ 1.. = turns_waiting.count() {
        badge(&ui, way_out, games, &say!(words, "online-turns-waiting", games = games));
    }
}

/// The game's name.
pub fn game_button(style: fn(String) -> Button, words: &Words, current: &CurrentGame) -> Button {
    let button = style(words.of_game(current.game.rules(), "name"));
    if current.is_online() { button } else { button.icon(Icon::Down) }
}

/// Where the game's name leads. A far-away game cannot be changed.
pub fn open_game_menu(canvas: &Canvas, current: &CurrentGame) {
    canvas.send(far_menu(current).unwrap_or(Navigate::Open(Screen::Chooser)));
}

fn far_menu(current: &CurrentGame) -> Option<Navigate> {
    let dialog = if current.is_by_message { Dialog::MessageMenu } else { Dialog::RoomMenu };
    current.is_online().then_some(Navigate::Ask(dialog))
}
