//! The opening book: a text file with one position a line, always with South to move.
//!
//! ```text
//! mancala book 1
//! 4,4,4,4,4,4/4,4,4,4,4,4 0 0 S | 8 proven | 3
//! ```
//!
//! The margin is `proven` or `searched`. The pits after it are equally good.

use std::fmt;

use mancala_rules::{Pit, Position, Side};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::{Appraisal, Value, knowledge};

pub const HEADER: &str = "mancala book 1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub value: Value,
    pub pits: Vec<Pit>,
}

/// A move and its line, from the entries that `consult` gives: [`any_advice`] or [`best_play`].
pub fn look_up(
    position: &Position,
    consult: fn(&Position) -> Option<Advice>,
    rng: &mut impl Rng,
) -> Option<Appraisal> {
    let Advice { value, pits } = consult(position)?;
    Some(appraisal(position, *pits.choose(rng)?, value, consult))
}

/// A move of the book, with the line that `consult` gives after it.
pub fn appraisal(
    position: &Position,
    pit: Pit,
    value: Value,
    consult: fn(&Position) -> Option<Advice>,
) -> Appraisal {
    let follow = |&(position, pit): &(Position, Pit)| {
        let next = position.play(pit).ok()?;
        Some((next, *consult(&next)?.pits.first()?))
    };
    let line = std::iter::successors(Some((*position, pit)), follow);
    Appraisal { pit, line: line.map(|(_, pit)| pit).collect(), value }
}

/// Brings a search's appraisals of `position` into line with what the book has proven.
pub fn correct(position: &Position, appraisals: &mut [Appraisal]) {
    let Some(best) = best_play(position) else {
        return;
    };
    for appraisal in appraisals.iter_mut().filter(|it| !it.value.is_proven()) {
        appraisal.value = if best.pits.contains(&appraisal.pit) {
            best.value
        } else {
            // A stone that changes hands changes the margin by two.
            Value::Estimated(appraisal.value.margin().min(best.value.margin() - 2))
        };
    }
}

pub fn any_advice(position: &Position) -> Option<Advice> {
    find(knowledge::book(position.rules())?, position)
}

/// A lost position's entry is a trap, which need not be the best move.
pub fn best_play(position: &Position) -> Option<Advice> {
    any_advice(position).filter(|advice| matches!(advice.value, Value::Proven(0..)))
}

pub fn find(book: &str, position: &Position) -> Option<Advice> {
    let start = format!("\n{} | ", as_south(position));
    let (_, rest) = book.strip_prefix(HEADER)?.split_once(&start)?;
    Advice::parse(rest.lines().next()?)
}

pub fn as_south(position: &Position) -> Position {
    if position.turn() == Some(Side::North) { position.turned() } else { *position }
}

impl Advice {
    fn parse(text: &str) -> Option<Advice> {
        let (value, pits) = text.split_once(" | ")?;
        let value = match value.split_once(' ')? {
            (margin, "proven") => Value::Proven(margin.parse().ok()?),
            (margin, "searched") => Value::Estimated(margin.parse().ok()?),
            _ => return None,
        };
        let pits = pits.split(' ').map(|pit| pit.parse().ok()).collect::<Option<_>>()?;
        Some(Advice { value, pits })
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let source = if self.value.is_proven() { "proven" } else { "searched" };
        write!(f, "{} {source} |", self.value.margin())?;
        self.pits.iter().try_for_each(|pit| write!(f, " {pit}"))
    }
}
