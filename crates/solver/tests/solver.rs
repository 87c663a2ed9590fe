//! The exact solver.

use std::collections::HashMap;

use mancala_rules::{Game, Position, Rules, Side};
use mancala_solver::{CheckpointError, Progress, Settings, Solver, patiently, within};
use mancala_test_support::{any_finite_position, position, records, seeded, start};
use proptest::prelude::*;

/// Plain minimax on the plain rules.
#[derive(Default)]
struct Minimax(HashMap<Position, i16>);

impl Minimax {
    fn value(&mut self, position: &Position, side: Side) -> i16 {
        let Some(mover) = position.turn() else {
            return position.lead(side);
        };
        let best = self.0.get(position).copied().unwrap_or_else(|| {
            let values = position.successors().map(|(_, next)| self.value(&next, mover));
            values.max().unwrap()
        });
        self.0.insert(*position, best);
        if mover == side { best } else { -best }
    }
}

fn solver(position: &Position, memory: usize, threads: usize, seed: u64) -> Solver {
    let settings = Settings { memory, threads, seed };
    Solver::new(position.rules(), settings)
}

fn move_values(solver: &mut Solver, position: &Position) -> Vec<i16> {
    let values = solver.move_values(position, patiently).unwrap();
    assert!(values.iter().map(|&(pit, _)| pit).eq(position.moves()));
    values.into_iter().map(|(_, value)| value).collect()
}

/// One solver serves all the rules in turn.
#[test]
fn every_reference_value_is_found() {
    let mut solver = Solver::new(Rules::default(), Settings::default());
    for record in records(include_str!("data/solved.txt")) {
        let position = position(record[0], record[1]);
        let expected: Vec<i16> = record[2].split(' ').flat_map(str::parse).collect();
        assert_eq!(move_values(&mut solver, &position), expected, "{record:?}");
        let best = expected.into_iter().max();
        assert_eq!(solver.value(&position, patiently).ok(), best, "{record:?}");
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn values_agree_with_minimax(
        position in any_finite_position(9),
        memory in prop::sample::select(&[0, 1 << 16, 1 << 24][..]),
        seed: u64,
    ) {
        let mut minimax = Minimax::default();
        let side = position.turn().unwrap_or(Side::South);
        let mut solver = solver(&position, memory, 1, seed);
        let value = solver.value(&position, patiently);
        prop_assert_eq!(value, Ok(minimax.value(&position, side)));
        let expected = position.successors().map(|(_, next)| minimax.value(&next, side));
        prop_assert_eq!(move_values(&mut solver, &position), expected.collect::<Vec<_>>());
    }

    #[test]
    fn a_window_clamps_the_value(
        position in any_finite_position(16),
        side in prop::sample::select(&Side::BOTH[..]),
        lowest in -14..14i16,
        width in 0..6i16,
    ) {
        let fresh = || Solver::new(position.rules(), Settings::default());
        let sign = if side == position.turn().unwrap_or(Side::South) { 1 } else { -1 };
        let value = sign * fresh().value(&position, patiently).unwrap();
        let clamped = fresh().value_within(&position, side, lowest..=lowest + width, patiently);
        prop_assert_eq!(clamped, Ok(value.clamp(lowest, lowest + width)));
        let reached = fresh().reaches(&Game::new(position), side, lowest, patiently);
        prop_assert_eq!(reached, Ok(value >= lowest));
    }

    #[test]
    fn a_checkpoint_that_is_changed_or_cut_anywhere_is_refused(
        at in prop_oneof![0..120usize, 0..SAMPLE.len()],
        change in 1..=u8::MAX,
    ) {
        let mut changed = SAMPLE.to_vec();
        changed[at] ^= change;
        prop_assert!(resume("kalah", &changed).is_err());
        prop_assert!(resume("kalah", &SAMPLE[..at]).is_err());
    }
}

#[test]
fn threads_memory_and_seed_change_no_value() {
    for start in [
        start("kalah,seeds=3,empty-capture"),
        position("mangala", "3,1,1,5,2,1/1,7,1,3,0,1 12 10 S"),
    ] {
        let expected = move_values(&mut solver(&start, 1 << 30, 1, 0), &start);
        for (memory, threads, seed) in [(1 << 30, 2, 1), (2 << 20, 5, 2)] {
            let found = move_values(&mut solver(&start, memory, threads, seed), &start);
            assert_eq!(found, expected, "{start} on {threads} threads");
        }
    }
}

/// These have more stones than a key can tell apart, but South soon runs out of moves.
#[test]
fn crowded_positions_agree_with_minimax() {
    for (rules, text) in [
        ("kalah", "0,0,0,0,0,1/199,0,0,0,0,0 0 0 S"),
        ("kalah", "0,0,0,0,2,1/70,64,33,0,0,30 0 0 S"),
        ("kalah,leftovers=emptier", "0,0,0,0,2,1/0,0,0,0,0,130 9 3 S"),
        ("kalah,no-capture", "0,0,0,3,1,1/1,0,0,0,0,64 0 0 S"),
        ("mangala", "0,0,0,0,0,1/0,128,0,0,0,0 0 70 S"),
    ] {
        let position = position(rules, text);
        let mut solver = Solver::new(position.rules(), Settings::default());
        let value = solver.value(&position, patiently).unwrap();
        assert!(reaches(&position, value), "{rules} {text}");
        assert!(!reaches(&position, value + 1), "{rules} {text}");
    }
}

/// Whether South can end with a lead of `value`.
fn reaches(position: &Position, value: i16) -> bool {
    let rows = Side::BOTH.iter().flat_map(|&side| position.board().row(side));
    let left: i16 = rows.map(|&pit| i16::from(pit)).sum();
    let lead = position.lead(Side::South);
    if lead - left >= value || lead + left < value {
        return lead >= value;
    }
    let mut outcomes = position.successors().rev().map(|(_, next)| reaches(&next, value));
    match position.turn() {
        Some(Side::South) => outcomes.any(|reached| reached),
        _ => outcomes.all(|reached| reached),
    }
}

#[test]
fn a_stopped_solver_tells_true_bounds_and_goes_on() {
    let start = start("kalah,seeds=3,empty-capture");
    let mut solver = Solver::new(start.rules(), Settings::default());
    let stopped = solver.value(&start, within(5_000)).unwrap_err();
    assert!((5_000..6_000).contains(&stopped.progress.nodes));
    let watch = |progress: &Progress| {
        assert!(progress.bounds.contains(&2), "{progress:?}");
        patiently(progress)
    };
    assert_eq!(solver.value(&start, watch), Ok(2));
}

#[test]
fn tables_fit_the_problem_and_the_cap() {
    let most_memory = |position: &Position, cap| {
        let mut most = 0;
        let watch = |progress: &Progress| {
            most = most.max(progress.memory);
            within(300_000)(progress)
        };
        let _ = solver(position, cap, 1, 0).value(position, watch);
        most
    };
    let small = position("kalah", "2,1,1,2,0,3/3,3,3,0,1,1 14 14 N");
    assert!((1..1 << 20).contains(&most_memory(&small, 1 << 30)));
    assert!(most_memory(&start("kalah"), 1 << 30) > 1 << 20);
    assert!(most_memory(&start("kalah"), 1 << 20) <= 1 << 20);
}

/// From `mancala-cli solve kalah,seeds=3 --at-least -2 --threads 1 --checkpoint FILE`.
const SAMPLE: &[u8] = include_bytes!("data/version-1.checkpoint");

fn resume(rules: &str, checkpoint: &[u8]) -> Result<Solver, CheckpointError> {
    Solver::resume(rules.parse().unwrap(), Settings::default(), checkpoint)
}

#[test]
fn the_first_checkpoint_format_opens() {
    let start = start("kalah,seeds=3");
    let mut solver = resume("kalah,seeds=3", SAMPLE).unwrap();
    assert_eq!(solver.nodes(), 41_131);
    assert_eq!(solver.reaches(&Game::new(start), Side::South, -2, patiently), Ok(true));
    assert_eq!(solver.nodes(), 41_131);
    assert_eq!(move_values(&mut solver, &start), [-14, -16, -10, -2, 2, 0]);
}

#[test]
fn a_checkpoint_that_cannot_be_used_says_why() {
    let why = |rules, checkpoint| resume(rules, checkpoint).err().unwrap().to_string();
    assert_eq!(why("kalah", b""), "it is not a checkpoint");
    assert_eq!(why("kalah", b"(version: 2, save: (current: None))"), "it is not a checkpoint");
    assert!(why("kalah", b"mancala checkpoint 2\nanything").contains("format version 2"));
    assert_eq!(why("kalah", &SAMPLE[..SAMPLE.len() - 15]), "it is damaged or cut short");
    for rules in ["mangala", "kalah,seeds=3,empty-capture"] {
        assert_eq!(why(rules, SAMPLE), "it was made for other rules: kalah,seeds=3");
    }
    assert!(why("oware", SAMPLE).starts_with("oware has no checkpoints"));
}

/// No one call is long enough, so each must go on from the one before.
#[test]
fn a_solve_goes_on_from_checkpoint_to_checkpoint() {
    let start = start("kalah,seeds=3,empty-capture");
    let mut unbroken = solver(&start, 1 << 30, 1, 0);
    assert_eq!(unbroken.value(&start, patiently), Ok(2));
    let mut solver = solver(&start, 1 << 30, 1, 0);
    let value = (1..12).find_map(|seed| {
        let settings = Settings { seed, ..Settings::default() };
        solver = Solver::resume(start.rules(), settings, &*solver.checkpoint().unwrap()).unwrap();
        solver.value(&start, within(unbroken.nodes() / 4)).ok()
    });
    assert_eq!(value, Some(2));
}
