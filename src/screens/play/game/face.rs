//! The computer's face beside its store: where it looks, and how it takes what happens.

use bevy_egui::egui::{Rect, Stroke, Ui, Vec2};
use mancala_rules::{Level, Outcome};
use mancala_save::GameView;

use super::chatter::Saying;
use super::scene::Scene;
use crate::animals::{self, Mood, Occasion};
use crate::animation::{Animation, Caption};
use crate::board::{GOLD, colour_of};
use crate::i18n::{Words, say};
use crate::widgets::{Button, Icon, Look};

/// A capture of fewer stones gets no reaction.
const NOTABLE: u8 = 3;
/// Seconds that its eyes take to follow a stone.
const GLANCE: f32 = 0.15;

pub fn mood(
    scene: &Scene,
    game: &GameView,
    animation: &Animation,
    saying: Option<&Saying>,
) -> Mood {
    let far = !game.near;
    match (animation.caption(), saying.map(|it| it.occasion)) {
        _ if scene.has_ended && game.verdict() == Some(Outcome::Draw) => Mood::Calm,
        // It is glad of a good game, whoever has won.
        _ if scene.has_ended => Mood::Pleased,
        (_, Some(Some(Occasion::NearMiss))) => Mood::Sorry,
        (_, Some(Some(Occasion::IsCaptured | Occasion::TheirChain | Occasion::Comeback))) => {
            Mood::Surprised
        }
        (_, Some(_)) => Mood::Pleased,
        (Some(Caption::Capture { by, stones: NOTABLE.., .. }), _) if by == far => Mood::Pleased,
        (Some(Caption::Capture { stones: NOTABLE.., .. }), _) => Mood::Surprised,
        _ if animation.turn() == Some(far) && !animation.is_busy() => Mood::Thinking,
        _ => Mood::Calm,
    }
}

/// Its portrait, ringed as its plaque is. Returns whether it was pressed.
pub fn show(
    ui: &Ui,
    words: &Words,
    rect: Rect,
    scene: &Scene,
    level: Level,
    mood: Mood,
    animation: &Animation,
) -> bool {
    let far = !scene.players.near;
    let label =
        say!(words, "spoken-face", name = animals::name(words, level), level = level.number());
    let is_pressed = Button::symbol(Icon::Down, label).put(ui, rect);
    let rim = if animation.turn() == Some(far) { Stroke::new(2.0, GOLD) } else { Stroke::NONE };
    ui.painter().circle(rect.center(), rect.width() / 2.0, colour_of(&scene.players, far), rim);

    let watched = scene.spots.falling.filter(|_| !Look::of(ui).reduced_motion);
    let gaze = watched.map_or(Vec2::ZERO, |stone| (stone - rect.center()).normalized());
    let eased = |axis: usize| {
        ui.ctx().animate_value_with_time(ui.id().with(("gaze", axis)), gaze[axis], GLANCE)
    };
    animals::paint_looking(ui, rect.shrink(3.0), level, mood, Vec2::new(eased(0), eased(1)));
    is_pressed
}
