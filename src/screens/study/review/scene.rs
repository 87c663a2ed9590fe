//! What the parts of the analysis board share.

use bevy::prelude::*;
use mancala_coach::{Review, Verdict};
use mancala_records::written_pit;
use mancala_rules::{Pit, Side};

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

    /// A pit as the board's tabs and the list name it.
    pub fn pit(&self, row: Side, pit: Pit) -> String {
        written_pit(self.study.position().rules(), row, pit)
    }

    /// The mistake from the position on the board that is being set against a better move.
    pub fn compared(&self) -> Option<Verdict> {
        self.engine.verdict_on(self.study, self.study.compared()?).filter(Verdict::is_mistake)
    }

    pub fn progress(&self, review: &Review) -> String {
        if review.is_whole() {
            return self.words.get("review-sharpening");
        }
        let count = review.game().moves().len();
        say!(self.words, "review-working", done = review.judged(), count = count)
    }
}
