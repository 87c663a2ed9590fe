//! The list of tips. Each leads to a position to try.

use bevy::prelude::*;
use mancala_coach::{Guide, Lesson};

use super::parts::teaching::{passage, title};
use super::parts::{AddScreen, OpenScreen, Task};
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::navigation::{Navigate, Screen};
use crate::settings::Learning;
use crate::widgets::{Canvas, Icon, Row, empty_page, remark};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tips), enter).add_screen(Screen::Tips, show);
}

#[derive(Component, Deref)]
struct Tips(Vec<Lesson>);

fn enter(current: Res<CurrentGame>, mut commands: Commands) {
    commands.spawn((Tips(Guide::of(current.game.rules()).tips), DespawnOnExit(Screen::Tips)));
}

fn show(
    (mut canvas, words, tips): (Canvas, Res<Words>, Single<&Tips>),
    (current, learning): (Res<CurrentGame>, Res<Learning>),
    (mut links, mut navigate): (MessageWriter<OpenScreen>, MessageWriter<Navigate>),
) {
    let rules = current.game.rules();
    canvas.page(&title(&words, rules, "tips-title"), |ui| {
        if tips.is_empty() {
            let onward = empty_page(ui, Icon::Bulb, &words.get("tips-none"), words.get("rules"));
            navigate.write_batch(onward.then_some(Navigate::Replace(Screen::Rules)));
            return;
        }
        let all_tried = tips.iter().all(|tip| learning.lessons.contains(tip.id));
        remark(ui, &words.get(if all_tried { "tips-all" } else { "tips-about" }));
        if rules != rules.standard() {
            remark(ui, &words.get("learn-standard-rules"));
        }
        for (index, tip) in tips.iter().enumerate() {
            let [name, about] = ["-title", ""].map(|part| passage(&words, rules, tip.id, part));
            let icon = if learning.lessons.contains(tip.id) { Icon::Tick } else { Icon::Forward };
            if Row::new(name).detail(about).marked(ui, icon) {
                links.write(OpenScreen::Practice(Task::Tip(index)));
            }
        }
    });
}
