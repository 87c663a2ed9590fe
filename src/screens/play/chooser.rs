//! Choosing what to play: the game, the opponent, the match and the house rules.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_save::{FirstMove, Opponent, Settings};

use crate::game::{Chosen, CurrentGame, Intent, person_starts};
use crate::i18n::Words;
use crate::navigation::{Navigate, Screen};
use crate::screens::parts::{
    AddScreen, OpenScreen, Question, house_rules_fold, name_fields, pick_clock, pick_format,
    pick_game, pick_house_rules, pick_opponent, random_start_switch,
};
use crate::settings::Preferences;
use crate::widgets::{
    Button, Canvas, WIDE_PAGE, choice, heading, remark, scroll, split_off_bar, two_columns,
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Chooser, show);
}

fn show(
    canvas: Canvas,
    current: Res<CurrentGame>,
    chosen: Res<Chosen>,
    preferences: Res<Preferences>,
) {
    let words = canvas.words();
    // What Play leads to: the game on the board, or the one after it.
    let (rules, opponent) = if current.is_done() {
        (chosen.rules(current.game.rules()), chosen.opponent())
    } else {
        (current.game.rules(), current.opponent)
    };
    let (mut ui, body) = canvas.titled(&words.get("games-title"), WIDE_PAGE);
    let (list, bar) = split_off_bar(&ui, body);
    let edit = |ui: &mut Ui, settings: &mut Settings| {
        two_columns(
            ui,
            |ui| {
                if let Some(game) = pick_game(ui, words, rules) {
                    canvas.send(Intent::SwitchTo(game));
                }
            },
            |ui| {
                heading(ui, &words.get("opponent-title"));
                if let Some(picked) = pick_opponent(ui, words, opponent) {
                    canvas.send(OpenScreen::Ask(Question::Opponent(picked)));
                }
            },
        );

        let names = &mut settings.names[..if opponent == Opponent::Friend { 2 } else { 1 }];
        let format = |ui: &mut Ui| {
            pick_format(ui, words, &mut settings.format);
            if !current.is_done() && current.series.format != preferences.format {
                remark(ui, &words.get("from-next-match"));
            }
            pick_clock(ui, words, &mut settings.clock);
            if !current.is_done() && current.clock.map(|it| it.control()) != preferences.clock {
                remark(ui, &words.get("from-next-game"));
            }
        };
        two_columns(ui, |ui| name_fields(ui, words, names), format);

        if house_rules_fold(ui, words, rules, settings) {
            if let Some(changed) = pick_house_rules(ui, words, rules) {
                canvas.send(OpenScreen::Ask(Question::NewGame(changed)));
            }
            random_start_switch(ui, words, rules, settings);
            pick_first_move(ui, words, &mut settings.first_move);
            let take_turns = settings.first_move == FirstMove::Alternate;
            if take_turns && person_starts(rules, opponent) {
                remark(ui, &words.get("first-is-yours"));
            }
            if !current.is_done() && (current.has_begun() || current.practice) {
                remark(ui, &words.get("from-next-game"));
            }
        }
    };
    scroll(&mut ui, list, |ui| preferences.edit(&canvas, |settings| edit(ui, settings)));
    if Button::new(words.get("play")).default_action().put(&ui, bar) {
        canvas.send(Intent::Play);
        canvas.send(Navigate::Home);
    }
}

fn pick_first_move(ui: &mut Ui, words: &Words, first_move: &mut FirstMove) {
    let options = [
        (FirstMove::Alternate, "first-alternate"),
        (FirstMove::Near, "first-near"),
        (FirstMove::Far, "first-far"),
        (FirstMove::Coin, "first-coin"),
    ];
    let options = options.map(|(option, id)| (option, words.get(id)));
    choice(ui, &words.get("first-move"), first_move, &options);
}
