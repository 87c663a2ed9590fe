//! Choosing one move, a slice of work at a time.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::expert::{Aim, Expert};
use super::handicap::Handicap;
use super::node::salt;
use super::{Level, Value};
use crate::situation::Situation;
use crate::{Game, Pit};

/// The move that the computer chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    pub pit: Pit,
    /// The play that it expects, starting with `pit`.
    pub line: Vec<Pit>,
    /// The mover's final store minus the opponent's, if `pit` is played.
    pub value: Value,
}

/// The computer at work on one move. To cancel it, drop it.
pub struct Thinker {
    first_thought: Decision,
    expert: Option<Expert>,
}

impl Thinker {
    /// `None` if the game is over. The same game, level and seed always give the same decision.
    pub fn new(game: &Game, level: Level, seed: u64) -> Option<Thinker> {
        Thinker::aiming(Aim::Win, game, level, seed)
    }

    /// Looks for the best move, with all of Hard's search and none of its traps or chance. The same
    /// game always gets the same hint. `None` if the game is over.
    pub fn for_hint(game: &Game) -> Option<Thinker> {
        Thinker::aiming(Aim::BestMove, game, Level::Hard, 0)
    }

    fn aiming(aim: Aim, game: &Game, level: Level, seed: u64) -> Option<Thinker> {
        let position = game.position();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ salt(position));
        let situation = Situation::from(game);
        let handicap = if level == Level::Easy { Handicap::EASY } else { Handicap::MEDIUM };
        Some(Thinker {
            first_thought: handicap.decide(&situation, &mut rng)?,
            expert: (level == Level::Hard).then(|| Expert::new(situation, aim, rng)),
        })
    }

    /// Works for a millisecond or two, and gives the decision once it is final.
    pub fn think(&mut self) -> Option<Decision> {
        let done = self.expert.as_mut().is_none_or(Expert::think);
        done.then(|| self.decision())
    }

    /// Thinks to the end without pausing.
    pub fn finish(mut self) -> Decision {
        loop {
            if let Some(decision) = self.think() {
                return decision;
            }
        }
    }

    /// The best move found so far. It is always legal.
    pub fn decision(&self) -> Decision {
        let searched = self.expert.as_ref().and_then(Expert::decision);
        searched.unwrap_or_else(|| self.first_thought.clone())
    }
}
