//! The one move that would have changed a lost game.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};
use mancala_coach::Review;
use mancala_play::Ending;
use mancala_rules::Game;

use super::result::is_loss;
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::navigation::Screen;
use crate::platform::Reviewing;
use crate::widgets::{Button, Look, Text, Type};

/// A lost game, and what is known of where it was lost.
#[derive(Resource, Default)]
pub struct SecondChance(Option<(Game, Finding)>);

enum Finding {
    /// The review runs only while its card can be seen.
    Looking(Option<Reviewing>),
    Found(Option<usize>),
}

/// A line of the card. It leads to the move with this index, if it has one.
pub struct Lesson(String, Option<usize>);

pub fn look_for(
    current: Res<CurrentGame>,
    screen: Res<State<Screen>>,
    mut chance: ResMut<SecondChance>,
) {
    if !is_loss(&current, current.outcome()) || current.ending() != Some(Ending::PlayedOut) {
        chance.0 = None;
        return;
    }
    chance.0.take_if(|(game, _)| *game != current.game);
    let (game, finding) =
        chance.0.get_or_insert_with(|| (current.game.clone(), Finding::Looking(None)));
    let Finding::Looking(reviewing) = finding else { return };
    if *screen != Screen::Play {
        *reviewing = None;
    } else if let Some(review) =
        reviewing.get_or_insert_with(|| Reviewing::carry_on(Review::new(game.clone()))).take()
        && review.is_complete()
    {
        *finding = Finding::Found(review.turning_point(current.near));
    }
}

impl SecondChance {
    pub fn lesson(&self, words: &Words) -> Option<Lesson> {
        let (id, index) = match self.0.as_ref()?.1 {
            Finding::Looking(_) => ("second-chance-looking", None),
            Finding::Found(None) => ("second-chance-none", None),
            Finding::Found(index) => ("second-chance", index),
        };
        Some(Lesson(words.get(id), index))
    }
}

impl Lesson {
    /// Returns the move's index if it was pressed.
    pub fn show(self, ui: &Ui, room: Rect) -> Option<usize> {
        let (Lesson(text, index), look) = (self, Look::of(ui));
        if index.is_none() {
            Text::new(&text, look.font(Type::Small), look.soft_text).label(ui, room);
            return None;
        }
        if Button::new(text).put(ui, room) { index } else { None }
    }
}
