//! Back, the game's name, the other player, and the room's menu.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, vec2};
use mancala_client::Status;
use mancala_protocol::View;

use super::{friend, game_name, phrase};
use crate::online::Dialog;
use crate::screens::{self, Frame};
use crate::ui::{Button, GAP, Icon, Look, Stage, TOUCH, Text, Type, announce};
use crate::words::say;

const PRESENT: Color32 = Color32::from_rgb(0x2f, 0xb3, 0x6b);
const LAMP: f32 = 6.0;

/// `heard` is the id of the other player's last phrase that needs no more showing. An upright
/// screen has the game's name in the bottom bar instead.
pub fn show(ui: &Ui, stage: &mut Stage, frame: &Frame, view: &View, status: Status, heard: u32) {
    let (back, rest) = frame.top.split_left_right_at_x(frame.top.left() + TOUCH);
    let (middle, menu) = rest.split_left_right_at_x(rest.right() - TOUCH);
    if Button::symbol(Icon::Back, stage.words.get("back")).put(ui, back) {
        stage.screens.back();
    }
    let (mut middle, mut wants_options) = (middle.shrink2(vec2(GAP, 0.0)), false);
    if !frame.upright {
        let title = Button::title(game_name(&stage.words, view));
        let width = title.width(ui).min(0.25 * middle.width());
        wants_options = title.put(ui, middle.with_max_x(middle.left() + width));
        middle = middle.shrink2(vec2(width + GAP, 0.0));
    }
    other_player(ui, stage, middle, view, status, heard);
    if Button::symbol(Icon::Menu, stage.words.get("menu")).put(ui, menu) || wants_options {
        stage.screens.ask(screens::Dialog::Online(Dialog::Options));
    }
}

/// Their name and whether they are there, or else what they have just said.
fn other_player(ui: &Ui, stage: &Stage, room: Rect, view: &View, status: Status, heard: u32) {
    let (look, words, name) = (Look::of(ui), &stage.words, friend(&stage.words, view));
    let other = view.room.player(!view.you);
    let presence = match (status, view.other_connected) {
        _ if other.is_some_and(|other| other.left) => "online-is-gone",
        (Status::Connected, true) => "online-is-here",
        (Status::Connected, false) => "online-is-away",
        _ => "online-is-unknown",
    };
    let said = other.and_then(|other| other.said);
    let (line, ground, ink) = match said.filter(|said| said.id > heard) {
        Some(said) => {
            let line = say!(words, "online-says", name = name, phrase = phrase(words, said.phrase));
            (line, look.chosen, look.on_chosen)
        }
        None => (say!(words, presence, name = name), look.sunken, look.text),
    };

    announce(ui, "other player", &line);
    let text = Text::new(line, look.font(Type::Label), ink);
    let (before, after) = (3.0 * GAP + 2.0 * LAMP, 2.0 * GAP);
    let width = (text.width(ui) + before + after + 2.0).min(room.width());
    let pill = Rect::from_center_size(room.center(), vec2(width, room.height()));
    ui.painter().rect_filled(pill, TOUCH / 2.0, ground);
    // Filled or hollow, so that it does not depend on colour.
    let lamp = pill.left_center() + vec2(2.0 * GAP + LAMP, 0.0);
    if presence == "online-is-here" {
        ui.painter().circle_filled(lamp, LAMP, PRESENT);
    } else {
        (ui.painter()).circle_stroke(lamp, LAMP - 1.0, Stroke::new(2.0, ink));
    }
    let inside = pill.with_min_x(pill.left() + before);
    text.paint(ui, inside.with_max_x(pill.right() - after));
}
