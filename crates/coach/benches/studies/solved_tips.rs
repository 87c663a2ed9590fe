//! The tips for Kalah and Mangala are put to the solver over many positions, and so are the openings.

use std::ops::RangeInclusive;

use mancala_coach::Reason;
use mancala_rules::{Game, Pit, Place, Position, Rules, Side};
use mancala_solver::patiently;
use mancala_test_support::pits;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{OPENINGS, accepts_only_the_best, solver, store_moves, tip, values};

#[test]
fn the_openings_are_best_play_and_worth_what_they_say() {
    let [opening, answer, mangala] = OPENINGS.map(tip);
    let mut solver = solver(Rules::default());
    for exercise in [&opening, &answer, &mangala] {
        accepts_only_the_best(&mut solver, exercise, &Game::new(*exercise.position()));
    }
    let mangala = values(&mut solver, mangala.position());
    let [four, five] = ["4", "5"].map(|pit| mangala[&pits(pit)[0]]);
    assert_eq!([four, five], [-2, 0]);

    let play = |from: Position, &pit| from.play(pit).unwrap();
    let opened = opening.answer().iter().fold(*opening.position(), play);
    assert_eq!(opened.turned(), *answer.position());
    assert_eq!(solver.value(&opened, patiently), Ok(-8));
}

/// How some advice fared over [`TRIALS`] positions, in percent.
struct Trial {
    /// How often its move was a best one.
    best: usize,
    /// How often a move picked by chance would have been.
    chance: usize,
}

const TRIALS: usize = 100;
const LATE: RangeInclusive<u8> = 12..=20;
const MIDDLE: RangeInclusive<u8> = 28..=32;

/// Tries `advice` in positions from random play, where it applies and there is a real choice.
fn trial(
    name: &str,
    game: &str,
    stones: RangeInclusive<u8>,
    advice: fn(&Position) -> Option<Pit>,
) -> Trial {
    let rules = game.parse().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(48);
    let mut solver = solver(rules);
    let positions = std::iter::repeat_with(|| {
        let stones = rng.random_range(stones.clone());
        let mut position = Position::start(rules);
        while in_row(&position, Side::South) + in_row(&position, Side::North) > stones {
            position = position.successors().choose(&mut rng).unwrap().1;
        }
        position
    });
    let choices = positions.filter(|at| at.turn() == Some(Side::South) && at.moves().count() > 2);
    let (mut best, mut chance) = (0, 0);
    for (position, pit) in choices.filter_map(|at| Some((at, advice(&at)?))).take(TRIALS) {
        let values = values(&mut solver, &position);
        let top = values.values().max().unwrap();
        best += 100 * usize::from(values[&pit] == *top);
        chance += 100 * values.values().filter(|value| *value == top).count() / values.len();
    }
    let (best, chance) = (best / TRIALS, chance / TRIALS);
    println!("{game}, {name}: best in {best}%, chance {chance}%");
    Trial { best, chance }
}

impl Trial {
    /// Good advice, though no tip may say "always".
    fn usually_holds(&self) -> bool {
        (60..100).contains(&self.best) && self.best > self.chance + 15
    }
}

fn in_row(position: &Position, side: Side) -> u8 {
    position.board().row(side).iter().sum()
}

/// The move with the most stones to its name, at least four, when no move ends in the store.
fn biggest(position: &Position, kind: fn(Reason) -> bool) -> Option<Pit> {
    let moves = position.moves().filter(|_| store_moves(position).is_empty());
    let reasons = moves.map(|pit| (Reason::of(position, &[pit]), pit));
    let big = reasons.filter(|&(reason, _)| kind(reason) && reason.stones() >= 4);
    Some(big.max_by_key(|(reason, _)| reason.stones())?.1)
}

fn last_pit(position: &Position) -> Option<Pit> {
    let last = position.board().pits().last()?;
    let few = (2..=4).contains(&position.board()[Place::Pit(Side::South, last)]);
    (few && store_moves(position).is_empty()).then_some(last)
}

#[test]
fn the_advice_for_both_games_usually_holds() {
    for game in ["kalah", "mangala"] {
        let extra = trial("take an extra turn", game, LATE, |at| store_moves(at).pop());
        let capture = trial("capture four or more", game, LATE, |at| {
            biggest(at, |reason| matches!(reason, Reason::Captures { .. }))
        });
        let rescue = trial("save four or more", game, LATE, |at| {
            biggest(at, |reason| matches!(reason, Reason::Saves { .. }))
        });
        assert!([extra, capture, rescue].iter().all(Trial::usually_holds));
    }
}

/// The nearest and the farthest of several moves that end in the store. In Mangala a lone stone in
/// the last pit can wait, since two stones reach the store from there too.
fn rival_store_moves(position: &Position) -> Option<[Pit; 2]> {
    let mut moves = store_moves(position);
    let can_wait = |pit| {
        position.rules().name() == "mangala" && position.board()[Place::Pit(Side::South, pit)] == 1
    };
    moves.retain(|&pit| !can_wait(pit));
    Some([moves.pop()?, *moves.first()?])
}

#[test]
fn the_nearer_store_move_beats_the_farther() {
    for game in ["kalah", "mangala"] {
        let nearer = trial("nearer store move", game, LATE, |at| Some(rival_store_moves(at)?[0]));
        let farther = trial("farther store move", game, LATE, |at| Some(rival_store_moves(at)?[1]));
        assert!(nearer.best > farther.best + 15);
    }
}

#[test]
fn clearing_kalahs_last_pit_pays_early_but_not_late() {
    let early = trial("clear the last pit, middle game", "kalah", MIDDLE, last_pit);
    let late = trial("clear the last pit, late", "kalah", LATE, last_pit);
    assert!(early.best > early.chance + 10);
    assert!(late.best < late.chance + 5);
}

#[test]
fn hoarding_pays_in_kalah_when_the_other_row_is_nearly_empty() {
    let hoard = trial("hoard", "kalah", LATE, |at| {
        let keeps =
            |(_, next): &(Pit, Position)| in_row(next, Side::South) == in_row(at, Side::South);
        let feeds =
            |(_, next): (Pit, Position)| in_row(&next, Side::North) > in_row(at, Side::North);
        let applies = in_row(at, Side::North) <= 3
            && store_moves(at).is_empty()
            && at.successors().any(feeds);
        let small = at.successors().filter(keeps).map(|(pit, _)| pit);
        small.min_by_key(|&pit| at.board()[Place::Pit(Side::South, pit)]).filter(|_| applies)
    });
    assert!(hoard.best > hoard.chance + 10);
}
