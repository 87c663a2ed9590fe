//! The questions that the table's screens ask.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use mancala_engine::Rules;
use mancala_engine::computer::Level;
use mancala_save::Opponent;

use super::Dialog;
use crate::table::Intent;
use crate::ui::{Button, Layer, Row, Stage, paragraph};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

/// Starts a new game, asking first if that would lose one.
pub fn request_new_game(stage: &mut Stage, rules: Rules) {
    if stage.table.table.is_in_progress() {
        stage.screens.ask(Dialog::NewGame(rules));
    } else {
        stage.intend(Intent::NewGame(rules));
    }
}

fn show(mut stage: Stage) {
    match stage.screens.dialog() {
        Some(&Dialog::NewGame(rules)) => {
            let title = stage.words.get("new-game-question");
            stage.dialog(&title, |ui, stage| confirm_new_game(ui, stage, rules));
        }
        Some(Dialog::Opponent) => stage.dialog(&stage.words.get("opponent-title"), choose_opponent),
        _ => {}
    }
}

fn confirm_new_game(ui: &mut Ui, stage: &mut Stage, rules: Rules) {
    let in_match = stage.table.table.series.length() > 1;
    paragraph(
        ui,
        &stage.words.get(if in_match { "new-game-loses-match" } else { "new-game-loses-game" }),
    );
    ui.add_space(4.0);
    if Button::new(stage.words.get("new-game-yes")).default_action().show(ui) {
        stage.intend(Intent::NewGame(rules));
        stage.screens.back();
    }
    if Button::new(stage.words.get("new-game-no")).show(ui) {
        stage.screens.back();
    }
}

fn choose_opponent(ui: &mut Ui, stage: &mut Stage) {
    let levels = Level::ALL.map(Opponent::Computer);
    for opponent in levels.into_iter().chain([Opponent::Friend]) {
        let about = stage.words.get(&format!("opponent-{opponent}-about"));
        let row = Row::new(stage.words.opponent(opponent)).detail(about);
        if row.option(ui, opponent == stage.table.table.opponent) {
            stage.intend(Intent::SetOpponent(opponent));
            stage.screens.back();
        }
    }
}
