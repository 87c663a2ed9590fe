//! Choosing what to play: the game, its house rules, who starts and the match.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_save::{FirstMove, Format, Settings};

use super::parts::{AddScreen, Link, Question, pick_game, pick_house_rules, random_start_switch};
use crate::game::{Chosen, CurrentGame, Intent};
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::settings::{ChangeSettings, Preferences};
use crate::widgets::{Button, Canvas, choice, remark};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Chooser, show);
}

fn show(
    (mut canvas, words): (Canvas, Res<Words>),
    (current, chosen, preferences): (Res<CurrentGame>, Res<Chosen>, Res<Preferences>),
    (mut intents, mut links): (MessageWriter<Intent>, MessageWriter<Link>),
    (mut changes, mut navigate): (MessageWriter<ChangeSettings>, MessageWriter<Navigate>),
) {
    // What Play leads to: the game on the board, or the one after it.
    let rules = current.game.rules();
    let rules = if current.is_done() { chosen.rules(rules) } else { rules };
    canvas.page(&words.get("games-title"), |ui| {
        intents.write_batch(pick_game(ui, &words, rules).map(Intent::SwitchTo));
        let changed = pick_house_rules(ui, &words, rules);
        links.write_batch(changed.map(|rules| Link::Ask(Question::NewGame(rules))));
        changes.write_batch(preferences.edited(|settings| {
            random_start_switch(ui, &words, rules, settings);
            pick_first_move(ui, &words, settings);
            if !current.is_done() && (current.has_begun() || current.practice) {
                remark(ui, &words.get("from-next-game"));
            }
            pick_format(ui, &words, settings);
        }));
        if !current.is_done() && current.series.format != preferences.format {
            remark(ui, &words.get("from-next-match"));
        }
        ui.add_space(8.0);
        if Button::new(words.get("play")).primary(true).show(ui) {
            intents.write(Intent::Play);
            navigate.write(Navigate::Home);
        }
    });
}

fn pick_first_move(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let options = [
        (FirstMove::Near, "first-near"),
        (FirstMove::Far, "first-far"),
        (FirstMove::Coin, "first-coin"),
        (FirstMove::Alternate, "first-alternate"),
    ];
    let options = options.map(|(option, id)| (option, words.get(id)));
    choice(ui, &words.get("first-move"), &mut settings.first_move, &options);
}

fn pick_format(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let name = |format| match format {
        Format::Single => words.get("match-single"),
        Format::BestOf(games) => say!(words, "match-best-of", games = games),
        Format::Sets(games) => say!(words, "match-sets", games = games),
    };
    let formats =
        [Format::Single, Format::BestOf(3), Format::BestOf(5), Format::BestOf(7), Format::Sets(5)];
    choice(ui, &words.get("match"), &mut settings.format, &formats.map(|it| (it, name(it))));
}
