//! The computer player and the analyst, held to the solver and to the reference values.

use std::collections::HashSet;

use mancala_computer::{Analyst, Appraisal, Thinker, Value};
use mancala_rules::{Game, Level, Pit, Position, Rules, Side};
use mancala_solver::{Settings, Solver, patiently};
use mancala_test_support::{
    after, any_finite_position, any_position, pit, play_out, position, seeded, start,
};
use proptest::prelude::*;

use crate::support::decide;

/// How many of 200 seeds choose `wanted`.
fn times_chosen(position: Position, level: Level, wanted: Pit) -> usize {
    (0..200).filter(|&seed| decide(position, level, seed).pit == wanted).count()
}

fn solver(rules: Rules) -> Solver {
    Solver::new(rules, Settings::default())
}

fn follow(from: Position, line: &[Pit]) -> Position {
    line.iter().fold(from, |position, &pit| position.play(pit).unwrap())
}

fn unfinished(most_stones: usize) -> impl Strategy<Value = Position> {
    any_finite_position(most_stones)
        .prop_filter("the game is over", |position| position.turn().is_some())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_analyst_proves_endings_and_its_lines_are_best_play(position in unfinished(16)) {
        let mut solver = solver(position.rules());
        let mut analyst = Analyst::new();
        analyst.start(&position, 10_000_000);
        let appraisals = analyst.finish();
        let exact = solver.move_values(&position, patiently).unwrap();
        prop_assert_eq!(appraisals.len(), exact.len());
        for (appraisal, (pit, margin)) in appraisals.iter().zip(exact) {
            prop_assert_eq!((appraisal.pit, appraisal.line[0]), (pit, pit));
            prop_assert_eq!(appraisal.value, Value::Proven(margin));
            let (end, mover) = (follow(position, &appraisal.line), position.turn().unwrap());
            let kept = solver.value_within(&end, mover, i16::MIN..=i16::MAX, patiently);
            prop_assert_eq!(kept, Ok(margin));
        }
    }

    #[test]
    fn whatever_the_budget_only_true_values_are_called_proven(
        position in unfinished(22),
        budgets in prop::collection::vec(0..20_000u64, 3),
    ) {
        let exact = solver(position.rules()).move_values(&position, patiently).unwrap();
        let mut analyst = Analyst::new();
        for nodes in budgets {
            analyst.start(&position, nodes);
            for (appraisal, &(_, margin)) in analyst.finish().iter().zip(&exact) {
                prop_assert!(!appraisal.value.is_proven() || appraisal.value.margin() == margin);
            }
        }
    }

    #[test]
    fn hard_plays_endings_perfectly_unless_they_are_lost(position in unfinished(16), seed: u64) {
        let exact = solver(position.rules()).move_values(&position, patiently).unwrap();
        let best = exact.iter().map(|&(_, margin)| margin).max().unwrap();
        let Appraisal { pit, value, .. } = decide(position, Level::HARD, seed);
        prop_assert!(value.is_proven() && exact.contains(&(pit, value.margin())));
        prop_assert!(value.margin() == best || best < 0);
    }

    #[test]
    fn a_thinker_stopped_at_any_moment_has_a_legal_line(
        position in any_position(180).prop_filter("the game is over", |it| it.turn().is_some()),
        level in prop::sample::select(Level::all().collect::<Vec<_>>()),
        slices in 0..24,
    ) {
        let mut thinker = Thinker::at(&Game::new(position), level, 0).unwrap();
        let finished = (0..slices).find_map(|_| thinker.think());
        let decision = thinker.decision();
        prop_assert!(finished.is_none_or(|finished| finished == decision));
        prop_assert_eq!(decision.line[0], decision.pit);
        follow(position, &decision.line);
    }
}

#[test]
fn a_finished_game_has_nothing_to_think_about() {
    let over = position("kalah", "0,0,0,0,0,0/0,0,0,0,0,0 20 28 -");
    assert!(Thinker::at(&Game::new(over), Level::HARD, 0).is_none());
    assert!(Thinker::for_hint(&Game::new(over)).is_none());
    let mut analyst = Analyst::new();
    analyst.start(&over, 1000);
    assert_eq!(analyst.finish(), []);
}

#[test]
fn an_analyst_can_be_turned_to_other_positions_and_rules_midway() {
    let mut analyst = Analyst::new();
    let ending = "0,0,0,2,2,0/5,0,2,1,0,0 18 18 N";
    for rules in ["kalah", "mangala", "kalah,no-capture"] {
        analyst.start(&start(rules), 200_000);
        assert_eq!((0..3).find_map(|_| analyst.think()), None);
        let ending = position(rules, ending);
        analyst.start(&ending, 200_000);
        let found = analyst.finish().into_iter().map(|it| (it.pit, it.value));
        let exact = solver(ending.rules()).move_values(&ending, patiently).unwrap();
        assert!(found.eq(exact.into_iter().map(|(pit, margin)| (pit, Value::Proven(margin)))));
    }
}

#[test]
fn hard_opens_from_the_book_at_once_on_either_side() {
    for opening in [start("kalah"), start("kalah").turned()] {
        let decision = Thinker::at(&Game::new(opening), Level::HARD, 0).unwrap().think().unwrap();
        assert_eq!((decision.pit, decision.value), (pit(3), Value::Proven(8)));
    }
}

#[test]
fn hard_answers_the_winning_opening_with_a_trap_from_the_book() {
    let game = Game::new(after(start("kalah"), "3 6"));
    let decision = Thinker::at(&game, Level::HARD, 0).unwrap().think().unwrap();
    // Pit 2 would lose by only 8, but leaves the winner an easy task.
    assert_eq!((decision.pit, decision.value), (pit(4), Value::Proven(-10)));
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    let middle = position("mangala", "1,1,1,1,3,1/1,1,1,1,1,1 20 14 S");
    for level in Level::NAMED {
        let game = |seed| play_out(middle, |position| decide(position, level, seed).pit);
        assert_eq!(game(1), game(1));
        let games: HashSet<_> = (0..8).map(|seed| game(seed).moves().to_vec()).collect();
        assert!(games.len() > 2, "{level}");
    }
}

#[test]
fn no_level_below_the_strongest_wins_before_the_other_player_has_moved() {
    for start in Rules::games().filter(|rules| rules.won_in_one_turn()).map(Position::start) {
        for level in Level::all().filter(|&level| level < Level::HARD) {
            for seed in 0..20 {
                let mut game = Game::new(start);
                while game.position().turn() == start.turn() {
                    game.play(Thinker::at(&game, level, seed).unwrap().finish().pit).unwrap();
                }
                let stored = game.position().board().store(start.turn().unwrap());
                assert!(stored < start.board().in_pits() / 2, "{} {level} {seed}", start.rules());
            }
        }
    }
}

#[test]
fn the_strongest_level_alone_finishes_a_winning_first_turn() {
    let mut game = Game::new(Position::start("congkak".parse().unwrap()));
    [1, 2, 7, 7, 1, 3, 1, 4].into_iter().for_each(|number| game.play(pit(number)).unwrap());
    assert_eq!(game.position().play(pit(7)).unwrap().board().store(Side::South), 54);
    for level in Level::all() {
        let mut game = game.clone();
        while game.position().turn() == game.start().turn() {
            game.play(Thinker::at(&game, level, 0).unwrap().finish().pit).unwrap();
        }
        let stored = game.position().board().store(Side::South);
        assert!(if level == Level::HARD { stored > 49 } else { stored < 49 }, "{level}: {stored}");
    }
}

#[test]
fn a_handicapped_level_calls_nothing_proven() {
    let ending = Game::new(position("kalah", "0,0,0,0,1,1/0,0,0,0,0,1 22 23 S"));
    for level in Level::all() {
        let value = Thinker::at(&ending, level, 0).unwrap().finish().value;
        assert_eq!(value.is_proven(), level == Level::HARD, "{level}");
    }
}

#[test]
fn medium_sees_a_threat_that_easy_does_not() {
    // North's pit 1 is about to capture the nine stones in South's pit 5.
    let threatened = position("kalah", "1,1,0,1,9,0/1,0,1,1,0,0 17 17 S");
    let quiet = position("kalah", "1,1,0,1,9,0/0,1,1,1,0,0 17 17 S");
    let saves = |position, level| times_chosen(position, level, pit(5));
    assert!(saves(threatened, Level::MEDIUM) > 150);
    assert!(saves(threatened, Level::EASY).abs_diff(saves(quiet, Level::EASY)) < 30);
}

#[test]
fn a_capture_after_a_lap_is_missed_more_often_than_a_short_one() {
    let short = position("kalah", "0,1,0,0,3,3/1,1,1,9,1,1 13 14 S");
    let lap = position("kalah", "0,13,0,0,3,3/1,1,1,1,6,1 9 9 S");
    for level in [Level::EASY, Level::MEDIUM] {
        let [short, lap] = [short, lap].map(|position| times_chosen(position, level, pit(2)));
        assert!(short > lap + 10 && lap > 40, "{level}: {short} and {lap}");
    }
}

#[test]
fn hard_searches_where_no_book_reaches() {
    let opening = after(start("kalah,seeds=6,no-capture"), "2");
    let decision = decide(opening, Level::HARD, 0);
    assert!(!decision.value.is_proven() && decision.line.len() > 4);
}

#[test]
fn levels_are_read_in_any_case_and_printed_in_lower_case() {
    for level in Level::NAMED {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    assert_eq!(Level::MEDIUM.to_string(), "medium");
    let refusal = "expert".parse::<Level>().unwrap_err().to_string();
    assert!(refusal.contains("`expert`") && refusal.contains("easy, medium and hard"));
}

#[test]
fn thinking_can_move_to_another_thread() {
    let thinker = Thinker::at(&Game::new(start("mangala")), Level::MEDIUM, 3).unwrap();
    let elsewhere = std::thread::spawn(move || thinker.finish()).join().unwrap();
    assert_eq!(elsewhere, decide(start("mangala"), Level::MEDIUM, 3));
}
