//! Choosing what to play: the game, the opponent, the match and the house rules.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_save::{FirstMove, Opponent, Settings};

use super::parts::{
    AddScreen, OpenScreen, Question, house_rules_fold, name_fields, pick_clock, pick_format,
    pick_game, pick_house_rules, pick_opponent, random_start_switch,
};
use crate::game::{Chosen, CurrentGame, Intent, person_starts};
use crate::i18n::Words;
use crate::navigation::{Navigate, Screen};
use crate::settings::{ChangeSettings, Preferences};
use crate::widgets::{
    Button, Canvas, WIDE_PAGE, choice, heading, remark, scroll, split_off_bar, two_columns,
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Chooser, show);
}

fn show(
    (mut canvas, words): (Canvas, Res<Words>),
    (current, chosen, preferences): (Res<CurrentGame>, Res<Chosen>, Res<Preferences>),
    (mut intents, mut links): (MessageWriter<Intent>, MessageWriter<OpenScreen>),
    (mut changes, mut navigate): (MessageWriter<ChangeSettings>, MessageWriter<Navigate>),
) {
    // What Play leads to: the game on the board, or the one after it.
    let (rules, opponent) = match current.is_done() {
        true => (chosen.rules(current.game.rules()), chosen.opponent()),
        false => (current.game.rules(), current.opponent),
    };
    let (mut ui, body) = canvas.titled(&words.get("games-title"), WIDE_PAGE);
    let (list, bar) = split_off_bar(&ui, body);
    let mut ask = |question: Option<Question>| _ = links.write_batch(question.map(OpenScreen::Ask));
    let mut edit = |ui: &mut Ui, settings: &mut Settings| {
        let (game, picked) = two_columns(
            ui,
            |ui| pick_game(ui, &words, rules),
            |ui| {
                heading(ui, &words.get("opponent-title"));
                pick_opponent(ui, &words, opponent)
            },
        );
        intents.write_batch(game.map(Intent::SwitchTo));
        ask(picked.map(Question::Opponent));

        let names = &mut settings.names[..if opponent == Opponent::Friend { 2 } else { 1 }];
        let format = |ui: &mut Ui| {
            pick_format(ui, &words, &mut settings.format);
            if !current.is_done() && current.series.format != preferences.format {
                remark(ui, &words.get("from-next-match"));
            }
            pick_clock(ui, &words, &mut settings.clock);
            if !current.is_done() && current.clock.map(|it| it.control()) != preferences.clock {
                remark(ui, &words.get("from-next-game"));
            }
        };
        two_columns(ui, |ui| name_fields(ui, &words, names), format);

        if house_rules_fold(ui, &words, rules, settings) {
            ask(pick_house_rules(ui, &words, rules).map(Question::NewGame));
            random_start_switch(ui, &words, rules, settings);
            pick_first_move(ui, &words, &mut settings.first_move);
            let take_turns = settings.first_move == FirstMove::Alternate;
            if take_turns && person_starts(rules, opponent) {
                remark(ui, &words.get("first-is-yours"));
            }
            if !current.is_done() && (current.has_begun() || current.practice) {
                remark(ui, &words.get("from-next-game"));
            }
        }
    };
    let edited = preferences.edited(|settings| _ = scroll(&mut ui, list, |ui| edit(ui, settings)));
    changes.write_batch(edited);
    if Button::new(words.get("play")).default_action().put(&ui, bar) {
        intents.write(Intent::Play);
        navigate.write(Navigate::Home);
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
