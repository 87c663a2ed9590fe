//! Choosing the game for a new room.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use mancala_engine::{Position, Rules};

use super::{Online, Screen, enter_room};
use crate::screens::{AddScreen, Notice, offer_random_start, pick_game, pick_house_rules};
use crate::table::start_of;
use crate::ui::{Button, GAP, PAGE_WIDTH, Stage, TOUCH, choice, remark, scroll};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Create.into(), show).add_screen(Screen::Host.into(), show);
}

#[derive(Default)]
struct Draft {
    /// `None` until something is chosen: the game on the table stands in.
    rules: Option<Rules>,
    friend_starts: bool,
}

impl Draft {
    fn rules(&self, stage: &Stage) -> Rules {
        self.rules.unwrap_or(stage.table.table.game.rules())
    }

    fn start(&self, stage: &Stage) -> Position {
        let start = start_of(self.rules(stage), stage.settings(), &mut rand::rng());
        if self.friend_starts { start.turned() } else { start }
    }

    fn edit(&mut self, ui: &mut Ui, stage: &mut Stage) {
        let (words, rules) = (&stage.words, self.rules(stage));
        let game = pick_game(ui, words, rules).map(|game| stage.table.usual_rules(game));
        let house_rules = pick_house_rules(ui, words, rules);
        self.rules = game.or(house_rules).or(self.rules);
        let starters = [(false, "first-near"), (true, "online-friend")];
        let starters = starters.map(|(option, id)| (option, words.get(id)));
        choice(ui, &words.get("first-move"), &mut self.friend_starts, &starters);
        offer_random_start(ui, stage, rules);
    }
}

fn show(
    mut stage: Stage,
    mut online: ResMut<Online>,
    mut draft: Local<Draft>,
    mut notices: MessageWriter<Notice>,
) {
    let hosted = *stage.screens.shown() == Screen::Host.into();
    let title = if hosted { "online-host" } else { "online-create" };
    let (mut ui, body) = stage.titled(&stage.words.get(title), PAGE_WIDTH);
    // The button stays in sight, since most players change nothing.
    let (list, foot) = body.split_top_bottom_at_y(body.bottom() - TOUCH - 3.0 * GAP);
    scroll(&mut ui, list, |ui| {
        if hosted {
            remark(ui, &stage.words.get("online-keep-open"));
        }
        draft.edit(ui, &mut stage);
    });
    let open = Button::new(stage.words.get("online-open-room")).default_action();
    if !open.put(&ui, foot.shrink2(vec2(1.5, 1.5) * GAP)) {
        return;
    }
    let server = online.server().filter(|_| !hosted);
    match online.create(server, draft.start(&stage), stage.settings()) {
        Ok(()) => enter_room(&mut stage.screens),
        Err(cause) => {
            let why = say!(stage.words, "online-cannot-host", cause = cause);
            notices.write(Notice(why));
        }
    }
}
