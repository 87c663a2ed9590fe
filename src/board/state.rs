//! What a board is showing, and what the player is aiming at on it.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use mancala_rules::{Place, Position, Step};

use super::offer::Offer;
use super::touch::{Answer, Touch, judge};
use crate::animation::{Animation, Flight, Glow, Target};

/// All that there is to know about what a board is showing.
#[derive(QueryData)]
pub struct BoardState {
    pub animation: &'static Animation,
    pub(super) target: &'static Target,
    pub(super) flight: &'static Flight,
    pub(super) glow: &'static Glow,
    pub(super) touch: &'static Touch,
}

impl BoardStateItem<'_, '_> {
    pub(super) fn position(&self) -> &Position {
        self.animation.game().position()
    }

    /// The playable pit that the player is pointing at.
    pub(super) fn aimed(&self, focused: Option<Place>, offer: &Offer) -> Option<Place> {
        let aim = self.touch.aim;
        let selected = match aim.answer {
            Some(Answer::TapAgain(place)) => Some(place),
            _ => None,
        };
        aim.held.or(selected).or(aim.hovered).or(focused).filter(|&at| self.can_play(at, offer))
    }

    /// Where each stone would fall if `place` were played, where that may be shown.
    pub(super) fn path_from(&self, place: Place, offer: &Offer) -> Vec<Place> {
        let pit = judge(self.animation, place, offer.open).ok().filter(|_| offer.previews);
        let steps = pit.and_then(|pit| self.position().steps(pit).ok());
        let fallen_in = |step| match step {
            Step::Drop { into } => Some(into),
            _ => None,
        };
        steps.into_iter().flatten().filter_map(fallen_in).collect()
    }

    pub(super) fn can_play(&self, place: Place, offer: &Offer) -> bool {
        !self.animation.is_busy() && judge(self.animation, place, offer.open).is_ok()
    }
}
