//! The one menu, behind which everything but the board lives.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::parts::{AddScreen, Link, Question, Replay};
use crate::game::{Chosen, CurrentGame};
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::widgets::{Canvas, Row, heading, remark};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, show);
}

fn show(
    (mut canvas, words): (Canvas, Res<Words>),
    (current, chosen): (Res<CurrentGame>, Res<Chosen>),
    (mut navigate, mut links): (MessageWriter<Navigate>, MessageWriter<Link>),
    mut replays: MessageWriter<Replay>,
) {
    let row = |id: &str| Row::new(words.get(id));
    let explained = |id: &str| row(id).detail(words.get(&format!("{id}-about")));
    let open = |ui: &mut Ui, row: Row, screen| row.link(ui).then_some(Navigate::Open(screen));
    canvas.page(&words.get("menu"), |ui| {
        if row("new-game").link(ui) {
            // The question must be asked over the board, so it follows the way there.
            navigate.write(Navigate::Home);
            links.write(Link::Ask(Question::NewGame(chosen.rules(current.game.rules()))));
        }
        if !current.game.moves().is_empty() && row("replay").link(ui) {
            navigate.write(Navigate::Home);
            replays.write(Replay);
        }
        navigate.write_batch(open(ui, explained("online"), Screen::Lobby));
        navigate.write_batch(open(ui, row("games-title"), Screen::Chooser));
        navigate.write_batch(open(ui, row("settings"), Screen::Settings));

        heading(ui, &words.get("menu-learn"));
        links.write_batch(row("tutorial").link(ui).then_some(Link::Tutorial));
        navigate.write_batch(open(ui, row("rules"), Screen::Rules));
        navigate.write_batch(open(ui, row("tips"), Screen::Tips));
        navigate.write_batch(open(ui, row("puzzles"), Screen::Puzzles));

        heading(ui, &words.get("menu-your-games"));
        navigate.write_batch(open(ui, explained("library"), Screen::Library));
        navigate.write_batch(open(ui, row("open-record"), Screen::OpenRecord));
        navigate.write_batch(open(ui, row("results"), Screen::Results));

        ui.add_space(8.0);
        remark(ui, &say!(words, "about", version = env!("CARGO_PKG_VERSION")));
    });
}
