//! Every puzzle is what it says, by the solver and by trying every turn.

use std::collections::HashSet;
use std::ops::Range;

use mancala_coach::{AttemptState, Exercise, Goal, Puzzle};
use mancala_rules::{Game, Position, Rules, Side};
use mancala_solver::{Settings, Solver, patiently};

/// 1 January 2027.
const NEW_YEAR: u32 = 20_819;

fn daily(game: Rules, days: Range<u32>) -> Vec<Puzzle> {
    days.map(|day| Puzzle::daily(game, day).unwrap()).collect()
}

fn every_puzzle(game: Rules) -> Vec<Puzzle> {
    let first = daily(game, 0..366);
    let mut added = daily(game, NEW_YEAR..NEW_YEAR + 54 * 7);
    added.retain(|puzzle| !first.contains(puzzle));
    [Puzzle::ladder(game), first, added].concat()
}

/// Every attempt that a player could make, up to where it is judged.
fn attempts(exercise: &Exercise, so_far: &Game) -> Vec<(Game, AttemptState)> {
    let longer = so_far.position().moves().flat_map(|pit| {
        let mut attempt = so_far.clone();
        attempt.play(pit).unwrap();
        match exercise.judge(&attempt) {
            AttemptState::Open => attempts(exercise, &attempt),
            judged => vec![(attempt, judged)],
        }
    });
    longer.collect()
}

#[test]
fn a_puzzle_is_solved_exactly_when_its_goal_is_met() {
    for game in Rules::games() {
        // With room for an endgame table it would build one, where a deeper look is far quicker.
        let mut solver = Solver::new(game, Settings { memory: 8 << 20, ..Settings::default() });
        for Puzzle { goal, exercise, .. } in every_puzzle(game) {
            let start = exercise.position();
            let attempts = attempts(&exercise, &Game::new(*start));
            let solved = attempts.iter().filter(|(_, judged)| *judged == AttemptState::Solved);
            let solved = solved.count();
            assert!(0 < solved && solved < attempts.len(), "{start}");
            for (attempt, judged) in attempts {
                let (reached, asked, met) = match goal {
                    Goal::Win { margin } => {
                        // Only the winning move needs an exact margin, and the others may have none.
                        let (at, most) = match judged {
                            AttemptState::Solved => (start, i16::MAX),
                            _ => (attempt.position(), 1),
                        };
                        let value = solver.value_within(at, Side::South, 0..=most, patiently);
                        let value = value.unwrap();
                        assert_eq!(solved, 1);
                        (value, margin, value > 0)
                    }
                    Goal::Take { stones } => {
                        let stored = |at: &Position| i16::from(at.board().store(Side::South));
                        let taken = stored(attempt.position()) - stored(start);
                        (taken, stones, taken >= stones.into())
                    }
                };
                assert_eq!(judged == AttemptState::Solved, met, "{start}");
                assert_eq!(reached == asked.into(), met, "{start}");
            }
        }
    }
}

#[test]
fn the_ladder_rises_through_every_difficulty() {
    for game in Rules::games() {
        let ladder = Puzzle::ladder(game);
        let mut difficulties: Vec<_> = ladder.iter().map(|puzzle| puzzle.difficulty).collect();
        assert_eq!(difficulties.len(), 60);
        assert!(difficulties.is_sorted());
        difficulties.dedup();
        assert!(difficulties.into_iter().eq(1..=Puzzle::HARDEST));
    }
}

#[test]
fn no_two_puzzles_share_an_id() {
    let puzzles: Vec<_> = Rules::games().flat_map(every_puzzle).collect();
    let ids: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.id).collect();
    assert_eq!(ids.len(), puzzles.len());
}

/// Saved progress is a set of ids. New puzzles may be added, but these must stay.
#[test]
fn published_puzzles_keep_their_ids() {
    let ladders = Rules::games().flat_map(Puzzle::ladder);
    let ids: HashSet<_> = ladders.map(|puzzle| puzzle.id).collect();
    let published = include_str!("../data/puzzle-ids.txt").split_whitespace();
    let published: HashSet<_> = published.map(String::from).collect();
    assert_eq!(published.len(), 300);
    assert!(ids.is_superset(&published));
}

#[test]
fn the_days_that_have_gone_by_keep_their_puzzles() {
    for game in Rules::games() {
        assert_eq!(daily(game, 56 * 366..20_814), daily(game, 0..20_814 - 56 * 366), "{game}");
    }
}

#[test]
fn a_year_has_no_puzzle_twice_and_plenty_of_each_kind() {
    for game in Rules::games() {
        let year = daily(game, NEW_YEAR..NEW_YEAR + 366);
        assert_eq!(HashSet::<_>::from_iter(year.iter().map(|puzzle| &puzzle.id)).len(), 366);
        // Nearly every ending of Toguz Korgool that can be proven is won by the same pit.
        let year = (game.name() != "toguz").then_some(year);
        for puzzles in year.into_iter().chain([Puzzle::ladder(game)]) {
            let wins = puzzles.iter().filter(|it| matches!(it.goal, Goal::Win { .. })).count();
            assert!((14..=80).contains(&(100 * wins / puzzles.len())), "{game}: {wins}");
        }
    }
}

#[test]
fn house_rules_do_not_change_the_puzzles() {
    let house = "kalah,seeds=3,no-capture".parse().unwrap();
    assert_eq!(Puzzle::ladder(house), Puzzle::ladder(Rules::default()));
}
