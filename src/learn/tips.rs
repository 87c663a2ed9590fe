//! The list of tips. Each leads to a position to try.

use mancala_coach::Guide;

use super::{Screen, Task, open, passage, rules, title};
use crate::ui::{Icon, Row, Stage, remark};

pub fn show(mut stage: Stage) {
    let rules = rules(&stage);
    stage.page(&title(&stage, "tips-title"), |ui, stage| {
        remark(ui, &stage.words.get("tips-about"));
        if rules != rules.standard() {
            remark(ui, &stage.words.get("learn-standard-rules"));
        }
        for (index, tip) in Guide::of(rules).tips.iter().enumerate() {
            let done = stage.table.progress.lessons.contains(tip.id);
            let row = Row::new(passage(stage, tip.id, "-title")).detail(passage(stage, tip.id, ""));
            if row.marked(ui, if done { Icon::Tick } else { Icon::Forward }) {
                open(stage, Screen::Practice(Task::Tip(index)));
            }
        }
    });
}
