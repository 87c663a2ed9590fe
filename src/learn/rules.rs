//! The rules in force, each with a small board that plays it out.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, Ui, vec2};
use mancala_coach::{Guide, Topic};
use mancala_engine::Game;

use super::{Screen, exhibit, learner, passage, rules, shape, shown, title};
use crate::board::{BoardView, Offer};
use crate::ui::{Button, GAP, Look, Stage, TOUCH, Text, Type, centred, heading, paragraph};

pub struct Page {
    pictures: Vec<Picture>,
    questions: Vec<&'static str>,
}

struct Picture {
    topic: Topic,
    view: BoardView,
    state: Playback,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Playback {
    Waiting,
    /// The stones are going back to where they started, and will then be sown.
    Rewinding,
    Played,
}

pub fn show(mut stage: Stage, mut page: Local<Option<Page>>) {
    if shown(&stage) != Some(Screen::Rules) {
        *page = None;
        return;
    }
    let page = page.get_or_insert_with(|| {
        let guide = Guide::of(rules(&stage));
        Page {
            pictures: guide.topics.into_iter().map(Picture::new).collect(),
            questions: guide.questions,
        }
    });
    stage.page(&title(&stage, "rules-title"), |ui, stage| {
        for picture in &mut page.pictures {
            explain(ui, stage, picture.topic.id);
            ui.push_id(picture.topic.id, |ui| picture.show(ui, stage));
            ui.add_space(GAP);
        }
        subtitle(ui, &stage.words.get("rules-questions"));
        for id in &page.questions {
            explain(ui, stage, id);
        }
    });
}

fn explain(ui: &mut Ui, stage: &Stage, id: &str) {
    heading(ui, &passage(stage, id, "-title"));
    paragraph(ui, &passage(stage, id, ""));
}

fn subtitle(ui: &mut Ui, text: &str) {
    let look = Look::of(ui);
    ui.add_space(2.0 * GAP);
    centred(ui, Text::new(text, look.font(Type::Headline), look.text));
}

impl Picture {
    fn new(topic: Topic) -> Picture {
        Picture {
            view: BoardView::new(&Game::new(*topic.picture.start())),
            topic,
            state: Playback::Waiting,
        }
    }

    fn show(&mut self, ui: &mut Ui, stage: &mut Stage) {
        let game = &self.topic.picture;
        if self.state == Playback::Rewinding && !self.view.is_busy() {
            self.view.follow(game);
            self.state = Playback::Played;
        }
        let players = learner(&stage.words);
        let first_move = game.moves().first().copied();
        let offer = Offer {
            players: &players,
            open: false,
            hint: first_move.filter(|_| self.state != Playback::Played),
            numbered: false,
        };
        let width = ui.available_width();
        let (_, area) = ui.allocate_space(vec2(width, shape(game.start()) * width));
        exhibit(ui, stage, &mut self.view, area, &offer);
        self.view.announce_move(ui, &stage.words, &players);
        if first_move.is_some() && self.is_asked_for(ui, stage, area) {
            self.view.follow(&Game::new(*game.start()));
            self.state = Playback::Rewinding;
            ui.ctx().request_repaint();
        }
    }

    /// Shows the button under the picture. A tap on the picture does the same.
    fn is_asked_for(&self, ui: &mut Ui, stage: &Stage, picture: Rect) -> bool {
        let tapped = ui.interact(picture, ui.id().with("picture"), Sense::CLICK);
        let button = Button::new(stage.words.get("rules-watch"));
        let size = vec2((button.width(ui) + 4.0 * GAP).min(picture.width()), TOUCH);
        let (_, row) = ui.allocate_space(vec2(picture.width(), size.y));
        button.put(ui, Rect::from_center_size(row.center(), size)) || tapped.clicked()
    }
}
