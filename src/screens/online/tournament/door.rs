//! How players come in: by the code, or from a list of names.

use bevy_egui::egui::Ui;
use mancala_tournament::Order;

use super::scene::{Online, Scene};
use crate::i18n::say;
use crate::platform::PlatformRequest;
use crate::screens::parts::code;
use crate::seats::online::OfflineRequest;
use crate::widgets::{Button, Look, Text, Type, centred, heading, pasted, remark, text_field};

/// Characters: a whole class on one line.
const LONGEST_LINE: usize = 8000;

pub fn show(ui: &mut Ui, scene: &Scene, typed: &mut String) {
    match &scene.online {
        Some(online) => by_code(ui, scene, online),
        None => by_list(ui, scene, typed),
    }
}

/// Whether the organiser's page leads with the way in. Later that is under More.
pub fn is_open(scene: &Scene) -> bool {
    let tournament = scene.tournament;
    let is_awaited =
        tournament.rounds().is_empty() || tournament.players().any(|(_, it)| it.vacant);
    is_awaited && scene.you().is_none() && !tournament.is_finished()
}

/// Those who ask to be let in, for the organiser to answer.
pub fn latecomers(ui: &mut Ui, scene: &Scene) {
    let (words, is_run) = (scene.words, scene.you().is_none() && !scene.tournament.is_finished());
    for (id, entrant) in scene.tournament.entrants().filter(|(_, it)| is_run && it.waiting) {
        ui.push_id(id, |ui| {
            heading(ui, &say!(words, "tournament-asks", name = &entrant.name));
            if Button::new(words.get("tournament-admit")).primary(true).show(ui) {
                scene.organise(Order::Admit(id));
            }
            if Button::new(words.get("tournament-turn-away")).show(ui) {
                scene.organise(Order::Remove(id));
            }
        });
    }
}

fn by_code(ui: &mut Ui, Scene { canvas, words, tournament, .. }: &Scene, online: &Online) {
    let (look, code) = (Look::of(ui), online.view.code);
    let link = online.rooms.outside(online.room).invitation(code, None);
    let spoken = say!(words, "online-spoken-code", code = code::grouped(code));
    code::tiles(ui, &code.to_string(), &spoken);
    for (_, entrant) in tournament.players().filter(|(_, entrant)| entrant.vacant) {
        let awaited = say!(words, "tournament-awaited", name = &entrant.name);
        centred(ui, Text::new(awaited, look.font(Type::Body), look.text));
    }
    code::qr_code(ui, &link, &words.get("online-spoken-qr"));
    code::link(ui, &link, true);
    if Button::new(words.get("online-copy-link")).show(ui) {
        canvas.send(PlatformRequest::Copy(link));
    }
    if online.room.hosted.is_some() {
        remark(ui, &words.get("tournament-keep-open"));
    }
}

fn by_list(ui: &mut Ui, Scene { canvas, words, .. }: &Scene, typed: &mut String) {
    // The field would run the lines of a pasted list together.
    let (before, column) = (typed.clone(), pasted(ui).filter(|text| text.trim().contains('\n')));
    let field = ui.next_auto_id();
    text_field(ui, &words.get("class-names"), typed, LONGEST_LINE);
    remark(ui, &words.get("class-names-how"));
    if let Some(column) = column {
        *typed = before;
        canvas.send(OfflineRequest::Enter(column, None));
    } else if typed.trim().is_empty() {
        if Button::new(words.get("class-paste")).show(ui) {
            canvas.send(PlatformRequest::Paste);
        }
    } else if Button::new(words.get("class-add")).default_action().show(ui) {
        ui.memory_mut(|memory| memory.request_focus(field));
        canvas.send(OfflineRequest::Enter(std::mem::take(typed), None));
    }
}
