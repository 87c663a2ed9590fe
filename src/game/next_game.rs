//! How a new game is set up: who plays, who starts, and which match it belongs to.

use mancala_contest::Clock;
use mancala_rules::{Game, Position, Rules, Side};
use mancala_save::{Choices, FirstMove, Opponent, SavedGame, Series, Settings};
use rand::{Rng, RngExt};

use super::Chance;

pub struct Dealer<'a> {
    pub last: &'a SavedGame,
    pub choices: &'a Choices,
    pub settings: &'a Settings,
    pub chance: &'a mut Chance,
}

impl Dealer<'_> {
    /// The first game of a new match.
    pub fn fresh(&mut self, rules: Rules) -> SavedGame {
        let opponent = self.choices.opponent();
        let near_starts = match self.settings.first_move {
            FirstMove::Near => true,
            FirstMove::Far => false,
            FirstMove::Coin => self.chance.random(),
            FirstMove::Alternate if person_starts(rules, opponent) => true,
            FirstMove::Alternate => self.is_nears_turn_to_start(rules),
        };
        self.deal(rules, opponent, near_starts)
    }

    /// The game after the last. Friends take turns to start, and so does everyone in a match.
    pub fn rematch(&mut self) -> SavedGame {
        let (last, near_starts) = (self.last, !self.near_started());
        let rules = self.choices.rules(last.game.rules());
        if last.is_mid_match() {
            let mut next = self.deal(last.game.rules(), last.opponent, near_starts);
            next.series = last.standing();
            // The score belongs to these names, whoever the settings name by now.
            for (name, known) in next.names.iter_mut().zip(&last.names) {
                if !known.is_empty() {
                    name.clone_from(known);
                }
            }
            next
        } else if [last.opponent, self.choices.opponent()] == [Opponent::Friend; 2]
            && !last.practice
        {
            self.deal(rules, Opponent::Friend, near_starts)
        } else {
            self.fresh(rules)
        }
    }

    /// Only a game that was played passes the start on, and the person opens a different game.
    fn is_nears_turn_to_start(&self, rules: Rules) -> bool {
        let goes_on = self.last.game.rules().is_same_game(rules) && !self.last.practice;
        !goes_on || self.near_started() != self.last.has_begun()
    }

    fn near_started(&self) -> bool {
        self.last.game.start().turn() == Some(self.last.near)
    }

    fn deal(&mut self, rules: Rules, opponent: Opponent, near_starts: bool) -> SavedGame {
        let start = start_of(rules, self.settings, &mut **self.chance);
        let start = if near_starts { start } else { start.turned() };
        let mut saved = SavedGame::new(Game::new(start), Side::South, opponent);
        saved.series = Series::new(self.settings.format);
        saved.clock = self.settings.clock.map(Clock::new);
        saved.take_names(self.settings);
        saved
    }
}

/// The usual start, or a random one where the game offers it and the player wants it.
pub fn start_of(rules: Rules, settings: &Settings, chance: &mut impl Rng) -> Position {
    if settings.random_start && rules.offers_random_start() {
        Position::random_start(rules, chance)
    } else {
        Position::start(rules)
    }
}

/// Whether the person starts instead of taking turns, lest the computer win before they have moved.
pub fn person_starts(rules: Rules, opponent: Opponent) -> bool {
    rules.won_in_one_turn() && opponent != Opponent::Friend
}
