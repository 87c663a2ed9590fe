//! The way into online play: the ways to start, rooms under way, and the server setting.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_client::Address;
use mancala_tournament::Tournament;

use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::roster::Roster;
use crate::screens::parts::code::grouped;
use crate::screens::parts::{AddScreen, date_in_words, game_row, name_field, who_is_playing};
use crate::seats::online::{OfflineRequest, RoomRequest, Rooms, SavedRoom, game_in};
use crate::widgets::{Button, Canvas, GAP, Icon, Row, heading, paragraph, remark, text_field};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Lobby, show_lobby).add_screen(Screen::Server, show_server);
}

fn show_lobby(canvas: Canvas, rooms: Res<Rooms>, roster: Res<Roster>) {
    let words = canvas.words();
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
        rooms.listed().partition(|room| room.ticket.tournament_view().is_some());
    let (waiting, others): (Vec<_>, Vec<_>) =
        games.into_iter().partition(|room| room.is_own_turn());
    let list = |ui: &mut Ui, rooms: &[&SavedRoom]| {
        for room in rooms {
            if ui.push_id(room.id, |ui| room_row(words, room).link(ui)).inner {
                canvas.send(RoomRequest::Open(room.id));
            }
        }
    };
    canvas.page(&words.get("online"), |ui| {
        if !waiting.is_empty() {
            heading(ui, &say!(words, "online-turns-waiting", games = waiting.len()));
            list(ui, &waiting);
            ui.add_space(2.0 * GAP);
        }
        let by_link = ("online-link", Icon::Globe, Screen::Link);
        for &(id, icon, screen) in ways.iter().chain([&by_link]) {
            let about = words.get(&format!("{id}-about"));
            if Row::new(words.get(id)).icon(icon).detail(about).link(ui) {
                canvas.send(Navigate::Open(screen));
            }
        }
        let new = Row::new(words.get("tournament-new")).detail(words.get("tournament-new-about"));
        if new.icon(Icon::Star).link(ui) {
            canvas.send(Navigate::Open(Screen::NewTournament));
        }
        if !others.is_empty() {
            heading(ui, &words.get("online-your-games"));
        }
        list(ui, &others);
        if tournaments.len() + rooms.offline_tournaments().len() > 0 {
            heading(ui, &words.get("tournament-yours"));
        }
        list(ui, &tournaments);
        for (index, offline) in rooms.offline_tournaments().iter().enumerate() {
            let date = offline.date.map(|date| date_in_words(words, date));
            let row = tournament_row(words, &offline.tournament, words.get("venue-boards"), date);
            if ui.push_id(index, |ui| row.link(ui)).inner {
                canvas.send(OfflineRequest::Open(index));
            }
        }
        if roster.is_shared() {
            // Typing one's own name here would rename whoever played last.
            ui.add_space(GAP);
            who_is_playing(ui, &canvas, &roster);
        } else {
            name_field(ui, &canvas, roster.active());
        }

        ui.add_space(GAP);
        let detail = server.map_or_else(|| words.get("online-no-server"), |it| it.to_string());
        if Row::new(words.get("online-server")).detail(detail).link(ui) {
            canvas.send(Navigate::Open(Screen::Server));
        }
    });
}

fn room_row(words: &Words, room: &SavedRoom) -> Row {
    let code = room.ticket.code().map(grouped).unwrap_or_default();
    if let Some(view) = room.ticket.tournament_view() {
        let game = words.of_game(view.start.rules(), "name");
        return tournament_row(words, &view.tournament, game, Some(code));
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

fn show_server(canvas: Canvas, rooms: Res<Rooms>) {
    let words = canvas.words();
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
            canvas.send(RoomRequest::SetServer(typed));
        }
        if Button::new(words.get("online-done")).default_action().show(ui) {
            canvas.send(Navigate::Back);
        }
        if rooms.can_host() && Button::new(words.get("online-host")).show(ui) {
            canvas.send(Navigate::Open(Screen::HostRoom));
        }
    });
}
