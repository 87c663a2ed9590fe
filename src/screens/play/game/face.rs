//! The computer's face beside the board, and how it takes what happens.

use bevy_egui::egui::{Rect, Stroke, Ui};
use mancala_rules::{Level, Outcome};
use mancala_save::GameView;

use super::scene::Scene;
use crate::animals::{self, Mood};
use crate::animation::{Animation, Caption};
use crate::board::{GOLD, colour_of};
use crate::i18n::{Words, say};
use crate::widgets::{Button, Icon};

/// A capture of fewer stones gets no reaction.
const NOTABLE: u8 = 3;

/// Its portrait, ringed as its plaque is. Returns whether it was pressed.
pub fn show(
    ui: &Ui,
    words: &Words,
    rect: Rect,
    scene: &Scene,
    saved: &GameView,
    level: Level,
    animation: &Animation,
) -> bool {
    let far = !saved.near;
    let mood = match animation.caption() {
        _ if scene.has_ended => at_the_end(saved),
        Some(Caption::Capture { by, stones: NOTABLE.., .. }) if by == far => Mood::Pleased,
        Some(Caption::Capture { stones: NOTABLE.., .. }) => Mood::Surprised,
        _ if animation.turn() == Some(far) && !animation.is_busy() => Mood::Thinking,
        _ => Mood::Calm,
    };
    let label =
        say!(words, "spoken-face", name = animals::name(words, level), level = level.number());
    let is_pressed = Button::symbol(Icon::Down, label).put(ui, rect);
    let rim = if animation.turn() == Some(far) { Stroke::new(2.0, GOLD) } else { Stroke::NONE };
    ui.painter().circle(rect.center(), rect.width() / 2.0, colour_of(&scene.players, far), rim);
    animals::paint(ui, rect.shrink(3.0), level, mood);
    is_pressed
}

pub fn at_the_end(saved: &GameView) -> Mood {
    match saved.verdict() {
        Some(Outcome::Win(side)) if side == saved.near => Mood::Sorry,
        Some(Outcome::Win(_)) => Mood::Pleased,
        _ => Mood::Calm,
    }
}
