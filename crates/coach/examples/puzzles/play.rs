//! Casual games, which puzzles are picked from. The mover is always shown as South.

use std::iter::successors;

use mancala_rules::{Place, Position, Rules, Side};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

/// How many sowings of an ending are looked at.
const ENDING: usize = 40;
/// An ending is worth putting to the solver if it is over this soon in each of a few tries.
const SOON: usize = 24;
const TRIES: usize = 5;

/// The first position of one game with at most `stones` in the pits, if it lasts so long.
pub fn down_to(rules: Rules, stones: u8, rng: &mut Xoshiro256PlusPlus) -> Vec<Position> {
    let mut position = Some(Position::start(rules));
    while let Some(from) = position.filter(|at| at.board().in_pits() > stones) {
        position = casual_move(&from, rng);
    }
    Vec::from_iter(position.and_then(from_south))
}

/// The short endings of one game. Few games are still open that late, so its stores are kept level.
pub fn close_endings(rules: Rules, stones: u8, rng: &mut Xoshiro256PlusPlus) -> Vec<Position> {
    let next = |from: &Position| levelled(&casual_move(from, rng)?, rng.random_range(0..=3));
    let game = successors(Some(Position::start(rules)), next);
    let late = game.skip_while(|at| at.board().in_pits() > stones).take(ENDING);
    let mut late: Vec<_> = late.filter_map(from_south).collect();
    late.retain(|&at| {
        (0..TRIES).all(|_| successors(Some(at), |from| casual_move(from, rng)).nth(SOON).is_none())
    });
    late
}

/// Shares out the stored stones, leaving the mover `short` of half.
fn levelled(position: &Position, short: u8) -> Option<Position> {
    let mover = position.turn()?;
    let stored = position.board().store(mover) + position.board().store(!mover);
    let own = (stored / 2).saturating_sub(short);
    let shared = position.edit().stones(Place::Store(mover), own);
    shared.stones(Place::Store(!mover), stored - own).build().ok()
}

fn from_south(position: Position) -> Option<Position> {
    match position.turn()? {
        Side::South => Some(position),
        Side::North => Some(position.turned()),
    }
}

fn casual_move(position: &Position, rng: &mut Xoshiro256PlusPlus) -> Option<Position> {
    if rng.random_bool(0.5) {
        greedy_move(position)
    } else {
        Some(position.successors().choose(rng)?.1)
    }
}

/// After the extra turn nearest the store, or else the largest gain.
pub fn greedy_move(position: &Position) -> Option<Position> {
    let mover = position.turn()?;
    let next = position.successors().map(|(_, next)| next);
    next.max_by_key(|next| (next.turn() == Some(mover), next.board().store(mover)))
}
