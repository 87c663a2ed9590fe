//! What the engine has found of the study, and its work in the background.

use bevy::prelude::*;
use mancala_coach::{Fault, Review, Valuation, Verdict};
use mancala_records::NodeId;
use mancala_rules::{Game, Position};

use super::study::Study;
use crate::platform::{Reviewing, Valuing};

#[derive(Resource)]
pub struct Engine {
    is_on: bool,
    /// Whether the game is still being played, without hints.
    is_withheld: bool,
    review: Review,
    reviewing: Option<Reviewing>,
    /// The game on the board, whose last position the valuation is of.
    game: Game,
    valuation: Valuation,
    valuing: Option<Valuing>,
}

impl Default for Engine {
    fn default() -> Engine {
        let game = Game::new(Position::start(default()));
        let review = Review::new(game.clone());
        Engine {
            is_on: true,
            is_withheld: false,
            review,
            reviewing: None,
            game,
            valuation: Valuation::default(),
            valuing: None,
        }
    }
}

impl Engine {
    pub fn is_on(&self) -> bool {
        self.is_on && !self.is_withheld
    }

    pub fn is_withheld(&self) -> bool {
        self.is_withheld
    }

    pub fn withhold(&mut self, is_withheld: bool) {
        self.is_withheld = is_withheld;
    }

    /// The review so far. An engine that is off gives nothing away.
    pub fn review(&self) -> Option<&Review> {
        self.is_on().then_some(&self.review)
    }

    /// On the move that leads to `node`, if that is in the reviewed line.
    pub fn verdict_on(&self, study: &Study, node: NodeId) -> Option<Verdict> {
        self.review()?.verdict(study.step_of(node)?.checked_sub(1)?)
    }

    pub fn fault_of(&self, study: &Study, node: NodeId) -> Option<Fault> {
        self.review()?.fault(study.step_of(node)?.checked_sub(1)?)
    }

    pub fn valuation(&self) -> Option<&Valuation> {
        self.is_on().then_some(&self.valuation)
    }

    pub fn switch(&mut self) {
        self.is_on ^= true;
        self.rest();
    }

    fn rest(&mut self) {
        (self.reviewing, self.valuing) = (None, None);
    }

    fn turn_to(&mut self, study: &Study) {
        let (line, game) = (study.reviewed_game(), study.game());
        if line != *self.review.game() {
            let mut review = Review::new(line);
            review.inherit(&self.review);
            (self.review, self.reviewing) = (review, None);
        }
        if game != self.game {
            (self.game, self.valuation, self.valuing) = (game, default(), None);
        }
    }

    /// Takes in what has been found, and keeps just that work running which can find more.
    fn work(&mut self) {
        if let Some(review) = self.reviewing.as_mut().and_then(Reviewing::take) {
            self.review = review;
        }
        if let Some(valuation) = self.valuing.as_mut().and_then(Valuing::take) {
            self.valuation = valuation;
        }
        if self.valuation.is_final() || self.game.position().turn().is_none() {
            self.valuing = None;
        } else {
            self.valuing.get_or_insert_with(|| Valuing::begin(self.game.clone()));
        }
        if self.review.is_complete() {
            self.reviewing = None;
        } else {
            self.reviewing.get_or_insert_with(|| Reviewing::carry_on(self.review.clone()));
        }
    }
}

pub fn follow(study: Res<Study>, mut engine: ResMut<Engine>) {
    if study.is_changed() {
        engine.turn_to(&study);
    }
    if engine.is_on() {
        engine.work();
    }
}

pub fn rest(mut engine: ResMut<Engine>) {
    engine.rest();
}
