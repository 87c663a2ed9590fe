//! A game elsewhere as it is followed here, and the advice for the turn in hand.

use bevy::prelude::*;
use mancala_coach::Reason;
use mancala_computer::{Appraisal, Value};
use mancala_rules::{Game, Pit, Place, Position, PositionBuilder, Side};

use crate::platform::Search;

/// The side of the person who asks.
pub const OWN: Side = Side::South;

#[derive(Resource)]
pub struct Consultation {
    game: Game,
    /// Without the stores the moves are still good, but the score says nothing.
    pub knows_score: bool,
    search: Option<Search>,
    turn: Option<Turn>,
}

/// The best turn that was found.
pub struct Turn {
    /// How many moves of the game came before it.
    pub from: usize,
    pub steps: Vec<Pit>,
    /// What it adds to the own store.
    pub banked: u8,
    pub reason: Reason,
    pub value: Value,
}

impl Turn {
    fn new(game: &Game, best: &Appraisal) -> Turn {
        let (mut after, from) = (game.clone(), game.moves().len());
        for &pit in &best.line {
            if after.position().turn() != Some(OWN) || after.play(pit).is_err() {
                break;
            }
        }
        let stored = |game: &Game| game.position().board().store(OWN);
        Turn {
            from,
            steps: after.moves()[from..].to_vec(),
            banked: stored(&after).saturating_sub(stored(game)),
            reason: Reason::in_game(game, &best.line),
            value: best.value,
        }
    }
}

impl Consultation {
    pub fn new(position: Position, knows_score: bool) -> Consultation {
        Consultation { game: Game::new(position), knows_score, search: None, turn: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The advice, and how many of its steps have been played.
    pub fn turn(&self) -> Option<(&Turn, usize)> {
        let turn = self.turn.as_ref()?;
        let played = self.game.moves().get(turn.from..)?;
        turn.steps.starts_with(played).then_some((turn, played.len()))
    }

    /// The stones as they would be typed now.
    pub fn stones(&self) -> PositionBuilder {
        let left_out = Side::BOTH.into_iter().filter(|_| !self.knows_score);
        left_out.fold(self.game.position().edit(), |it, side| it.stones(Place::Store(side), 0))
    }

    pub fn play(&mut self, pit: Pit) {
        if self.game.play(pit).is_ok() {
            self.search = None;
        }
    }

    /// Puts the board where it stands after so many steps of the advice.
    pub fn go_to(&mut self, step: usize) {
        let Some((turn, _)) = self.turn() else { return };
        let (from, steps) = (turn.from, turn.steps.clone());
        self.game.truncate(from);
        steps.into_iter().take(step).for_each(|pit| self.play(pit));
    }

    /// Gives the move to the person, in a position that was entered with the other side to move.
    pub fn take_turn(&mut self) {
        if let Ok(position) = self.game.position().edit().turn(OWN).build() {
            *self = Consultation::new(position, self.knows_score);
        }
    }

    pub fn undo(&mut self) {
        self.game.truncate(self.game.moves().len().saturating_sub(1));
        self.search = None;
        // Other moves may lead to as long a game, which that advice is not about.
        self.turn.take_if(|turn| turn.from > self.game.moves().len());
    }

    /// Starts a search if the person is to move and has no advice, and takes in what it finds.
    pub fn think(&mut self) {
        if self.game.position().turn() != Some(OWN) || self.turn().is_some() {
            return;
        }
        self.search = self.search.take().or_else(|| Search::for_turn(&self.game));
        if let Some(best) = self.search.as_mut().and_then(Search::take) {
            (self.turn, self.search) = (Some(Turn::new(&self.game, &best)), None);
        }
    }

    pub fn rest(&mut self) {
        self.search = None;
    }
}
