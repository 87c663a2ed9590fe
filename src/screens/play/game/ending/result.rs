//! Who has won, and the words for it.

use std::cmp::Ordering;

use mancala_rules::{Outcome, Side};
use mancala_save::{Format, SavedGame, Seat};

use crate::game::Players;
use crate::i18n::Words;

/// A loss by no more stones than this was close.
const CLOSE: u8 = 4;

/// The winner, if they are at this device.
pub fn winner_here(saved: &SavedGame) -> Option<Side> {
    match saved.outcome()? {
        Outcome::Win(side) if saved.seat(side) == Seat::Person => Some(side),
        _ => None,
    }
}

/// Whether the only person at this device has lost.
pub fn is_lost(saved: &SavedGame) -> bool {
    matches!(saved.outcome(), Some(Outcome::Win(_))) && winner_here(saved).is_none()
}

pub fn consolation(words: &Words, saved: &SavedGame, [near, far]: [u8; 2]) -> Option<String> {
    let id = if near.abs_diff(far) <= CLOSE { "lost-closely" } else { "lost-kindly" };
    is_lost(saved).then(|| words.get(id))
}

/// Who won the game, or the match if this game decided one.
pub fn verdict(words: &Words, saved: &SavedGame, players: &Players, outcome: Outcome) -> String {
    let series = saved.standing();
    if series.format == Format::Single || !series.is_over() {
        return players.verdict(words, outcome);
    }
    match series.score.wins.cmp(&series.score.losses) {
        Ordering::Greater => players.say(words, "wins-match", saved.near),
        Ordering::Less => players.say(words, "wins-match", !saved.near),
        Ordering::Equal => words.get("match-drawn"),
    }
}
