//! The list of tips. Each leads to a position to try.

use bevy::prelude::*;
use mancala_coach::{Guide, Lesson};

use crate::game::CurrentGame;
use crate::navigation::{Navigate, Screen};
use crate::roster::Learning;
use crate::screens::parts::teaching::{passage, title};
use crate::screens::parts::{AddScreen, OpenScreen, Task};
use crate::widgets::{Canvas, Icon, Row, empty_page, remark};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tips), enter).add_screen(Screen::Tips, show);
}

#[derive(Component, Deref)]
struct Tips(Vec<Lesson>);

fn enter(current: Res<CurrentGame>, mut commands: Commands) {
    commands.spawn((Tips(Guide::of(current.game.rules()).tips), DespawnOnExit(Screen::Tips)));
}

fn show(canvas: Canvas, tips: Single<&Tips>, current: Res<CurrentGame>, learning: Learning) {
    let words = canvas.words();
    let rules = current.game.rules();
    canvas.page(&title(words, rules, "tips-title"), |ui| {
        if tips.is_empty() {
            if empty_page(ui, Icon::Bulb, &words.get("tips-none"), words.get("rules")) {
                canvas.send(Navigate::Replace(Screen::Rules));
            }
            return;
        }
        let all_tried = tips.iter().all(|tip| learning.lessons.contains(tip.id));
        remark(ui, &words.get(if all_tried { "tips-all" } else { "tips-about" }));
        if rules != rules.standard() {
            remark(ui, &words.get("learn-standard-rules"));
        }
        for (index, tip) in tips.iter().enumerate() {
            let [name, about] = ["-title", ""].map(|part| passage(words, rules, tip.id, part));
            let icon = if learning.lessons.contains(tip.id) { Icon::Tick } else { Icon::Forward };
            if Row::new(name).detail(about).marked(ui, icon) {
                canvas.send(OpenScreen::Practice(Task::Tip(index)));
            }
        }
    });
}
