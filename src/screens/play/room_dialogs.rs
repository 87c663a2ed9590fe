//! A room's menu, its phrases, and the questions before giving anything up.

use bevy::prelude::*;
use mancala_protocol::{Action, Phrase};

use super::commentary::phrase;
use crate::i18n::Words;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::screens::parts::{AddScreen, name_field};
use crate::seats::online::{OpenRoom, RoomRequest};
use crate::settings::{ChangeSettings, Preferences};
use crate::widgets::{Button, Canvas, Row, paragraph, remark};

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::RoomMenu, menu)
        .add_dialog(Dialog::Say, say)
        .add_dialog(Dialog::Resign, confirm)
        .add_dialog(Dialog::Leave, confirm);
}

fn menu(
    (mut canvas, words): (Canvas, Res<Words>),
    (room, preferences): (Res<OpenRoom>, Res<Preferences>),
    (mut navigate, mut changes): (MessageWriter<Navigate>, MessageWriter<ChangeSettings>),
) {
    let Some(room) = &**room else { return };
    let rules = room.view.room.game().rules();
    let resign = ("online-resign", Navigate::Ask(Dialog::Resign));
    let ways = room.allows(Action::Resign).then_some(resign).into_iter().chain([
        ("online-leave", Navigate::Ask(Dialog::Leave)),
        ("settings", Navigate::Open(Screen::Settings)),
    ]);
    canvas.dialog(&words.of_game(rules, "name"), |ui| {
        for (id, way) in ways {
            navigate.write_batch(Row::new(words.get(id)).link(ui).then_some(way));
        }
        changes.write_batch(preferences.edited(|settings| name_field(ui, &words, settings)));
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
