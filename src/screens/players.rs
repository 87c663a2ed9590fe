//! Who shares this device: choosing who is playing, and giving them a name and a face.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, Vec2};
use mancala_save::Player;

use super::parts::{AddScreen, pick_player, player_name, rename, type_name};
use crate::animals;
use crate::game::Intent;
use crate::i18n::say;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::roster::{ChangePlayer, Roster};
use crate::widgets::{
    Button, Canvas, GAP, Grid, PAGE_WIDTH, Row, Tile, focus_next_field, heading, paragraph, remark,
    scroll, split_off_bar,
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Players, show)
        .add_dialog(Dialog::AddPlayer, add)
        .add_dialog(Dialog::RemovePlayer, confirm);
}

fn show(canvas: Canvas, roster: Res<Roster>) {
    let (words, active) = (canvas.words(), roster.active());
    let title = if roster.is_shared() { "players-question" } else { "players" };
    let (mut ui, body) = canvas.titled(&words.get(title), PAGE_WIDTH);
    let (list, bar) = split_off_bar(&ui, body);
    scroll(&mut ui, list, |ui| {
        let add = Tile::new(words.get("players-add"));
        match pick_player(ui, words, &roster, roster.players(), Some(active.id()), add) {
            Some(Some(player)) => canvas.send(Intent::SwitchPlayer(player)),
            Some(None) => canvas.send(Navigate::Ask(Dialog::AddPlayer)),
            None => {}
        }
        remark(ui, &words.get("players-about"));
        heading(ui, &words.get("players-name"));
        ui.push_id(active.id(), |ui| rename(ui, &canvas, active));
        if roster.players().any(|other| other.id() != active.id() && other.is_called(&active.name))
        {
            remark(ui, &words.get("players-name-taken"));
        }
        pick_face(ui, &canvas, active);
        ui.add_space(GAP);
        if roster.is_shared() && Button::new(words.get("players-remove")).show(ui) {
            canvas.send(Navigate::Ask(Dialog::RemovePlayer));
        }
        bring_back(ui, &canvas, &roster);
    });
    if Button::new(words.get("online-done")).default_action().put(&ui, bar) {
        canvas.send(Navigate::Back);
    }
}

fn pick_face(ui: &mut Ui, canvas: &Canvas, player: &Player) {
    let words = canvas.words();
    heading(ui, &words.get("players-face"));
    let tile = |face: u8| {
        let spoken = say!(words, "players-face-number", number = face + 1);
        (face, Tile::picture(spoken).option(face == player.face))
    };
    let tiles = Vec::from_iter((0..mancala_save::Roster::FACES).map(tile));
    let grid = Grid { least_width: 56.0, picture_height: 48.0 };
    if let Some(face) = grid.show(ui, &tiles, |ui, &face, room, _| {
        animals::paint_person(ui, room, face, animals::Mood::Calm)
    }) {
        canvas.send(ChangePlayer::Face(player.id(), face));
    }
}

fn bring_back(ui: &mut Ui, canvas: &Canvas, roster: &Roster) {
    let words = canvas.words();
    if roster.removed().count() == 0 || !Row::new(words.get("players-removed")).fold(ui) {
        return;
    }
    for player in roster.removed() {
        let row = Row::new(player_name(words, roster, player));
        let (pressed, room) =
            ui.push_id(player.id(), |ui| row.link_with_picture(ui, Vec2::splat(40.0))).inner;
        animals::paint_person(ui, room, player.face, animals::Mood::Calm);
        if pressed {
            canvas.send(Intent::SwitchPlayer(player.id()));
        }
    }
}

/// Nobody is added until they have a name, so that a change of mind leaves no trace.
fn add(canvas: Canvas, dialog: Res<State<Dialog>>, mut name: Local<String>) {
    let words = canvas.words();
    canvas.dialog(&words.get("players-add"), |ui| {
        if dialog.is_changed() {
            name.clear();
            focus_next_field(ui);
        }
        type_name(ui, &canvas, "players-name", &mut name);
        let add = Button::new(words.get("class-add")).enabled(!name.trim().is_empty());
        if add.default_action().show(ui) {
            canvas.send(Intent::AddPlayer(name.clone()));
            canvas.send(Navigate::Back);
        }
        if Button::new(words.get("online-cancel")).show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

fn confirm(canvas: Canvas, roster: Res<Roster>) {
    let (words, player) = (canvas.words(), roster.active());
    let name = player_name(words, &roster, player);
    canvas.dialog(&say!(words, "players-remove-question", name = name), |ui| {
        paragraph(ui, &words.get("players-remove-about"));
        ui.add_space(4.0);
        if Button::new(words.get("players-remove-no")).default_action().show(ui) {
            canvas.send(Navigate::Back);
        }
        if Button::new(words.get("players-remove-yes")).show(ui) {
            canvas.send(Intent::RemovePlayer(player.id()));
            canvas.send(Navigate::Back);
        }
    });
}
