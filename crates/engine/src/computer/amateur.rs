//! Easy and Medium: players who look a short way ahead, and err as people do.

use rand::{Rng, RngExt};

use super::{Decision, Value};
use crate::{Pit, Position, Side};

pub(super) fn decide(
    position: &Position,
    depth: u8,
    noise: i16,
    rng: &mut impl Rng,
) -> Option<Decision> {
    let mover = position.turn()?;
    let moves = position
        .successors()
        .map(|(pit, next)| (pit, look(&next, mover, depth - 1)));
    let (pit, lead): (Pit, i16) =
        moves.max_by_key(|&(_, lead)| lead * 8 + rng.random_range(0..noise))?;
    Some(Decision {
        pit,
        line: vec![pit],
        value: Value::Estimated(lead),
    })
}

fn look(position: &Position, side: Side, depth: u8) -> i16 {
    let leads = position
        .successors()
        .map(|(_, next)| look(&next, side, depth - 1));
    let best = match position.turn() {
        _ if depth == 0 => None,
        turn if turn == Some(side) => leads.max(),
        _ => leads.min(),
    };
    best.unwrap_or(position.lead(side))
}
