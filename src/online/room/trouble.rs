//! A room that cannot be shown yet, or any more: what the app is waiting for, and the ways on.

use mancala_client::Status;
use mancala_protocol::FaultKind;

use super::leave;
use crate::online::saved::Seat;
use crate::online::{Online, Screen};
use crate::ui::{Button, GAP, Look, Stage, Text, Type, announce, centred};
use crate::words::say;

pub fn show(stage: &mut Stage, online: &mut Online, seat: &Seat) {
    let status = online.status();
    let id = message(status);
    let server = seat.ticket.server().to_string();
    let headline = stage.words.get(id);
    let about = say!(stage.words, &format!("{id}-about"), server = server);
    stage.page(&stage.words.get("online"), |ui, stage| {
        let look = Look::of(ui);
        ui.add_space(3.0 * GAP);
        announce(ui, "trouble", &headline);
        centred(ui, Text::new(headline, look.font(Type::Headline), look.accent_text));
        centred(ui, Text::new(about, look.font(Type::Body), look.text));
        ui.add_space(2.0 * GAP);

        let mut pressed = |id, first: bool| {
            let button = Button::new(stage.words.get(id));
            if first { button.default_action() } else { button }.show(ui)
        };
        let (mut next, mut gives_up) = (None, false);
        match status {
            Status::Stopped(FaultKind::WrongCode) => {
                let again = online.server().map_or(Screen::Link, |_| Screen::Keypad);
                next = pressed("online-try-again", true).then_some(again);
            }
            Status::Stopped(FaultKind::Gone) => gives_up = pressed("close", true),
            Status::Stopped(FaultKind::Replaced) if pressed("online-play-here", true) => {
                online.retry()
            }
            Status::Stopped(FaultKind::Replaced) => {}
            Status::Stopped(_) => {
                if pressed("online-try-again", true) {
                    online.retry();
                }
                gives_up = pressed("online-forget", false);
            }
            Status::Reconnecting => {
                next = pressed("online-change-server", false).then_some(Screen::Server);
                gives_up = pressed("online-cancel", false);
            }
            Status::Connecting | Status::Connected => gives_up = pressed("online-cancel", false),
        }
        if gives_up || next.is_some() {
            leave(stage, online);
        }
        if let Some(screen) = next {
            stage.screens.open(screen.into());
        }
    });
}

fn message(status: Status) -> &'static str {
    match status {
        Status::Connecting | Status::Connected => "online-connecting",
        Status::Reconnecting => "online-unreachable",
        Status::Stopped(FaultKind::WrongCode) => "online-wrong-code",
        Status::Stopped(FaultKind::Gone) => "online-gone",
        Status::Stopped(FaultKind::Replaced) => "online-replaced",
        Status::Stopped(FaultKind::ClientTooOld) => "online-app-too-old",
        Status::Stopped(FaultKind::TooManyCodes | FaultKind::TooManyRooms) => "online-too-many",
        Status::Stopped(FaultKind::ClientTooNew | FaultKind::BadGame) => "online-server-too-old",
        Status::Stopped(_) => "online-refused",
    }
}
