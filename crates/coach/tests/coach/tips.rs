//! Every tip is put to the solver: its position, and its advice over many positions.

use std::ops::RangeInclusive;

use mancala_coach::{AttemptState, Exercise, Guide, Reason};
use mancala_rules::{Game, Pit, Place, Position, Rules, Side, Step};
use mancala_solver::{Solver, patiently};
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::searched_tips::UNSOLVED;
use crate::support::{any_game, pits, seeded, solver, values};

/// These are too near the start to solve quickly, and have a test of their own.
const OPENINGS: [&str; 3] = ["kalah-tip-opening", "kalah-tip-answer", "mangala-tip-opening"];
/// This one need not be the best play, since it wins outright.
const FIRST_TURN_WIN: &str = "congkak-tip-opening";

fn tip(id: &str) -> Exercise {
    let mut tips = Rules::games().flat_map(|game| Guide::of(game).tips);
    tips.find(|tip| tip.id == id).unwrap().exercise
}

/// From `attempt` on, the exercise accepts the best moves and no others.
fn accepts_only_the_best(solver: &mut Solver, exercise: &Exercise, attempt: &Game) {
    let values = values(solver, attempt.position());
    let best = values.values().max().unwrap();
    for (&pit, value) in &values {
        let mut longer = attempt.clone();
        longer.play(pit).unwrap();
        let standing = exercise.judge(&longer);
        let at = attempt.position();
        assert_eq!(standing != AttemptState::Missed, value == best, "{at}: {values:?}");
        if standing == AttemptState::Open {
            accepts_only_the_best(solver, exercise, &longer);
        }
    }
}

#[test]
fn each_tips_answer_is_the_best_play() {
    for game in Rules::games().filter(|game| !UNSOLVED.contains(&game.name())) {
        let mut solver = solver(game);
        for tip in Guide::of(game).tips {
            if !OPENINGS.contains(&tip.id) && tip.id != FIRST_TURN_WIN {
                let start = Game::new(*tip.exercise.position());
                accepts_only_the_best(&mut solver, &tip.exercise, &start);
            }
        }
    }
}

#[test]
fn each_answer_does_what_its_words_say() {
    use Reason::*;
    for (id, reason) in [
        ("kalah-tip-count", ExtraTurn),
        ("kalah-tip-extra-turns", ExtraTurn),
        ("kalah-tip-set-up", ExtraTurnThenCapture { stones: 6 }),
        ("kalah-tip-big-pile", Saves { stones: 10 }),
        ("kalah-tip-capture-first", Captures { stones: 5 }),
        ("kalah-tip-opening", ExtraTurn),
        ("kalah-tip-answer", ExtraTurn),
        ("mangala-tip-count", ExtraTurn),
        ("mangala-tip-nearer-first", ExtraTurn),
        ("mangala-tip-set-up", ExtraTurnThenCapture { stones: 10 }),
        ("mangala-tip-big-pile", Saves { stones: 8 }),
        ("mangala-tip-their-odd", Captures { stones: 8 }),
        ("mangala-tip-your-odd", Saves { stones: 5 }),
        ("mangala-tip-lone-stone", Captures { stones: 4 }),
        ("mangala-tip-opening", Safe),
        ("oware-tip-targets", Captures { stones: 7 }),
        ("oware-tip-guard", Saves { stones: 4 }),
        ("oware-tip-pile", Captures { stones: 10 }),
        ("oware-tip-bait", Safe),
        ("oware-tip-leave-some", Captures { stones: 5 }),
        ("toguz-tip-deny", PreventsClaim),
        ("toguz-tip-count", Captures { stones: 12 }),
        ("toguz-tip-their-odd", Captures { stones: 14 }),
        ("toguz-tip-your-odd", Saves { stones: 15 }),
        ("toguz-tip-tuzdyk", Claims),
        ("avalanche-tip-follow", ExtraTurn),
        ("avalanche-tip-order", ExtraTurn),
        ("avalanche-tip-refill", ExtraTurn),
        ("avalanche-tip-lap", Relay { stones: 2 }),
        ("congkak-tip-follow", ExtraTurn),
        ("congkak-tip-order", ExtraTurn),
        ("congkak-tip-hunt", Captures { stones: 6 }),
        ("congkak-tip-guard", Saves { stones: 6 }),
        ("congkak-tip-pass", ForcesPass),
        ("pallanguzhi-tip-gap", Captures { stones: 8 }),
        ("pallanguzhi-tip-follow", Captures { stones: 12 }),
        ("pallanguzhi-tip-threes", Captures { stones: 8 }),
        ("pallanguzhi-tip-their-threes", GivesNoFour),
        ("pallanguzhi-tip-guard", Saves { stones: 6 }),
        ("pallanguzhi-tip-bait", Safe),
        ("bohnenspiel-tip-targets", Captures { stones: 10 }),
        ("bohnenspiel-tip-own-row", Captures { stones: 10 }),
        ("bohnenspiel-tip-guard", Saves { stones: 6 }),
        ("bohnenspiel-tip-bait", Safe),
        ("bohnenspiel-tip-pile", Captures { stones: 16 }),
        ("bohnenspiel-tip-slow", Safe),
        ("bestemshe-tip-count", Captures { stones: 10 }),
        ("bestemshe-tip-their-odd", Captures { stones: 14 }),
        ("bestemshe-tip-your-odd", Saves { stones: 15 }),
        ("bestemshe-tip-even-up", Saves { stones: 7 }),
        ("bestemshe-tip-bait", Safe),
        ("bestemshe-tip-slow", Safe),
    ] {
        let tip = tip(id);
        assert_eq!(Reason::of(tip.position(), tip.answer()), reason, "{id}");
    }
}

#[test]
fn every_game_has_six_tips_or_more() {
    for game in Rules::games() {
        assert!(Guide::of(game).tips.len() >= 6, "{game}");
    }
}

/// The most that the mover can add to their store with one move.
fn best_gain(at: &Position) -> u8 {
    let gain = |(_, next): (Pit, Position)| {
        Some(next.board().store(at.turn()?) - at.board().store(at.turn()?))
    };
    at.successors().filter_map(gain).max().unwrap_or(0)
}

#[test]
fn the_tips_that_look_ahead_have_counted_right() {
    let after = |id, moves| {
        let play = |from: Position, pit| from.play(pit).unwrap();
        pits(moves).into_iter().fold(*tip(id).position(), play)
    };
    let only = |id, does: fn(&Position) -> bool| {
        let fitting = tip(id).position().successors().filter(|(_, next)| does(next));
        assert_eq!(Vec::from_iter(fitting.map(|(pit, _)| pit)), tip(id).answer(), "{id}");
    };
    only("oware-tip-bait", |next| best_gain(next) == 0);
    assert_eq!(["", "5"].map(|moves| best_gain(&after("oware-tip-bait", moves))), [3, 7]);
    let greedy = after("oware-tip-leave-some", "").steps(pits("2")[0]).unwrap();
    assert!(greedy.contains(&Step::Spare { row: Side::North }));
    only("oware-tip-threat", |next| next.successors().all(|(_, reply)| best_gain(&reply) >= 2));
    assert_eq!(store_moves(&after("avalanche-tip-refill", "6 5")), pits("6"));
    only("avalanche-tip-spoil", |next| store_moves(next).is_empty());
    assert_eq!(store_moves(&after("congkak-tip-order", "7")).last(), pits("6").first());
    for (id, greedy, taken, lost) in [
        // Their eight end the game, and the three in their row are swept.
        ("pallanguzhi-tip-bait", "5", 4, 11),
        ("bohnenspiel-tip-bait", "3", 2, 6),
        ("bestemshe-tip-bait", "2", 2, 8),
    ] {
        only(id, |next| best_gain(next) == 0);
        assert_eq!(["", greedy].map(|moves| best_gain(&after(id, moves))), [taken, lost], "{id}");
    }
}

#[test]
fn a_move_that_is_said_to_be_the_only_winner_is_proven_so() {
    for id in [
        "congkak-tip-follow",
        "congkak-tip-guard",
        "congkak-tip-pass",
        "pallanguzhi-tip-their-threes",
        "bohnenspiel-tip-slow",
        "bestemshe-tip-slow",
    ] {
        let tip = tip(id);
        let mut solver = solver(tip.position().rules());
        for (pit, next) in tip.position().successors() {
            let result = solver.value_within(&next, Side::South, -1..=1, patiently);
            assert_eq!(result, Ok(if tip.answer() == [pit] { 1 } else { -1 }), "{id}: {pit}");
        }
    }
}

#[test]
fn congkaks_opening_wins_before_the_other_player_has_moved() {
    let opening = tip(FIRST_TURN_WIN);
    let mut position = Position::start("congkak".parse().unwrap());
    assert_eq!(*opening.position(), position);
    for &pit in opening.answer() {
        assert_eq!(position.turn(), Some(Side::South));
        position = position.play(pit).unwrap();
    }
    assert_eq!(position.board().store(Side::South), 54);
}

#[test]
#[ignore = "solves both games from the start"]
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

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn n_stones_reach_n_places_or_one_fewer_where_one_stays_behind(game in any_game()) {
        for (from, &pit) in game.positions().iter().zip(game.moves()) {
            let origin = Place::Pit(from.turn().unwrap(), pit);
            let stones = usize::from(from.board()[origin]);
            let steps = from.steps(pit).unwrap();
            let drops = steps.iter().filter(|step| matches!(step, Step::Drop { .. }));
            let reach = drops.skip_while(|step| **step == Step::Drop { into: origin }).count();
            match from.rules().name() {
                "kalah" | "oware" => prop_assert_eq!(reach, stones),
                "mangala" | "toguz" | "bestemshe" => prop_assert_eq!(reach, (stones - 1).max(1)),
                _ => {}
            }
        }
    }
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

fn store_moves(position: &Position) -> Vec<Pit> {
    let again = position.successors().filter(|(_, next)| next.turn() == position.turn());
    again.map(|(pit, _)| pit).collect()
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
