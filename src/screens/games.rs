//! Choosing what to play: the game, its house rules, the match, or a game left unfinished.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_engine::Rules;
use mancala_save::{FirstMove, Format, Sitting};

use super::dialogs::request_new_game;
use super::settings::edit_settings;
use super::{AddScreen, Screen};
use crate::table::Intent;
use crate::ui::{Button, Row, Stage, choice};
use crate::words::{Words, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Games, show_games).add_screen(Screen::Unfinished, show_unfinished);
}

fn show_games(mut stage: Stage) {
    stage.page(&stage.words.get("games-title"), |ui, stage| {
        let rules = stage.table.table.game.rules();
        if let Some(game) = pick_game(ui, &stage.words, rules) {
            stage.intend(Intent::SwitchTo(game));
        }
        if let Some(changed) = pick_house_rules(ui, &stage.words, rules) {
            request_new_game(stage, changed);
        }
        offer_random_start(ui, stage, rules);
        edit_settings(stage, |words, settings| {
            let first = [
                (FirstMove::Near, "first-near"),
                (FirstMove::Far, "first-far"),
                (FirstMove::Coin, "first-coin"),
                (FirstMove::Alternate, "first-alternate"),
            ];
            let first = first.map(|(option, id)| (option, words.get(id)));
            choice(ui, &words.get("first-move"), &mut settings.first_move, &first);
            let formats = [
                Format::Single,
                Format::BestOf(3),
                Format::BestOf(5),
                Format::BestOf(7),
                Format::Sets(5),
            ];
            let formats = formats.map(|format| (format, format_name(words, format)));
            choice(ui, &words.get("match"), &mut settings.format, &formats);
        });
        ui.add_space(8.0);
        if Button::new(stage.words.get("play")).primary(true).show(ui) {
            stage.screens.home();
        }
    });
}

/// A list of the games. Returns one that was picked in place of `current`.
pub fn pick_game(ui: &mut Ui, words: &Words, current: Rules) -> Option<Rules> {
    let mut picked = None;
    for game in Rules::games() {
        let chosen = game == current.standard();
        let row = Row::new(words.of_game(game, "name")).detail(words.of_game(game, "about"));
        if row.option(ui, chosen) && !chosen {
            picked = Some(game);
        }
    }
    picked
}

/// A choice for each house rule. Returns the rules with one of them changed.
pub fn pick_house_rules(ui: &mut Ui, words: &Words, rules: Rules) -> Option<Rules> {
    let mut changed = None;
    for (rule, in_force) in rules.house_rules().iter().zip(rules.choices()) {
        let name = |&option: &&'static str| (option, words.house_rule(option));
        let options: Vec<_> = rule.choices.iter().map(name).collect();
        let mut picked = in_force;
        choice(ui, &words.get(&format!("house-rule-{}", rule.name)), &mut picked, &options);
        if picked != in_force {
            changed = rules.with(picked);
        }
    }
    changed
}

pub fn offer_random_start(ui: &mut Ui, stage: &mut Stage, rules: Rules) {
    if rules.offers_random_start() {
        ui.add_space(8.0);
        edit_settings(stage, |words, settings| {
            let row = Row::new(words.get("random-start")).detail(words.get("random-start-about"));
            row.switch(ui, &mut settings.random_start);
        });
    }
}

fn format_name(words: &Words, format: Format) -> String {
    match format {
        Format::Single => words.get("match-single"),
        Format::BestOf(games) => say!(words, "match-best-of", games = games),
        Format::Sets(games) => say!(words, "match-sets", games = games),
    }
}

fn show_unfinished(mut stage: Stage) {
    stage.page(&stage.words.get("unfinished"), |ui, stage| {
        let mut picked = None;
        for (index, sitting) in stage.table.unfinished().iter().enumerate() {
            if sitting_row(&stage.words, sitting).link(ui) {
                picked = Some(index);
            }
        }
        if let Some(index) = picked {
            stage.intend(Intent::Resume(index));
            stage.screens.home();
        }
    });
}

/// A game in a list: what and against whom, then the score.
pub fn sitting_row(words: &Words, sitting: &Sitting) -> Row {
    let (game, board) = (&sitting.game, sitting.game.position().board());
    let name = words.of_game(game.rules(), "name");
    let score = say!(
        words,
        "sitting-score",
        near = board.store(sitting.near),
        far = board.store(!sitting.near),
        moves = game.moves().len()
    );
    Row::new(format!("{name} · {}", words.opponent(sitting.opponent))).detail(score)
}
