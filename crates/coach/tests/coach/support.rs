//! What the coach's tests and studies share: exact values, and the tips to hold to them.

use std::collections::BTreeMap;

use mancala_coach::{AttemptState, Exercise, Guide};
use mancala_rules::{Game, Pit, Position, Rules};
use mancala_solver::{Settings, Solver, patiently};

pub fn solver(rules: Rules) -> Solver {
    Solver::new(rules, Settings::default())
}

/// The exact value of each legal move.
pub fn values(solver: &mut Solver, position: &Position) -> BTreeMap<Pit, i16> {
    BTreeMap::from_iter(solver.move_values(position, patiently).unwrap())
}

/// These are too near the start to solve quickly, and have a study of their own.
pub const OPENINGS: [&str; 3] = ["kalah-tip-opening", "kalah-tip-answer", "mangala-tip-opening"];

pub fn tip(id: &str) -> Exercise {
    let mut tips = Rules::games().flat_map(|game| Guide::of(game).tips);
    tips.find(|tip| tip.id == id).unwrap().exercise
}

/// From `attempt` on, the exercise accepts the best moves and no others.
pub fn accepts_only_the_best(solver: &mut Solver, exercise: &Exercise, attempt: &Game) {
    let values = values(solver, attempt.position());
    let best = values.values().max().unwrap();
    for (&pit, value) in &values {
        let mut longer = attempt.clone();
        longer.play(pit).unwrap();
        let state = exercise.judge(&longer);
        let at = attempt.position();
        assert_eq!(state != AttemptState::Missed, value == best, "{at}: {values:?}");
        if state == AttemptState::Open {
            accepts_only_the_best(solver, exercise, &longer);
        }
    }
}

pub fn store_moves(position: &Position) -> Vec<Pit> {
    let again = position.successors().filter(|(_, next)| next.turn() == position.turn());
    again.map(|(pit, _)| pit).collect()
}
