//! What a player has chosen for their next match. Resuming, practising and rooms leave it alone.

use mancala_play::{Format, Terms, TimeControl};
use mancala_rules::{Level, Rules};
use serde::{Deserialize, Serialize};

use crate::format::take_untouched;
use crate::{Opponent, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub(crate) against_friend: bool,
    /// The computer's level, which is remembered while friends play.
    pub(crate) level: Level,
    /// `None` for a friend who gives no name.
    pub friend: Option<PlayerId>,
    /// For each game that has any.
    pub(crate) house_rules: Vec<Rules>,
    pub format: Format,
    pub clock: Option<TimeControl>,
    pub first_move: FirstMove,
    /// Spreads the stones by chance, in the games that offer it.
    pub random_start: bool,
}

/// Who starts a new match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FirstMove {
    Near,
    Far,
    Coin,
    #[default]
    Alternate,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            against_friend: false,
            level: Level::EASY,
            friend: None,
            house_rules: Vec::new(),
            format: Format::Single,
            clock: None,
            first_move: FirstMove::default(),
            random_start: false,
        }
    }
}

impl Choices {
    pub fn opponent(&self) -> Opponent {
        if self.against_friend { Opponent::Friend } else { self.computer() }
    }

    pub fn computer(&self) -> Opponent {
        Opponent::Computer(self.level)
    }

    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.against_friend = opponent.level().is_none();
        self.level = opponent.level().unwrap_or(self.level);
    }

    pub fn terms(&self) -> Terms {
        Terms { format: self.format, clock: self.clock }
    }

    /// `game` under its chosen house rules.
    pub fn rules(&self, game: Rules) -> Rules {
        let mut chosen = self.house_rules.iter().copied();
        chosen.find(|rules| rules.is_same_game(game)).unwrap_or(game.standard())
    }

    pub fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules(rules) {
            self.house_rules.retain(|old| !old.is_same_game(rules));
            self.house_rules.extend(Some(rules).filter(|_| rules != rules.standard()));
        }
    }

    /// Takes on each of another device's choices that has not been made here.
    pub(crate) fn merge(&mut self, theirs: Choices) {
        let usual = Choices::default();
        if (self.against_friend, self.level) == (usual.against_friend, usual.level) {
            self.against_friend = theirs.against_friend;
        }
        take_untouched!(self, theirs, usual; level, friend, format, clock, first_move, random_start);
        for rules in theirs.house_rules {
            if self.rules(rules) == rules.standard() {
                self.set_rules(rules);
            }
        }
    }
}
