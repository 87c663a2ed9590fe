//! The way in: the ways to start, games under way, and the server setting.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_client::Address;
use mancala_save::Settings;

use super::code::grouped;
use super::saved::Seat;
use super::{Online, Screen, enter_room, room};
use crate::screens::AddScreen;
use crate::table::Intent;
use crate::ui::{Button, GAP, Row, Stage, heading, paragraph, remark, text_field};
use crate::words::{Words, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Lobby.into(), show_lobby).add_screen(Screen::Server.into(), show_server);
}

fn show_lobby(mut stage: Stage, mut online: ResMut<Online>) {
    stage.page(&stage.words.get("online"), |ui, stage| {
        let server = online.server();
        let ways = match (&server, online.can_host()) {
            (Some(_), _) => {
                [Some(("online-create", Screen::Create)), Some(("online-keypad", Screen::Keypad))]
            }
            (None, true) => [Some(("online-host", Screen::Host)), None],
            (None, false) => [None, None],
        };
        let ways = ways.into_iter().flatten();
        for (id, screen) in ways.chain([("online-link", Screen::Link)]) {
            let about = stage.words.get(&format!("{id}-about"));
            if Row::new(stage.words.get(id)).detail(about).link(ui) {
                stage.screens.open(screen.into());
            }
        }
        list_seats(ui, stage, &mut online);
        name_field(ui, stage);

        ui.add_space(GAP);
        let no_server = || stage.words.get("online-no-server");
        let detail = server.map_or_else(no_server, |server| server.to_string());
        if Row::new(stage.words.get("online-server")).detail(detail).link(ui) {
            stage.screens.open(Screen::Server.into());
        }
    });
}

fn list_seats(ui: &mut Ui, stage: &mut Stage, online: &mut Online) {
    if online.seat().is_some() {
        heading(ui, &stage.words.get("online-your-games"));
    }
    let mut picked = None;
    for (index, seat) in online.saved.seats.iter().enumerate() {
        if seat_row(&stage.words, seat).link(ui) {
            picked = Some(index);
        }
    }
    if let Some(index) = picked {
        online.open(index);
        enter_room(&mut stage.screens);
    }
}

/// A game as it stood when it was last open.
fn seat_row(words: &Words, seat: &Seat) -> Row {
    let code = seat.ticket.code().map(grouped).unwrap_or_default();
    let by_code = Row::new(say!(words, "online-room", code = code));
    let Some(view) = seat.ticket.expected() else {
        return by_code.detail(words.get("online-not-joined"));
    };
    if view.room.has_empty_seat() {
        return by_code.detail(words.get("online-waiting"));
    }
    let (game, board) = (view.room.game(), view.room.game().position().board());
    let name = words.of_game(game.rules(), "name");
    Row::new(format!("{name} · {}", room::friend(words, &view))).detail(say!(
        words,
        "sitting-score",
        near = board.store(view.you),
        far = board.store(!view.you),
        moves = game.moves().len()
    ))
}

/// The name from the settings, which is also the one that the other player sees.
pub fn name_field(ui: &mut Ui, stage: &mut Stage) {
    let mut settings = stage.settings().clone();
    heading(ui, &stage.words.get("online-name"));
    let prompt = stage.words.get("name-yours");
    text_field(ui, &prompt, &mut settings.names[0], Settings::LONGEST_NAME);
    if settings != *stage.settings() {
        stage.intend(Intent::Configure(Box::new(settings)));
    }
}

fn show_server(mut stage: Stage, mut online: ResMut<Online>) {
    stage.page(&stage.words.get("online-server"), |ui, stage| {
        let words = &stage.words;
        let forced = online.forced_server.as_ref().map(Address::to_string);
        let before = forced.unwrap_or_else(|| online.saved.server.clone());
        let mut typed = before.clone();
        paragraph(ui, &words.get("online-server-about"));
        text_field(ui, &words.get("online-address"), &mut typed, Address::LONGEST);
        let using = |server: Address| say!(words, "online-using", server = server.to_string());
        let verdict = match (typed.parse(), online.usual_server.clone()) {
            (Ok(server), _) => using(server),
            (Err(_), Some(usual)) if typed.trim().is_empty() => using(usual),
            (Err(_), _) => words.get("online-address-example"),
        };
        remark(ui, &verdict);
        if typed != before {
            (online.saved.server, online.forced_server) = (typed, None);
        }
        if Button::new(words.get("online-done")).default_action().show(ui) {
            stage.screens.back();
        }
        if online.can_host() && Button::new(stage.words.get("online-host")).show(ui) {
            stage.screens.open(Screen::Host.into());
        }
    });
}
