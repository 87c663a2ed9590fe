//! What the parts of the analysis board share.

use bevy::prelude::*;
use mancala_coach::{Review, Verdict};

use super::engine::Engine;
use super::study::Study;
use crate::game::Players;
use crate::i18n::{Words, say};

/// Marks the board that shows the [`Study`].
#[derive(Component)]
pub struct StudyBoard;

/// All that the parts of the screen read.
pub struct Scene<'a> {
    pub words: &'a Words,
    pub study: &'a Study,
    pub engine: &'a Engine,
    pub players: Players,
}

impl Scene<'_> {
    pub fn new<'a>(words: &'a Words, study: &'a Study, engine: &'a Engine) -> Scene<'a> {
        Scene { words, study, engine, players: Players::of(study.saved(), words) }
    }

    /// The mistakes, costliest first, each with its index: one's own, unless friends played.
    pub fn own_mistakes(&self, review: &Review) -> Vec<(usize, Verdict)> {
        let judged = review.mistakes().into_iter().filter_map(|at| Some((at, review.verdict(at)?)));
        judged.filter(|(_, it)| self.players.you.is_none_or(|you| you == it.mover)).collect()
    }

    pub fn progress(&self, review: &Review) -> String {
        let count = review.game().moves().len();
        say!(self.words, "review-working", done = review.judged(), count = count)
    }
}

pub fn basis(proven: bool) -> &'static str {
    if proven { "proven" } else { "estimated" }
}
