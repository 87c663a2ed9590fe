//! How a new match is set up: its start, and who moves first.

use mancala_rules::{Position, Rules, Side};
use mancala_save::{Choices, FirstMove, Opponent, Participant, SavedMatch};
use rand::{Rng, RngExt};

use super::Chance;

pub struct Dealer<'a> {
    pub last: &'a SavedMatch,
    pub choices: &'a Choices,
    pub chance: &'a mut Chance,
}

impl Dealer<'_> {
    /// A match of `game` on the chosen terms.
    pub fn fresh(&mut self, game: Rules, players: [Participant; 2]) -> SavedMatch {
        let rules = self.choices.rules(game);
        let near_starts = match self.choices.first_move {
            FirstMove::Near => true,
            FirstMove::Far => false,
            FirstMove::Coin => self.chance.random(),
            FirstMove::Alternate if person_starts(rules, players[1].as_opponent()) => true,
            FirstMove::Alternate if players[0].player() != self.last.owner() => true,
            FirstMove::Alternate => self.is_nears_turn_to_start(rules),
        };
        self.deal(rules, players, near_starts)
    }

    /// The match after the last. Friends take turns to start.
    pub fn rematch(&mut self, players: [Participant; 2]) -> SavedMatch {
        let game = self.last.play().rules();
        let are_friends = [self.last.opponent(), players[1].as_opponent()] == [Opponent::Friend; 2];
        if are_friends && !self.last.is_practice() {
            self.deal(self.choices.rules(game), players, !self.near_started())
        } else {
            self.fresh(game, players)
        }
    }

    /// Only a game that was played passes the start on, and the person opens a different game.
    fn is_nears_turn_to_start(&self, rules: Rules) -> bool {
        let goes_on = self.last.play().rules().is_same_game(rules) && !self.last.is_practice();
        !goes_on || self.near_started() != self.last.has_begun()
    }

    fn near_started(&self) -> bool {
        self.last.play().latest().game().start().turn() == Some(self.last.near())
    }

    fn deal(&mut self, rules: Rules, players: [Participant; 2], near_starts: bool) -> SavedMatch {
        let start = start_of(rules, self.choices.random_start, &mut **self.chance);
        let start = if near_starts { start } else { start.turned() };
        SavedMatch::new(players, Side::South, start, self.choices.terms())
    }
}

/// The usual start, or a random one where that is wanted and the game offers it.
pub fn start_of(rules: Rules, is_random: bool, chance: &mut impl Rng) -> Position {
    if is_random && rules.offers_random_start() {
        Position::random_start(rules, chance)
    } else {
        Position::start(rules)
    }
}

/// Whether the person starts instead of taking turns, lest the computer win before they have moved.
pub fn person_starts(rules: Rules, opponent: Opponent) -> bool {
    rules.won_in_one_turn() && opponent != Opponent::Friend
}
