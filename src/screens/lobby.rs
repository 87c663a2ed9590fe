//! The way into online play: the ways to start, rooms under way, and the server setting.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_client::Address;
use mancala_contest::Tournament;

use super::parts::code::grouped;
use super::parts::{AddScreen, date_in_words, game_row, name_field};
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::seats::online::{OfflineRequest, RoomRequest, Rooms, SavedRoom, game_in};
use crate::settings::{ChangeSettings, Preferences};
use crate::widgets::{Button, Canvas, GAP, Icon, Row, heading, paragraph, remark, text_field};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Lobby, show_lobby).add_screen(Screen::Server, show_server);
}

fn show_lobby(
    (mut canvas, words): (Canvas, Res<Words>),
    (rooms, preferences): (Res<Rooms>, Res<Preferences>),
    (mut navigate, mut requests): (MessageWriter<Navigate>, MessageWriter<RoomRequest>),
    (mut changes, mut classes): (MessageWriter<ChangeSettings>, MessageWriter<OfflineRequest>),
) {
    let server = rooms.server();
    let ways: &[_] = match (&server, rooms.can_host()) {
        (Some(_), _) => &[
            ("online-create", Icon::Plus, Screen::NewRoom),
            ("online-keypad", Icon::People, Screen::Keypad),
        ],
        (None, true) => &[("online-host", Icon::Plus, Screen::HostRoom)],
        (None, false) => &[],
    };
    let (tournaments, games): (Vec<_>, Vec<_>) =
        rooms.listed().partition(|room| room.ticket.bulletin().is_some());
    let (waiting, others): (Vec<_>, Vec<_>) =
        games.into_iter().partition(|room| room.is_own_turn());
    let mut list = |ui: &mut Ui, rooms: &[&SavedRoom]| {
        for room in rooms {
            let is_pressed = ui.push_id(room.id, |ui| room_row(&words, room).link(ui)).inner;
            requests.write_batch(is_pressed.then_some(RoomRequest::Open(room.id)));
        }
    };
    canvas.page(&words.get("online"), |ui| {
        if !waiting.is_empty() {
            heading(ui, &say!(words, "online-turns-waiting", games = waiting.len()));
            list(ui, &waiting);
            ui.add_space(2.0 * GAP);
        }
        for &(id, icon, screen) in ways.iter().chain(&[("online-link", Icon::Globe, Screen::Link)])
        {
            if Row::new(words.get(id)).icon(icon).detail(words.get(&format!("{id}-about"))).link(ui)
            {
                navigate.write(Navigate::Open(screen));
            }
        }
        let new = Row::new(words.get("tournament-new")).detail(words.get("tournament-new-about"));
        if new.icon(Icon::Star).link(ui) {
            navigate.write(Navigate::Open(Screen::NewTournament));
        }
        if !others.is_empty() {
            heading(ui, &words.get("online-your-games"));
        }
        list(ui, &others);
        if tournaments.len() + rooms.classes().len() > 0 {
            heading(ui, &words.get("tournament-yours"));
        }
        list(ui, &tournaments);
        for (index, class) in rooms.classes().iter().enumerate() {
            let date = class.date.map(|date| date_in_words(&words, date));
            let row = tournament_row(&words, &class.tournament, words.get("venue-boards"), date);
            classes.write_batch(
                ui.push_id(index, |ui| row.link(ui)).inner.then_some(OfflineRequest::Open(index)),
            );
        }
        changes.write_batch(preferences.edited(|settings| name_field(ui, &words, settings)));

        ui.add_space(GAP);
        let detail = server.map_or_else(|| words.get("online-no-server"), |it| it.to_string());
        if Row::new(words.get("online-server")).detail(detail).link(ui) {
            navigate.write(Navigate::Open(Screen::Server));
        }
    });
}

fn room_row(words: &Words, room: &SavedRoom) -> Row {
    let code = room.ticket.code().map(grouped).unwrap_or_default();
    if let Some(bulletin) = room.ticket.bulletin() {
        let game = words.of_game(bulletin.start.rules(), "name");
        return tournament_row(words, &bulletin.tournament, game, Some(code));
    }
    let by_code = Row::new(say!(words, "online-room", code = code));
    let row = match room.ticket.expected().as_ref().map(game_in) {
        None => by_code.detail(words.get("online-not-joined")),
        Some(None) => by_code.detail(words.get("online-waiting")),
        Some(Some(game)) => game_row(words, &game, true),
    };
    if room.is_own_turn() { row.icon(Icon::Play) } else { row }
}

fn tournament_row(
    words: &Words,
    tournament: &Tournament,
    what: String,
    which: Option<String>,
) -> Row {
    let (round, rounds) = (tournament.rounds().len(), tournament.planned_rounds());
    let stage = match round {
        _ if tournament.is_finished() => words.get("tournament-finished"),
        0 => say!(words, "tournament-players", count = tournament.players().count()),
        _ => say!(words, "tournament-round", round = round, rounds = rounds.max(round)),
    };
    let detail = Vec::from_iter([stage].into_iter().chain(which)).join(" · ");
    Row::new(format!("{} · {what}", words.get("tournament"))).detail(detail)
}

fn show_server(
    (mut canvas, words, rooms): (Canvas, Res<Words>, Res<Rooms>),
    (mut navigate, mut requests): (MessageWriter<Navigate>, MessageWriter<RoomRequest>),
) {
    canvas.page(&words.get("online-server"), |ui| {
        let mut typed = rooms.typed_server();
        let is_taken = typed.trim().is_empty() || typed.parse::<Address>().is_ok();
        let verdict = match rooms.server().filter(|_| is_taken) {
            Some(server) => say!(words, "online-using", server = server.to_string()),
            None => words.get("online-address-example"),
        };
        paragraph(ui, &words.get("online-server-about"));
        text_field(ui, &words.get("online-address"), &mut typed, Address::LONGEST);
        remark(ui, &verdict);
        if typed != rooms.typed_server() {
            requests.write(RoomRequest::SetServer(typed));
        }
        if Button::new(words.get("online-done")).default_action().show(ui) {
            navigate.write(Navigate::Back);
        }
        if rooms.can_host() && Button::new(words.get("online-host")).show(ui) {
            navigate.write(Navigate::Open(Screen::HostRoom));
        }
    });
}
