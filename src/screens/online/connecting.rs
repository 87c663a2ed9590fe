//! A room that cannot be shown yet, or any more: what the app is waiting for, and the ways on.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Ui, Vec2};
use mancala_client::{Status, Ticket};
use mancala_protocol::FaultKind;

use crate::animals;
use crate::i18n::{Words, say};
use crate::navigation::Screen;
use crate::platform::Alarm;
use crate::roster::Roster;
use crate::screens::parts::{AddScreen, type_name};
use crate::seats::online::{RoomRequest, Rooms};
use crate::widgets::{Button, Canvas, GAP, Look, Row, Text, Type, announce, centred};

pub fn plugin(app: &mut App) {
    let enter = |mut commands: Commands| {
        commands.spawn((TypedName::default(), DespawnOnExit(Screen::Connecting)));
    };
    app.add_systems(OnEnter(Screen::Connecting), enter).add_screen(Screen::Connecting, show);
}

#[derive(Component, Default)]
struct TypedName(String);

fn show(
    canvas: Canvas,
    rooms: Res<Rooms>,
    roster: Res<Roster>,
    mut typed_name: Single<&mut TypedName>,
    mut countdown: Local<Option<(u64, Alarm)>>,
) {
    let words = canvas.words();
    let Some(room) = rooms.opened() else { return };
    let id = message(rooms.status(), &room.ticket);
    let (server, seconds) =
        (room.ticket.server().to_string(), rooms.wait().as_secs_f32().ceil() as u64);
    let about = say!(words, &format!("{id}-about"), server = server, seconds = seconds);
    if countdown.as_ref().is_none_or(|&(shown, _)| shown != seconds) {
        *countdown = (seconds > 0).then(|| (seconds, Alarm::after(Duration::from_secs(1))));
    }
    let asks_name = rooms.status() == Status::Stopped(FaultKind::BadName);
    let is_class = asks_name
        || room.ticket.tournament_view().is_some()
        || room.ticket.purpose().round.is_some();
    canvas.page(&words.get(if is_class { "tournament" } else { "online" }), |ui| {
        let (look, headline) = (Look::of(ui), words.get(id));
        ui.add_space(3.0 * GAP);
        announce(ui, "trouble", &headline);
        centred(ui, Text::new(headline, look.font(Type::Headline), look.accent_text));
        centred(ui, Text::new(about, look.font(Type::Body), look.text));
        if asks_name {
            ask_name(ui, &canvas, &roster, &mut typed_name.0);
        }
        ui.add_space(2.0 * GAP);
        for (button, request) in ways_on(words, &rooms) {
            if button.show(ui) {
                canvas.send(request);
            }
        }
    });
}

/// Nothing is chosen or filled in, since the last to use the device may have been someone else.
fn ask_name(ui: &mut Ui, canvas: &Canvas, roster: &Roster, typed: &mut String) {
    for player in roster.players().filter(|player| !player.is_nameless()) {
        let row = Row::new(player.name.trim());
        let (pressed, room) =
            ui.push_id(player.id(), |ui| row.link_with_picture(ui, Vec2::splat(40.0))).inner;
        animals::paint_person(ui, room, player.face, animals::Mood::Calm);
        if pressed {
            canvas.send(RoomRequest::EnterAs(player.name.clone()));
        }
    }
    type_name(ui, canvas, "name-yours", typed);
    if !typed.trim().is_empty()
        && Button::new(canvas.words().get("online-join")).default_action().show(ui)
    {
        canvas.send(RoomRequest::EnterAs(typed.clone()));
    }
}

fn ways_on(words: &Words, rooms: &Rooms) -> Vec<(Button, RoomRequest)> {
    use RoomRequest::{Leave, Retry};
    let button = |id| Button::new(words.get(id));
    let first = |id| button(id).default_action();
    let cancel = (button("online-cancel"), Leave(None));
    match rooms.status() {
        Status::Stopped(FaultKind::WrongCode) => {
            let by_code = rooms.opened().is_some_and(|room| room.ticket.key().is_none());
            let again =
                if by_code && rooms.server().is_some() { Screen::Keypad } else { Screen::Link };
            vec![(first("online-try-again"), Leave(Some(again)))]
        }
        Status::Stopped(FaultKind::Gone | FaultKind::Vacated) => {
            vec![(first("close"), Leave(None))]
        }
        Status::Stopped(FaultKind::Replaced) => vec![(first("online-play-here"), Retry)],
        Status::Stopped(FaultKind::BadName) => vec![cancel],
        Status::Stopped(_) if !rooms.opened().is_some_and(|room| room.ticket.is_admitted()) => {
            vec![(first("online-try-again"), Retry), cancel]
        }
        Status::Stopped(_) => {
            vec![(first("online-try-again"), Retry), (button("online-forget"), Leave(None))]
        }
        Status::Reconnecting => {
            vec![(button("online-change-server"), Leave(Some(Screen::Server))), cancel]
        }
        Status::Connecting | Status::Connected => vec![cancel],
    }
}

fn message(status: Status, ticket: &Ticket) -> &'static str {
    match status {
        Status::Connecting | Status::Connected => "online-connecting",
        Status::Reconnecting => "online-unreachable",
        Status::Stopped(FaultKind::WrongCode) if ticket.key().is_some() => "online-wrong-link",
        Status::Stopped(FaultKind::WrongCode) => "online-wrong-code",
        Status::Stopped(FaultKind::Gone) => "online-gone",
        Status::Stopped(FaultKind::Replaced) => "online-replaced",
        Status::Stopped(FaultKind::ClientTooOld) => "online-app-too-old",
        Status::Stopped(FaultKind::TooManyCodes | FaultKind::TooManyRooms) => "online-too-many",
        Status::Stopped(FaultKind::ClientTooNew | FaultKind::BadGame) => "online-server-too-old",
        Status::Stopped(FaultKind::Vacated) => "online-vacated",
        Status::Stopped(FaultKind::BadName) if ticket.purpose().unsure_of_name => "online-who",
        Status::Stopped(FaultKind::BadName) => "online-bad-name",
        Status::Stopped(FaultKind::Closed) => "online-closed",
        Status::Stopped(_) => "online-refused",
    }
}
