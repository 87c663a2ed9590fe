//! The three ways to learn the game on the board: its tutorial, its rules and its tips.

use bevy::prelude::*;

use crate::game::CurrentGame;
use crate::i18n::say;
use crate::navigation::{Navigate, Screen};
use crate::roster::Learning;
use crate::screens::parts::teaching::{title, unfinished_tutorial};
use crate::screens::parts::{AddScreen, OpenScreen};
use crate::widgets::{Canvas, Icon, Row};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Learn, show);
}

fn show(canvas: Canvas, current: Res<CurrentGame>, learning: Learning) {
    let (words, rules) = (canvas.words(), current.game.rules());
    let row = |id, icon, about| Row::new(words.get(id)).icon(icon).detail(about);
    canvas.page(&title(words, rules, "learn-title"), |ui| {
        let about = match unfinished_tutorial(rules, &learning) {
            Some((done @ 1.., count)) => say!(words, "share", part = done, whole = count),
            _ => words.get("welcome-learn-about"),
        };
        if row("tutorial", Icon::Cap, about).link(ui) {
            canvas.send(OpenScreen::Tutorial);
        }
        if row("rules", Icon::Book, words.get("learn-rules-about")).link(ui) {
            canvas.send(Navigate::Open(Screen::Rules));
        }
        if row("tips", Icon::Bulb, words.get("learn-tips-about")).link(ui) {
            canvas.send(Navigate::Open(Screen::Tips));
        }
    });
}
