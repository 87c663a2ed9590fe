//! The solver and the computer in games whose stones can circle, against minimax on a whole `Game`.

use std::ops::RangeInclusive;

use mancala_computer::{Analyst, Thinker, Value};
use mancala_rules::{Game, Level, Pit, Place, Position, PositionBuilder, Side, Step};
use mancala_solver::{Cause, Settings, Solver, patiently, within};
use mancala_test_support::{any_position, circles, pit, position, seeded, start};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// What plain minimax proves of the value for `side`, in at most `fuel` moves.
fn minimax(game: &mut Game, side: Side, fuel: usize) -> RangeInclusive<i16> {
    let (position, played) = (*game.position(), game.moves().len());
    let choices = position.moves().count();
    if choices == 0 || fuel < choices || played > 150 {
        let pits = Side::BOTH.iter().flat_map(|&row| position.board().row(row));
        let stake: i16 = pits.map(|&stones| i16::from(stones)).sum();
        return position.lead(side) - stake..=position.lead(side) + stake;
    }
    let better = if position.turn() == Some(side) { i16::max } else { i16::min };
    let values = position.moves().map(|pit| {
        game.play(pit).unwrap();
        let value = minimax(game, side, fuel / choices - 1);
        game.truncate(played);
        value
    });
    let best = values.reduce(|one, other| {
        better(*one.start(), *other.start())..=better(*one.end(), *other.end())
    });
    best.unwrap()
}

fn proven(game: &Game, side: Side) -> RangeInclusive<i16> {
    minimax(&mut game.clone(), side, 20_000)
}

fn then(game: &Game, pit: Pit) -> Game {
    let mut game = game.clone();
    game.play(pit).unwrap();
    game
}

fn game(from: Position, moves: &str) -> Game {
    let pits = moves.split_whitespace().map(|pit| pit.parse().unwrap());
    pits.fold(Game::new(from), |game, pit| then(&game, pit))
}

/// An unfinished game with few stones left, and often with a past.
fn any_ending(most_stones: usize) -> impl Strategy<Value = Game> {
    let playable = |it: &Position| circles(it.rules()) && it.turn().is_some();
    let from = any_position(most_stones).prop_filter("not a circling game in play", playable);
    (from, prop::collection::vec(any::<Index>(), 0..30)).prop_map(|(from, choices)| {
        choices.iter().fold(Game::new(from), |game, choice| {
            let moves: Vec<_> = game.position().moves().collect();
            let next = then(&game, *choice.get(&moves));
            if next.position().turn().is_some() { next } else { game }
        })
    })
}

fn solver(game: &Game, memory: usize) -> Solver {
    Solver::new(game.rules(), Settings { memory, ..Settings::default() })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_agrees_with_minimax(
        game in any_ending(7),
        side in prop::sample::select(&Side::BOTH[..]),
        roomy: bool,
    ) {
        // A repetition is worked out only on a table, which needs some room.
        let memory = if roomy || game.rules().ends_on_repetition() { 1 << 26 } else { 0 };
        let expected = proven(&game, side);
        let exact = expected.start() == expected.end();
        let nodes = if exact { u64::MAX } else { 10_000 };
        match solver(&game, memory).value_after(&game, side, within(nodes)) {
            Ok(value) => prop_assert!(expected.contains(&value), "{value} for {expected:?}"),
            Err(stopped) => {
                let (low, high) = stopped.progress.bounds.into_inner();
                prop_assert!(!exact && low <= *expected.end() && *expected.start() <= high);
            }
        }
    }

    #[test]
    fn the_analyst_calls_only_true_values_proven(game in any_ending(6), nodes in 0..60_000u64) {
        let mover = game.position().turn().unwrap();
        let (mut analyst, mut solver) = (Analyst::new(), solver(&game, 1 << 24));
        // What it learns without the past must not mislead it afterwards.
        analyst.start(game.position(), nodes);
        analyst.finish();
        analyst.start_after(&game, nodes);
        for appraisal in analyst.finish() {
            appraisal.line.iter().fold(game.clone(), |game, &pit| then(&game, pit));
            if let Value::Proven(margin) = appraisal.value {
                let next = then(&game, appraisal.pit);
                let found = solver.value_after(&next, mover, within(20_000));
                let bounds = found.map_or_else(|it| it.progress.bounds, |value| value..=value);
                prop_assert!(bounds.contains(&margin), "{margin} for {bounds:?}");
            }
        }
    }
}

/// Two lone stones chase each other round the board, with no choice for either player.
const CHASE: &str = "6 6 1 1 2 2 3 3 4 4 5 5";

#[test]
fn a_repetition_ends_oware_where_it_first_came() {
    let chase = game(position("oware", "0,0,0,0,0,1/0,0,0,0,0,1 24 22 S"), CHASE);
    assert!(chase.steps(11).contains(&Step::Repetition));
    let mut solver = solver(&chase, 1 << 20);
    assert_eq!(solver.value(chase.start(), patiently), Ok(2));
    // One move on, both stones are North's. With no past, that is where the game would end.
    let later = game(*chase.start(), "6");
    assert_eq!(solver.value(later.position(), patiently), Ok(0));
    assert_eq!(solver.value_after(&later, Side::North, patiently), Ok(-2));
    assert_eq!(solver.move_values(chase.start(), patiently), Ok(vec![(pit(6), 2)]));

    let hard = |game: &Game| Thinker::at(game, Level::HARD, 0).unwrap().finish().value;
    assert_eq!(hard(&Game::new(*later.position())), Value::Proven(0));
    assert_eq!(hard(&later), Value::Proven(-2));
}

#[test]
fn every_oware_ending_of_four_stones_is_solved() {
    let pits: Vec<_> =
        start("oware").board().places().filter(|it| matches!(it, Place::Pit(..))).collect();
    let empty = position("oware", "0,0,0,0,0,0/0,0,0,0,0,0 22 26 -").edit();
    let empty = empty.stones(Place::Store(Side::North), 22);
    let mut solver = Solver::new(empty.rules(), Settings::default());
    let mut endings = vec![(empty, 0)];
    for _ in 0..4 {
        // Stones are added from left to right, so that no ending comes twice.
        let add = |(ending, from): (PositionBuilder, usize)| {
            let pits = pits.iter().copied().enumerate().skip(from);
            pits.map(move |(nth, pit)| (ending.stones(pit, ending.board()[pit] + 1), nth))
        };
        endings = endings.into_iter().flat_map(add).collect();
    }
    assert_eq!(endings.len(), 1365);
    for ending in endings.into_iter().map(|(ending, _)| ending.build().unwrap()) {
        let value =
            solver.value(&ending, patiently).unwrap_or_else(|why| panic!("{ending}: {why}"));
        let moves = solver.move_values(&ending, patiently).unwrap();
        assert!(moves.iter().map(|&(_, value)| value).max().is_none_or(|best| best == value));
    }
}

#[test]
fn hard_takes_or_shuns_a_repetition_as_minimax_does() {
    let mut runner = TestRunner::new(seeded(1));
    let mut decided_by_the_past = 0;
    for _ in 0..3000 {
        let game = any_ending(4).new_tree(&mut runner).unwrap().current();
        let mover = game.position().turn().unwrap();
        let repeats = |pit| then(&game, pit).steps(game.moves().len()).contains(&Step::Repetition);
        if game.position().moves().count() == 1 || !game.position().moves().any(repeats) {
            continue;
        }
        decided_by_the_past += 1;
        let chosen = Thinker::at(&game, Level::HARD, 0).unwrap().finish().pit;
        let at_most = *proven(&then(&game, chosen), mover).end();
        let best = *proven(&game, mover).start();
        assert!(at_most >= best || best < 0, "{game:?}");
    }
    assert!(decided_by_the_past >= 5, "{decided_by_the_past}");
}

#[test]
fn hard_varies_its_oware_openings_and_then_plays_the_best_move_that_it_finds() {
    let brief = |thinker: Option<Thinker>| thinker.unwrap().within(Some(5_000), None).finish().pit;
    let (mut game, mut varied) = (Game::new(start("oware")), false);
    for played in 0..30 {
        let hint = brief(Thinker::for_hint(&game));
        let strays = (0..10).any(|seed| brief(Thinker::at(&game, Level::HARD, seed)) != hint);
        assert!(played < 6 || !strays, "{game:?}");
        varied |= strays;
        game = then(&game, hint);
    }
    assert!(varied);
}

#[test]
fn a_full_store_ends_the_game_with_many_stones_in_play() {
    for (rules, text, value) in [
        ("oware", "5,5,0,0,0,1/1,4,4,0,0,0 23 5 S", 22),
        ("toguz", "9,9,9,0,0,0,0,0,1/5,9,9,9,0,0,0,0,0 80 22 S", 64),
    ] {
        let game = Game::new(position(rules, text));
        let capture = game.position().moves().next_back().unwrap();
        let found =
            solver(&game, 1 << 20).value_after(&then(&game, capture), Side::South, patiently);
        assert_eq!(found, Ok(value));
        let wins =
            solver(&game, 1 << 20).value_within(game.start(), Side::South, -1..=1, patiently);
        assert_eq!(wins, Ok(1));
    }
}

#[test]
fn a_watch_stops_the_plain_solver_within_its_memory() {
    for start in ["oware", "toguz", "avalanche"].map(start) {
        let mut solver = solver(&Game::new(start), 1 << 20);
        let stopped = solver.value(&start, within(20_000)).unwrap_err();
        assert_eq!(stopped.cause, Cause::Watch);
        assert!((20_000..21_000).contains(&solver.nodes()));
        assert!((1 << 17..=1 << 20).contains(&stopped.progress.memory));
    }
}
