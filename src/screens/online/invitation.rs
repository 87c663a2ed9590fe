//! A room whose second seat is empty: its code, its link and its QR code.

use bevy::prelude::*;
use mancala_client::Status;

use crate::i18n::say;
use crate::navigation::Screen;
use crate::platform::PlatformRequest;
use crate::screens::parts::{AddScreen, Copied, code};
use crate::seats::online::{RoomRequest, Rooms};
use crate::widgets::{Button, Canvas, GAP, Look, Text, Type, announce, centred};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Invitation, show);
}

fn show(canvas: Canvas, rooms: Res<Rooms>, copied: Res<Copied>) {
    let words = canvas.words();
    let Some(room) = rooms.opened() else { return };
    let Some(view) = room.ticket.confirmed() else { return };
    let host = rooms.host().filter(|_| room.hosted.is_some());
    let link = rooms.outside(room).invitation(view.code, view.key);
    let advice = match host {
        None if view.code_expired => vec!["online-link-lasts"],
        None if view.key.is_some() => vec!["online-link-lasts", "online-code-lasts"],
        None => vec!["online-code-lasts"],
        Some(host) if host.outside.is_none() => vec!["online-no-network"],
        Some(host) if host.has_web_build => vec!["online-keep-open"],
        Some(_) => vec!["online-keep-open", "online-guest-needs-app"],
    };
    let waiting = words.get(match rooms.status() {
        Status::Connected => "online-waiting",
        Status::Connecting => "online-connecting",
        Status::Reconnecting | Status::Stopped(_) => "online-reconnecting",
    });

    canvas.page(&words.get("online-invite"), |ui| {
        let look = Look::of(ui);
        let soft = |text| Text::new(text, look.font(Type::Small), look.soft_text);
        announce(ui, "waiting", &waiting);
        centred(ui, Text::new(waiting, look.font(Type::Label), look.accent_text));
        if view.code_expired {
            centred(ui, soft(words.get("online-code-expired")));
        } else {
            let spoken = say!(words, "online-spoken-code", code = code::grouped(view.code));
            code::tiles(ui, &view.code.to_string(), &spoken);
            centred(ui, soft(words.get("online-invite-how")));
        }
        code::qr_code(ui, &link, &words.get("online-spoken-qr"));
        code::link(ui, &link, !view.code_expired);
        let (id, request) = sharing(link, copied.0);
        if Button::new(words.get(id)).default_action().show(ui) {
            canvas.send(request);
        }
        for id in advice {
            centred(ui, soft(words.get(id)));
        }
        ui.add_space(GAP / 2.0);
        if Button::new(words.get("online-close-room")).show(ui) {
            canvas.send(RoomRequest::Leave(None));
        }
    });
}

/// A phone offers the link to its messaging apps, and anything else copies it.
fn sharing(link: String, copied: bool) -> (&'static str, PlatformRequest) {
    if PlatformRequest::HAS_SHARE_SHEET {
        return ("online-send-link", PlatformRequest::Share(link));
    }
    (if copied { "online-link-copied" } else { "online-copy-link" }, PlatformRequest::Copy(link))
}
