//! A room whose second seat is empty: its code, its link and its QR code.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Id, Ui};
use mancala_client::Status;
use mancala_protocol::Code;

use super::leave;
use crate::online::saved::Seat;
use crate::online::{Online, code};
use crate::platform::PlatformRequest;
use crate::ui::{Button, GAP, Look, Stage, Text, Type, announce, centred};
use crate::words::say;

pub fn show(
    stage: &mut Stage,
    online: &mut Online,
    seat: &Seat,
    code: Code,
    errands: &mut MessageWriter<PlatformRequest>,
) {
    let host = online.host.as_ref().filter(|_| seat.hosted.is_some());
    let outside = host.and_then(|host| host.outside.as_ref());
    let link = outside.unwrap_or(seat.ticket.server()).invitation(code);
    let advice = match host {
        None => vec!["online-code-lasts"],
        Some(host) if host.outside.is_none() => vec!["online-no-network"],
        Some(host) if host.has_web_build => vec!["online-keep-open"],
        Some(_) => vec!["online-keep-open", "online-guest-needs-app"],
    };
    let waiting = stage.words.get(match online.status() {
        Status::Connected => "online-waiting",
        Status::Connecting => "online-connecting",
        _ => "online-reconnecting",
    });

    stage.page(&stage.words.get("online-invite"), |ui, stage| {
        let (look, words) = (Look::of(ui), &stage.words);
        let soft = |text| Text::new(text, look.font(Type::Small), look.soft_text);
        announce(ui, "waiting", &waiting);
        centred(ui, Text::new(waiting, look.font(Type::Label), look.accent_text));
        let spoken = say!(words, "online-spoken-code", code = code::grouped(code));
        code::tiles(ui, &code.to_string(), &spoken);
        centred(ui, soft(words.get("online-invite-how")));
        code::qr_code(ui, &link, &words.get("online-spoken-qr"));
        centred(ui, Text::new(&link, look.font(Type::Body), look.text));
        if let Some(errand) = share_button(ui, stage, link) {
            errands.write(errand);
        }
        for id in advice {
            centred(ui, soft(words.get(id)));
        }
        ui.add_space(GAP / 2.0);
        if Button::new(words.get("online-close-room")).show(ui) {
            leave(stage, online);
        }
    });
}

/// A phone offers the link to its messaging apps, and anything else copies it.
fn share_button(ui: &mut Ui, stage: &Stage, link: String) -> Option<PlatformRequest> {
    let copied = Id::new(("copied", &link));
    let (id, errand) = if !PlatformRequest::OPENS_FILES {
        let name = "Mancala".into();
        ("online-send-link", PlatformRequest::Save { name, text: link })
    } else if ui.data(|data| data.get_temp(copied).unwrap_or(false)) {
        ("online-link-copied", PlatformRequest::Copy(link))
    } else {
        ("online-copy-link", PlatformRequest::Copy(link))
    };
    let pressed = Button::new(stage.words.get(id)).default_action().show(ui);
    pressed.then(|| {
        ui.data_mut(|data| data.insert_temp(copied, true));
        errand
    })
}
