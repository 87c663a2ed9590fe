//! A room's menu, its phrases, and the questions before giving anything up.

use bevy::prelude::*;
use mancala_protocol::{Action, Phrase};

use super::commentary::phrase;
use crate::i18n::Words;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::platform::PlatformRequest;
use crate::screens::parts::{AddScreen, Copied, name_field, type_name};
use crate::seats::online::{OpenRoom, RoomRequest, Rooms};
use crate::settings::{ChangeSettings, Preferences};
use crate::widgets::{Button, Canvas, Icon, Row, paragraph, remark};

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::RoomMenu, menu)
        .add_dialog(Dialog::Say, say)
        .add_dialog(Dialog::Name, ask_name)
        .add_dialog(Dialog::Resign, confirm)
        .add_dialog(Dialog::Leave, confirm);
}

fn menu(
    (mut canvas, words): (Canvas, Res<Words>),
    (room, rooms, preferences): (Res<OpenRoom>, Res<Rooms>, Res<Preferences>),
    (mut navigate, mut changes): (MessageWriter<Navigate>, MessageWriter<ChangeSettings>),
    (mut requests, copied): (MessageWriter<RoomRequest>, Res<Copied>),
    mut platform: MessageWriter<PlatformRequest>,
) {
    let Some((room, saved)) = (**room).as_ref().zip(rooms.opened()) else { return };
    let (rules, in_tournament) = (room.view.room.game().rules(), room.view.room.is_in_tournament());
    let watch = room.view.room.watch_id().map(|id| rooms.outside(saved).watch_link(id));
    let ways = [
        (room.allows(Action::Resign), "online-resign", Navigate::Ask(Dialog::Resign)),
        (!in_tournament, "online-leave", Navigate::Ask(Dialog::Leave)),
        (true, "settings", Navigate::Open(Screen::Settings)),
    ];
    canvas.dialog(&words.of_game(rules, "name"), |ui| {
        let row = |id| Row::new(words.get(id));
        if let Some(tournament) = rooms.tournament_of(saved) {
            requests.write_batch(
                row("table-standings").link(ui).then_some(RoomRequest::Open(tournament.id)),
            );
        }
        // A server that gives no link knows of no draws either.
        if watch.is_some() && room.allows(Action::OfferDraw) && row("online-offer-draw").link(ui) {
            requests.write(RoomRequest::Act(Action::OfferDraw));
            navigate.write(Navigate::Back);
        }
        for (_, id, way) in ways.into_iter().filter(|way| way.0) {
            navigate.write_batch(row(id).link(ui).then_some(way));
        }
        if let Some(link) = watch {
            let row = row(if copied.0 { "online-link-copied" } else { "watch-copy" });
            platform.write_batch(row.marked(ui, Icon::Eye).then_some(PlatformRequest::Copy(link)));
        }
        if !in_tournament {
            changes.write_batch(preferences.edited(|settings| name_field(ui, &words, settings)));
        }
        // The guest did not choose the house rules.
        for (rule, choice) in rules.house_rules().iter().zip(rules.choices()) {
            let name = words.get(&format!("house-rule-{}", rule.name));
            remark(ui, &format!("{name}: {}", words.house_rule(choice)));
        }
        if room.is_hosted {
            remark(ui, &words.get("online-keep-open"));
        }
        navigate.write_batch(Button::new(words.get("close")).show(ui).then_some(Navigate::Back));
    });
}

fn ask_name(
    (mut canvas, words, preferences): (Canvas, Res<Words>, Res<Preferences>),
    (mut navigate, mut changes): (MessageWriter<Navigate>, MessageWriter<ChangeSettings>),
) {
    canvas.dialog(&words.get("online-name-question"), |ui| {
        changes.write_batch(
            preferences.edited(|it| type_name(ui, &words, "name-yours", &mut it.names[0])),
        );
        let is_done = Button::new(words.get("online-done")).default_action().show(ui);
        navigate.write_batch(is_done.then_some(Navigate::Back));
    });
}

fn say(
    (mut canvas, words): (Canvas, Res<Words>),
    (mut navigate, mut requests): (MessageWriter<Navigate>, MessageWriter<RoomRequest>),
) {
    canvas.dialog(&words.get("online-say"), |ui| {
        for option in Phrase::ALL {
            if Button::new(phrase(&words, option)).show(ui) {
                requests.write(RoomRequest::Act(Action::Say { phrase: option }));
                navigate.write(Navigate::Back);
            }
        }
    });
}

/// Neither resigning nor leaving can be undone, so Enter chooses to stay.
fn confirm(
    (mut canvas, words, dialog): (Canvas, Res<Words>, Res<State<Dialog>>),
    (mut navigate, mut requests): (MessageWriter<Navigate>, MessageWriter<RoomRequest>),
) {
    let (id, request) = match dialog.get() {
        Dialog::Resign => ("online-resign", RoomRequest::Act(Action::Resign)),
        _ => ("online-leave", RoomRequest::Leave(None)),
    };
    canvas.dialog(&words.get(&format!("{id}-question")), |ui| {
        paragraph(ui, &words.get(&format!("{id}-about")));
        ui.add_space(4.0);
        let stays = Button::new(words.get("online-stay")).default_action().show(ui);
        let goes = Button::new(words.get(id)).show(ui);
        requests.write_batch(goes.then_some(request));
        navigate.write_batch((stays || goes).then_some(Navigate::Back));
    });
}
