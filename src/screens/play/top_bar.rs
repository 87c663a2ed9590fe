//! The game's name, the opponent and the menu.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::{Scene, opponent, presence};
use crate::game::{Chosen, CurrentGame};
use crate::i18n::{Words, say};
use crate::navigation::{Dialog, Navigate, Screen};
use crate::screens::parts::{OpenScreen, Question};
use crate::seats::online::{OpenRoom, Rooms};
use crate::widgets::{Button, Canvas, GAP, Icon, TOUCH, badge};

/// An upright screen has the game's name in the bottom bar instead.
pub(super) fn show(
    (canvas, words, scene): (Canvas, Res<Words>, Res<Scene>),
    (current, chosen, room): (Res<CurrentGame>, Res<Chosen>, Res<OpenRoom>),
    (mut navigate, mut links): (MessageWriter<Navigate>, MessageWriter<OpenScreen>),
    rooms: Res<Rooms>,
) {
    let (ui, bar) = (canvas.screen("top bar"), scene.frame.top);
    let (mut middle, menu) = bar.split_left_right_at_x(bar.right() - TOUCH);
    middle.max.x -= GAP;
    if room.is_some() {
        let back = Button::symbol(Icon::Back, words.get("back"));
        let pressed = back.put(&ui, bar.with_max_x(bar.left() + TOUCH));
        navigate.write_batch(pressed.then_some(Navigate::Back));
        middle.min.x += TOUCH + GAP;
    }
    let mut centred = middle;
    if !scene.frame.upright {
        let (title, way) = game_button(Button::title, &words, &current);
        let width = title.width(&ui).min(if room.is_some() { 0.25 } else { 0.45 } * middle.width());
        let pressed = title.put(&ui, middle.with_max_x(middle.left() + width));
        navigate.write_batch(pressed.then_some(way));
        centred = middle.shrink2(vec2(width + GAP, 0.0));
        middle.min.x += width + GAP;
    }
    let menu_way = if let Some(room) = &**room {
        presence::show(&ui, &words, centred, room, &scene.players);
        Navigate::Ask(Dialog::RoomMenu)
    } else {
        let (picked, asked) =
            opponent::show(&ui, &words, middle, bar.center().x, &current, &chosen);
        links.write_batch(picked.map(|it| OpenScreen::Ask(Question::Opponent(it))));
        navigate.write_batch(asked.then_some(Navigate::Ask(Dialog::Opponent)));
        Navigate::Open(Screen::Menu)
    };
    let pressed = Button::symbol(Icon::Menu, words.get("menu")).put(&ui, menu);
    navigate.write_batch(pressed.then_some(menu_way));
    // On the button that leads to them.
    let way_out = if room.is_some() { bar.with_max_x(bar.left() + TOUCH) } else { menu };
    if let games @ 1.. = rooms.turns_waiting() {
        badge(&ui, way_out, games, &say!(words, "online-turns-waiting", games = games));
    }
}

/// The game's name, and where it leads. A room's game cannot be changed.
pub fn game_button(
    style: fn(String) -> Button,
    words: &Words,
    current: &CurrentGame,
) -> (Button, Navigate) {
    let button = style(words.of_game(current.game.rules(), "name"));
    match current.is_online() {
        true => (button, Navigate::Ask(Dialog::RoomMenu)),
        false => (button.icon(Icon::Down), Navigate::Open(Screen::Chooser)),
    }
}
