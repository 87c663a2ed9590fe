//! The room's menu, its phrases, and the questions before giving anything up.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use mancala_protocol::{Action, Phrase, View};

use super::play::{act, allows};
use super::{game_name, leave, phrase};
use crate::online::lobby::name_field;
use crate::online::{Dialog, Online};
use crate::screens::{self, Screen};
use crate::ui::{Button, Layer, Row, Stage, paragraph, remark};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

type Content = fn(&mut Ui, &mut Stage, &mut Online, &View);

fn show(mut stage: Stage, mut online: ResMut<Online>) {
    let Some(screens::Dialog::Online(dialog)) = stage.screens.dialog() else {
        return;
    };
    let Some(view) = online.seat().and_then(|seat| seat.ticket.expected()) else {
        return stage.screens.back();
    };
    let words = &stage.words;
    let (title, content): (_, Content) = match dialog {
        Dialog::Options => (game_name(words, &view), options),
        Dialog::Say => (words.get("online-say"), say),
        Dialog::Resign => (words.get("online-resign-question"), confirm_resigning),
        Dialog::Leave => (words.get("online-leave-question"), confirm_leaving),
    };
    stage.dialog(&title, |ui, stage| content(ui, stage, &mut online, &view));
}

fn options(ui: &mut Ui, stage: &mut Stage, online: &mut Online, view: &View) {
    if allows(view, Action::Resign) && Row::new(stage.words.get("online-resign")).link(ui) {
        stage.screens.ask(screens::Dialog::Online(Dialog::Resign));
    }
    if Row::new(stage.words.get("online-leave")).link(ui) {
        stage.screens.ask(screens::Dialog::Online(Dialog::Leave));
    }
    if Row::new(stage.words.get("settings")).link(ui) {
        stage.screens.open(Screen::Settings);
    }
    name_field(ui, stage);
    // The guest did not choose the house rules, and can see them nowhere else.
    let rules = view.room.game().rules();
    for (rule, choice) in rules.house_rules().iter().zip(rules.choices()) {
        let name = stage.words.get(&format!("house-rule-{}", rule.name));
        remark(ui, &format!("{name}: {}", stage.words.house_rule(choice)));
    }
    if online.seat().is_some_and(|seat| seat.hosted.is_some()) {
        remark(ui, &stage.words.get("online-keep-open"));
    }
    if Button::new(stage.words.get("close")).show(ui) {
        stage.screens.back();
    }
}

fn say(ui: &mut Ui, stage: &mut Stage, online: &mut Online, view: &View) {
    for option in Phrase::ALL {
        if Button::new(phrase(&stage.words, option)).show(ui) {
            act(stage, online, view, Action::Say { phrase: option });
            stage.screens.back();
        }
    }
}

fn confirm_resigning(ui: &mut Ui, stage: &mut Stage, online: &mut Online, view: &View) {
    if confirm(ui, stage, "online-resign-about", "online-resign") {
        act(stage, online, view, Action::Resign);
        stage.screens.back();
    }
}

fn confirm_leaving(ui: &mut Ui, stage: &mut Stage, online: &mut Online, _: &View) {
    if confirm(ui, stage, "online-leave-about", "online-leave") {
        leave(stage, online);
    }
}

/// Neither can be undone, so Enter chooses to stay.
fn confirm(ui: &mut Ui, stage: &mut Stage, about: &str, yes: &str) -> bool {
    paragraph(ui, &stage.words.get(about));
    ui.add_space(4.0);
    let stay = Button::new(stage.words.get("online-stay"));
    if stay.default_action().show(ui) {
        stage.screens.back();
    }
    Button::new(stage.words.get(yes)).show(ui)
}
