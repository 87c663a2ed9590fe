//! A room's menu, and what any far-away game has: its phrases, and the questions before giving up.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_play::{Act, Phrase};
use mancala_protocol::Action;
use mancala_rules::Rules;

use super::commentary::phrase;
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::platform::PlatformRequest;
use crate::roster::Roster;
use crate::screens::parts::{AddScreen, Copied, name_field, rename};
use crate::seats::message::MessageRequest;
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
        house_rules(ui, words, rules);
        if room.is_hosted {
            remark(ui, &words.get("online-keep-open"));
        }
        if Button::new(words.get("close")).show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

/// The guest did not choose them.
pub fn house_rules(ui: &mut Ui, words: &Words, rules: Rules) {
    for (rule, choice) in rules.house_rules().iter().zip(rules.choices()) {
        let name = words.get(&format!("house-rule-{}", rule.name));
        remark(ui, &format!("{name}: {}", words.house_rule(choice)));
    }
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

fn say(canvas: Canvas, current: Res<CurrentGame>) {
    let words = canvas.words();
    canvas.dialog(&words.get("online-say"), |ui| {
        for option in Phrase::ALL {
            if Button::new(phrase(words, option)).show(ui) {
                if current.is_by_message {
                    canvas.send(MessageRequest::Say(option));
                } else {
                    canvas.send(RoomRequest::Act(Action::Say { phrase: option }));
                }
                canvas.send(Navigate::Back);
            }
        }
    });
}

/// Neither resigning nor leaving can be undone, so Enter chooses to stay.
fn confirm(canvas: Canvas, dialog: Res<State<Dialog>>, current: Res<CurrentGame>) {
    let words = canvas.words();
    let (id, give_up): (_, fn(&Canvas)) = match (dialog.get(), current.is_by_message) {
        (Dialog::Resign, true) => ("online-resign", |it| it.send(MessageRequest::Act(Act::Resign))),
        (Dialog::Resign, false) => {
            ("online-resign", |it| it.send(RoomRequest::Act(Action::Resign)))
        }
        (_, true) => ("message-delete", |it| it.send(MessageRequest::Delete)),
        (_, false) => ("online-leave", |it| it.send(RoomRequest::Leave(None))),
    };
    canvas.dialog(&words.get(&format!("{id}-question")), |ui| {
        paragraph(ui, &words.get(&format!("{id}-about")));
        ui.add_space(4.0);
        if Button::new(words.get("online-stay")).default_action().show(ui) {
            canvas.send(Navigate::Back);
        }
        if Button::new(words.get(id)).show(ui) {
            give_up(&canvas);
            canvas.send(Navigate::Back);
        }
    });
}
