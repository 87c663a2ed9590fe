//! Who has won, and the words for it.

use mancala_rules::{Outcome, Side};
use mancala_save::{GameView, Seat};

use crate::game::Players;
use crate::i18n::Words;

/// A loss by no more stones than this was close.
const CLOSE: u8 = 4;

/// The winner, if they are at this device. The last game of a match goes by the match.
pub fn winner_here(game: &GameView) -> Option<Side> {
    game.verdict()?.winner().filter(|&side| game.seat(side) == Seat::Person)
}

/// Whether it means that the only person at this device has lost.
pub fn is_loss(game: &GameView, outcome: Option<Outcome>) -> bool {
    outcome.and_then(Outcome::winner).is_some_and(|side| game.seat(side) != Seat::Person)
}

pub fn consolation(words: &Words, game: &GameView, [near, far]: [u8; 2]) -> Option<String> {
    let is_close = near.abs_diff(far) <= CLOSE && game.match_outcome().is_none();
    let id = if is_close { "lost-closely" } else { "lost-kindly" };
    is_loss(game, game.verdict()).then(|| words.get(id))
}

/// Who won the game, or the match if this game decided one.
pub fn verdict(words: &Words, game: &GameView, players: &Players, outcome: Outcome) -> String {
    match game.match_outcome() {
        None => players.verdict(words, outcome),
        Some(Outcome::Win(side)) => players.say(words, "wins-match", side),
        Some(Outcome::Draw) => words.get("match-drawn"),
    }
}
