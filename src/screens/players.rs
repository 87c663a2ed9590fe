//! Who shares this device: choosing who is playing, and giving them a name and a face.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_save::Player;

use super::parts::{AddScreen, pick_player, player_name, rename};
use crate::animals;
use crate::game::Intent;
use crate::i18n::say;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::roster::{ChangePlayer, Roster};
use crate::widgets::{
    Button, Canvas, GAP, Grid, PAGE_WIDTH, Tile, heading, paragraph, remark, scroll, split_off_bar,
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Players, show).add_dialog(Dialog::RemovePlayer, confirm);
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
            Some(None) => canvas.send(Intent::AddPlayer),
            None => {}
        }
        remark(ui, &words.get("players-about"));
        heading(ui, &words.get("players-name"));
        ui.push_id(active.id(), |ui| rename(ui, &canvas, active));
        pick_face(ui, &canvas, active);
        ui.add_space(GAP);
        if roster.is_shared() && Button::new(words.get("players-remove")).show(ui) {
            canvas.send(Navigate::Ask(Dialog::RemovePlayer));
        }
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
    if let Some(face) =
        grid.show(ui, &tiles, |ui, &face, room, _| animals::paint_person(ui, room, face))
    {
        canvas.send(ChangePlayer::Face(player.id(), face));
    }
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
