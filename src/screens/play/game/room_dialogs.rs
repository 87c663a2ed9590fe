//! A room's menu, its phrases, and the questions before giving anything up.

use bevy::prelude::*;
use mancala_play::Phrase;
use mancala_protocol::Action;

use super::commentary::phrase;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::platform::PlatformRequest;
use crate::roster::Roster;
use crate::screens::parts::{AddScreen, Copied, name_field, rename};
use crate::seats::online::{OpenRoom, RoomRequest, Rooms};
use crate::widgets::{Button, Canvas, Icon, Row, focus_next_field, paragraph, remark};

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::RoomMenu, menu)
        .add_dialog(Dialog::Say, say)
        .add_dialog(Dialog::Name, ask_name)
        .add_dialog(Dialog::Resign, confirm)
        .add_dialog(Dialog::Leave, confirm);
}

fn menu(
    canvas: Canvas,
    room: Res<OpenRoom>,
    rooms: Res<Rooms>,
    roster: Res<Roster>,
    copied: Res<Copied>,
) {
    let words = canvas.words();
    let Some((room, saved)) = (**room).as_ref().zip(rooms.opened()) else { return };
    let (rules, in_tournament) = (room.view.room.game().rules(), room.view.room.is_in_tournament());
    let watch = room.view.room.watch_id().map(|id| rooms.outside(saved).watch_link(id));

    canvas.dialog(&words.of_game(rules, "name"), |ui| {
        let row = |id| Row::new(words.get(id));
        if let Some(tournament) = rooms.tournament_of(saved)
            && row("table-standings").link(ui)
        {
            canvas.send(RoomRequest::Open(tournament.id));
        }
        // A server that gives no link knows of no draws either.
        if watch.is_some() && room.allows(Action::OfferDraw) && row("online-offer-draw").link(ui) {
            canvas.send(RoomRequest::Act(Action::OfferDraw));
            canvas.send(Navigate::Back);
        }
        if room.allows(Action::Resign) && row("online-resign").link(ui) {
            canvas.send(Navigate::Ask(Dialog::Resign));
        }
        if !in_tournament && row("online-leave").link(ui) {
            canvas.send(Navigate::Ask(Dialog::Leave));
        }
        if row("settings").link(ui) {
            canvas.send(Navigate::Open(Screen::Settings));
        }
        if let Some(link) = watch {
            let row = row(if copied.0 { "online-link-copied" } else { "watch-copy" });
            if row.marked(ui, Icon::Eye) {
                canvas.send(PlatformRequest::Copy(link));
            }
        }
        if !in_tournament {
            name_field(ui, &canvas, saved.player(&roster));
        }
        // The guest did not choose the house rules.
        for (rule, choice) in rules.house_rules().iter().zip(rules.choices()) {
            let name = words.get(&format!("house-rule-{}", rule.name));
            remark(ui, &format!("{name}: {}", words.house_rule(choice)));
        }
        if room.is_hosted {
            remark(ui, &words.get("online-keep-open"));
        }
        if Button::new(words.get("close")).show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

fn ask_name(canvas: Canvas, dialog: Res<State<Dialog>>, roster: Res<Roster>) {
    let words = canvas.words();
    canvas.dialog(&words.get("online-name-question"), |ui| {
        if dialog.is_changed() {
            focus_next_field(ui);
        }
        rename(ui, &canvas, roster.active());
        if Button::new(words.get("online-done")).default_action().show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

fn say(canvas: Canvas) {
    let words = canvas.words();
    canvas.dialog(&words.get("online-say"), |ui| {
        for option in Phrase::ALL {
            if Button::new(phrase(words, option)).show(ui) {
                canvas.send(RoomRequest::Act(Action::Say { phrase: option }));
                canvas.send(Navigate::Back);
            }
        }
    });
}

/// Neither resigning nor leaving can be undone, so Enter chooses to stay.
fn confirm(canvas: Canvas, dialog: Res<State<Dialog>>) {
    let words = canvas.words();
    let (id, request) = match dialog.get() {
        Dialog::Resign => ("online-resign", RoomRequest::Act(Action::Resign)),
        _ => ("online-leave", RoomRequest::Leave(None)),
    };
    canvas.dialog(&words.get(&format!("{id}-question")), |ui| {
        paragraph(ui, &words.get(&format!("{id}-about")));
        ui.add_space(4.0);
        if Button::new(words.get("online-stay")).default_action().show(ui) {
            canvas.send(Navigate::Back);
        }
        if Button::new(words.get(id)).show(ui) {
            canvas.send(request);
            canvas.send(Navigate::Back);
        }
    });
}
