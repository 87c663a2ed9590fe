//! The one menu, behind which everything but the board lives.

use bevy::prelude::*;

use super::dialogs::request_new_game;
use super::{AddScreen, Screen, TableView};
use crate::ui::{Row, Stage, heading, remark};
use crate::words::say;
use crate::{learn, online};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, show);
}

fn show(mut stage: Stage, mut view: ResMut<TableView>) {
    stage.page(&stage.words.get("menu"), |ui, stage| {
        let link = |ui: &mut _, stage: &mut Stage, id, screen| {
            if Row::new(stage.words.get(id)).link(ui) {
                stage.screens.open(screen);
            }
        };
        if Row::new(stage.words.get("new-game")).link(ui) {
            stage.screens.home();
            request_new_game(stage, stage.table.table.game.rules());
        }
        let has_moves = !stage.table.table.game.moves().is_empty();
        if has_moves && Row::new(stage.words.get("replay")).link(ui) {
            stage.screens.home();
            view.replay();
        }
        online::menu_entry(ui, stage);
        link(ui, stage, "games-title", Screen::Games);
        link(ui, stage, "settings", Screen::Settings);

        heading(ui, &stage.words.get("menu-learn"));
        learn::learning_entries(ui, stage);

        heading(ui, &stage.words.get("menu-your-games"));
        if !stage.table.unfinished().is_empty() {
            link(ui, stage, "unfinished", Screen::Unfinished);
        }
        learn::record_entries(ui, stage);
        link(ui, stage, "results", Screen::Results);

        ui.add_space(8.0);
        remark(ui, &say!(stage.words, "about", version = env!("CARGO_PKG_VERSION")));
    });
}
