//! The way to friends who are far away: the games under way, the ways to start one, and the server.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_client::Address;
use mancala_save::{Pending, SavedMatch};

use crate::flow::Flow;
use crate::game::CurrentGame;
use crate::i18n::{Words, say};
use crate::library::{self, Library};
use crate::navigation::{Navigate, Screen};
use crate::platform::{Delivery, PlatformRequest};
use crate::roster::Roster;
use crate::screens::parts::code::grouped;
use crate::screens::parts::ways::{BY_CODE, BY_LINK, Way, way};
use crate::screens::parts::{AddScreen, OpenScreen, game_row, name_field, who_is_playing};
use crate::seats::message::MessageRequest;
use crate::seats::online::{RoomRequest, Rooms, SavedRoom, game_in};
use crate::widgets::{
    Button, Canvas, GAP, Icon, Row, heading, paragraph, pasted, remark, text_field,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, library::read_on.run_if(in_state(Screen::Lobby)).in_set(Flow::Present))
        .add_screen(Screen::Lobby, show_lobby)
        .add_screen(Screen::Server, show_server);
}

/// So many finished matches by message stay in the list, for a rematch. The library has them all.
const FINISHED_IN_SIGHT: usize = 3;

/// A game in the list.
#[derive(Clone, Copy)]
enum FarGame<'a> {
    Room(&'a SavedRoom),
    ByMessage(&'a SavedMatch),
}

impl<'a> FarGame<'a> {
    fn all(rooms: &'a Rooms, library: &'a Library) -> impl Iterator<Item = FarGame<'a>> {
        let (in_play, finished): (Vec<_>, Vec<_>) =
            library.by_message().into_iter().partition(|line| line.pending().is_some());
        let rooms = rooms.listed().filter(|room| room.ticket.tournament_view().is_none());
        let finished = finished.into_iter().take(FINISHED_IN_SIGHT).map(FarGame::ByMessage);
        in_play.into_iter().map(FarGame::ByMessage).chain(rooms.map(FarGame::Room)).chain(finished)
    }

    fn awaits_player(&self) -> bool {
        match self {
            FarGame::Room(room) => room.is_own_turn(),
            FarGame::ByMessage(line) => line.pending().is_some_and(Pending::is_own),
        }
    }

    fn show(self, ui: &mut Ui, canvas: &Canvas, roster: &Roster) {
        let marked = |row: Row| if self.awaits_player() { row.icon(Icon::Play) } else { row };
        match self {
            FarGame::Room(room) => {
                let row = marked(room_row(canvas.words(), room));
                if ui.push_id(room.id, |ui| row.link(ui)).inner {
                    canvas.send(RoomRequest::Open(room.id));
                }
            }
            FarGame::ByMessage(line) => {
                let row = game_row(canvas.words(), &line.latest().view(roster), line.pending());
                if ui.push_id(line.id(), |ui| marked(row).link(ui)).inner {
                    canvas.send(MessageRequest::Open(line.id()));
                }
            }
        }
    }
}

fn show_lobby(
    canvas: Canvas,
    rooms: Res<Rooms>,
    library: Res<Library>,
    roster: Res<Roster>,
    current: Res<CurrentGame>,
) {
    let words = canvas.words();
    let (waiting, others): (Vec<_>, Vec<_>) =
        FarGame::all(&rooms, &library).partition(FarGame::awaits_player);
    canvas.page(&words.get("online"), |ui| {
        if !waiting.is_empty() {
            heading(ui, &say!(words, "online-turns-waiting", games = waiting.len()));
            waiting.iter().for_each(|game| game.show(ui, &canvas, &roster));
            ui.add_space(2.0 * GAP);
        }
        if Button::new(words.get("message-new")).default_action().show(ui) {
            canvas.send(OpenScreen::ByMessage(current.game.rules()));
        }
        remark(ui, &words.get("message-new-about"));
        let paste = Row::new(words.get("message-paste")).detail(words.get("message-paste-about"));
        if paste.link(ui) {
            canvas.send(PlatformRequest::Paste);
        }
        if let Some(text) = pasted(ui).filter(|_| !ui.ctx().text_edit_focused()) {
            canvas.send(Delivery::Text(text.into()));
        }
        if !others.is_empty() {
            heading(ui, &words.get("online-your-games"));
        }
        others.iter().for_each(|game| game.show(ui, &canvas, &roster));
        let is_live = live_ways(ui, &canvas, &rooms);

        if roster.is_shared() {
            // Typing one's own name here would rename whoever played last.
            ui.add_space(GAP);
            who_is_playing(ui, &canvas, &roster);
        } else {
            name_field(ui, &canvas, roster.active());
        }
        ui.add_space(GAP);
        if Row::new(words.get("advanced")).fold(ui) {
            if !is_live {
                way(ui, &canvas, BY_LINK);
            }
            let server = rooms.server().map(|it| it.to_string());
            let detail = server.unwrap_or_else(|| words.get("online-no-server"));
            if Row::new(words.get("online-server")).detail(detail).link(ui) {
                canvas.send(Navigate::Open(Screen::Server));
            }
        }
    });
}

/// Returns whether there are any, which needs a server or a computer that can be one.
fn live_ways(ui: &mut Ui, canvas: &Canvas, rooms: &Rooms) -> bool {
    let ways: &[Way] = match (rooms.server(), rooms.can_host()) {
        (Some(_), _) => &[("online-create", Icon::Plus, Screen::NewRoom), BY_CODE, BY_LINK],
        (None, true) => &[("online-host", Icon::Plus, Screen::HostRoom), BY_LINK],
        (None, false) => return false,
    };
    heading(ui, &canvas.words().get("live"));
    ways.iter().for_each(|&it| way(ui, canvas, it));
    true
}

fn room_row(words: &Words, room: &SavedRoom) -> Row {
    let code = room.ticket.code().map(grouped).unwrap_or_default();

    let by_code = Row::new(say!(words, "online-room", code = code));
    match room.ticket.expected().as_ref().map(game_in) {
        None => by_code.detail(words.get("online-not-joined")),
        Some(None) => by_code.detail(words.get("online-waiting")),
        Some(Some(game)) => game_row(words, &game, pending_in(room)),
    }
}

fn pending_in(room: &SavedRoom) -> Option<Pending> {
    let view = room.ticket.expected()?;
    let play = view.room.play();
    if room.is_own_turn() {
        Some(Pending::OwnTurn)
    } else if !room.ticket.is_settled() {
        Some(Pending::NotSent)
    } else {
        (play.outcome().is_none() || play.requests().of(view.you).play_again)
            .then_some(Pending::TheirTurn)
    }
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
