//! What the player has chosen to play. Practice and online games leave it alone.

use std::collections::BTreeMap;

use mancala_rules::{Level, Rules};
use serde::{Deserialize, Serialize};

use crate::{GameId, Opponent};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    friend: bool,
    pub(crate) level: Level,
    /// The rules under which each game was last played.
    pub(crate) house_rules: Vec<Rules>,
    /// By the game's name.
    paused: BTreeMap<String, GameId>,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            friend: false,
            level: Level::EASY,
            house_rules: Vec::new(),
            paused: BTreeMap::new(),
        }
    }
}

impl Choices {
    /// Who the next game is against.
    pub fn opponent(&self) -> Opponent {
        if self.friend { Opponent::Friend } else { self.computer() }
    }

    /// The computer at its latest level, which is remembered while friends play.
    pub fn computer(&self) -> Opponent {
        Opponent::Computer(self.level)
    }

    pub fn set_opponent(&mut self, opponent: Opponent) {
        match opponent.level() {
            Some(level) => (self.friend, self.level) = (false, level),
            None => self.friend |= opponent == Opponent::Friend,
        }
    }

    /// The house rules under which `game` was last played.
    pub fn rules(&self, game: Rules) -> Rules {
        let mut played = self.house_rules.iter().copied();
        played.find(|rules| rules.is_same_game(game)).unwrap_or(game.standard())
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.house_rules.retain(|old| !old.is_same_game(rules));
        self.house_rules.push(rules);
    }

    /// Where choosing `game` again returns to.
    pub fn paused(&self, game: Rules) -> Option<GameId> {
        self.paused.get(game.name()).copied()
    }

    pub fn set_paused(&mut self, game: Rules, paused: Option<GameId>) {
        match paused {
            Some(id) => self.paused.insert(game.name().into(), id),
            None => self.paused.remove(game.name()),
        };
    }
}
