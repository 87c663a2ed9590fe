//! A room that cannot be shown yet, or any more: what the app is waiting for, and the ways on.

use std::time::Duration;

use bevy::prelude::*;
use mancala_client::Status;
use mancala_protocol::FaultKind;

use crate::i18n::{Words, say};
use crate::navigation::Screen;
use crate::platform::Alarm;
use crate::roster::Roster;
use crate::screens::parts::{AddScreen, rename};
use crate::seats::online::{RoomRequest, Rooms};
use crate::widgets::{Button, Canvas, GAP, Look, Text, Type, announce, centred};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Connecting, show);
}

fn show(
    canvas: Canvas,
    rooms: Res<Rooms>,
    roster: Res<Roster>,
    mut countdown: Local<Option<(u64, Alarm)>>,
) {
    let words = canvas.words();
    let Some(room) = rooms.opened() else { return };
    let id = message(rooms.status(), room.ticket.key().is_some());
    let (server, seconds) =
        (room.ticket.server().to_string(), rooms.wait().as_secs_f32().ceil() as u64);
    let about = say!(words, &format!("{id}-about"), server = server, seconds = seconds);
    if countdown.as_ref().is_none_or(|&(shown, _)| shown != seconds) {
        *countdown = (seconds > 0).then(|| (seconds, Alarm::after(Duration::from_secs(1))));
    }
    canvas.page(&words.get("online"), |ui| {
        let (look, headline) = (Look::of(ui), words.get(id));
        ui.add_space(3.0 * GAP);
        announce(ui, "trouble", &headline);
        centred(ui, Text::new(headline, look.font(Type::Headline), look.accent_text));
        centred(ui, Text::new(about, look.font(Type::Body), look.text));
        if rooms.status() == Status::Stopped(FaultKind::BadName) {
            rename(ui, &canvas, room.player(&roster));
        }
        ui.add_space(2.0 * GAP);
        for (button, request) in ways_on(words, &rooms) {
            if button.show(ui) {
                canvas.send(request);
            }
        }
    });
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
        Status::Stopped(FaultKind::Gone) => vec![(first("close"), Leave(None))],
        Status::Stopped(FaultKind::Replaced) => vec![(first("online-play-here"), Retry)],
        Status::Stopped(FaultKind::BadName) => vec![(first("online-join"), Retry), cancel],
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

fn message(status: Status, by_link: bool) -> &'static str {
    match status {
        Status::Connecting | Status::Connected => "online-connecting",
        Status::Reconnecting => "online-unreachable",
        Status::Stopped(FaultKind::WrongCode) if by_link => "online-wrong-link",
        Status::Stopped(FaultKind::WrongCode) => "online-wrong-code",
        Status::Stopped(FaultKind::Gone) => "online-gone",
        Status::Stopped(FaultKind::Replaced) => "online-replaced",
        Status::Stopped(FaultKind::ClientTooOld) => "online-app-too-old",
        Status::Stopped(FaultKind::TooManyCodes | FaultKind::TooManyRooms) => "online-too-many",
        Status::Stopped(FaultKind::ClientTooNew | FaultKind::BadGame) => "online-server-too-old",
        Status::Stopped(FaultKind::BadName) => "online-bad-name",
        Status::Stopped(FaultKind::Closed) => "online-closed",
        Status::Stopped(_) => "online-refused",
    }
}
