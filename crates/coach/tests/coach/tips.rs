//! Each tip's position is put to the solver or the search. The studies try its advice at large.

use mancala_coach::{Guide, Reason};
use mancala_computer::Analyst;
use mancala_rules::{Game, Pit, Place, Position, Rules, Side, Step};
use mancala_solver::patiently;
use mancala_test_support::{any_game, pits, seeded};
use proptest::prelude::*;

use crate::support::{OPENINGS, accepts_only_the_best, solver, store_moves, tip};

/// A line of play can circle in these, so even a small position may have no exact value.
pub const UNSOLVED: [&str; 5] = ["oware", "toguz", "pallanguzhi", "bohnenspiel", "bestemshe"];
/// This one need not be the best play, since it wins outright.
const FIRST_TURN_WIN: &str = "congkak-tip-opening";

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
fn avalanches_first_player_can_win_in_one_turn() {
    let rules: Rules = "avalanche".parse().unwrap();
    let mut position = Position::start(rules);
    for pit in pits("2 1 4 6 4 5 2 4 6") {
        assert_eq!(position.turn(), Some(Side::South));
        position = position.play(pit).unwrap();
    }
    assert!(position.board().store(Side::South) > 24);
}

/// By so many stones that a better search is unlikely to disagree.
#[test]
fn each_tips_answer_is_clearly_the_best_that_the_search_finds() {
    for game in UNSOLVED {
        for tip in Guide::of(game.parse().unwrap()).tips {
            let mut analyst = Analyst::new();
            analyst.start(tip.exercise.position(), 200_000);
            let mut appraisals = analyst.finish();
            appraisals.sort_by_key(|it| -it.value.margin());
            let ahead = appraisals[0].value.margin() - appraisals[1].value.margin();
            println!("{}: ahead by {ahead}", tip.id);
            assert_eq!([appraisals[0].pit], tip.exercise.answer(), "{}", tip.id);
            assert!(ahead >= 2, "{}", tip.id);
        }
    }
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
