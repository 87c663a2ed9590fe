//! How the lowest level eases off when it is ahead, so that a small child wins more often than not.

use mancala_rules::{AnyVariant, Pit, Position, Rules};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

/// A move is judged by so many trials, each of so many moves.
const TRIALS: usize = 12;
const TAPS: usize = 8;

/// The percentage of its moves, while it is ahead, that are gentle ones. Each is set so that
/// tapping at random wins 60% of the games.
fn gentleness(rules: Rules) -> u32 {
    match rules.variant() {
        AnyVariant::Kalah(_) => 68,
        AnyVariant::Mangala(_) => 57,
        AnyVariant::Oware(_) => 43,
        AnyVariant::Toguz(_) => 46,
        // Having the first turn is help enough.
        AnyVariant::Avalanche(_) => 0,
        AnyVariant::Congkak(_) => 10,
        AnyVariant::Pallanguzhi(_) => 74,
        AnyVariant::Bohnenspiel(_) => 95,
        AnyVariant::Bestemshe(_) => 58,
    }
}

/// The move that does the least for the player to move, if they are to ease off now.
pub fn gentle_move(position: &Position, rng: &mut impl Rng) -> Option<(Pit, Position)> {
    let mover = position.turn()?;
    if position.lead(mover) <= 0 || !rng.random_ratio(gentleness(position.rules()), 100) {
        return None;
    }
    position.successors().min_by_key(|(_, after)| {
        (0..TRIALS).map(|_| i32::from(tap_on(*after, rng).lead(mover))).sum::<i32>()
    })
}

/// Where a few moves at random lead.
fn tap_on(from: Position, rng: &mut impl Rng) -> Position {
    (0..TAPS)
        .fold(from, |at, _| at.moves().choose(rng).and_then(|pit| at.play(pit).ok()).unwrap_or(at))
}
