//! The list of tips. Each leads to a position to try.

use bevy::prelude::*;
use mancala_coach::Guide;

use super::parts::teaching::{passage, title};
use super::parts::{AddScreen, Link, Task};
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::navigation::Screen;
use crate::settings::Learning;
use crate::widgets::{Canvas, Icon, Row, remark};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Tips, show);
}

fn show(
    (mut canvas, words): (Canvas, Res<Words>),
    (current, learning): (Res<CurrentGame>, Res<Learning>),
    mut links: MessageWriter<Link>,
) {
    let rules = current.game.rules();
    canvas.page(&title(&words, rules, "tips-title"), |ui| {
        remark(ui, &words.get("tips-about"));
        if rules != rules.standard() {
            remark(ui, &words.get("learn-standard-rules"));
        }
        for (index, tip) in Guide::of(rules).tips.iter().enumerate() {
            let [name, about] = ["-title", ""].map(|part| passage(&words, rules, tip.id, part));
            let icon = if learning.lessons.contains(tip.id) { Icon::Tick } else { Icon::Forward };
            if Row::new(name).detail(about).marked(ui, icon) {
                links.write(Link::Practice(Task::Tip(index)));
            }
        }
    });
}
