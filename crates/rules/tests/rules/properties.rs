//! What holds for every move of every game.

use std::collections::BTreeMap;

use mancala_rules::{Board, Game, Place, Position, Step};
use mancala_test_support::{any_position, any_rules, seeded};
use proptest::prelude::*;
use proptest::sample::Index;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

fn counts(board: &Board) -> BTreeMap<Place, u8> {
    board.places().map(|place| (place, board[place])).collect()
}

fn total(position: &Position) -> u8 {
    counts(position.board()).values().sum()
}

/// Moves stones as the steps say, knowing no rules.
fn replay(board: &Board, steps: &[Step]) -> BTreeMap<Place, u8> {
    let mut counts = counts(board);
    let mut hand = 0;
    for &step in steps {
        let mut empty = |place| counts.insert(place, 0).unwrap();
        let (into, stones) = match step {
            Step::Lift { from, stones } => {
                assert_eq!((hand, empty(from)), (0, stones));
                hand = stones;
                continue;
            }
            Step::Drop { into } => {
                hand -= 1;
                (into, 1)
            }
            Step::Capture { from, stones, by, .. } => {
                assert_eq!(empty(from), stones);
                (Place::Store(by), stones)
            }
            Step::Sweep { row, stones, to } => {
                let swept: u8 = board.pits().map(|pit| empty(Place::Pit(row, pit))).sum();
                assert_eq!(swept, stones);
                (Place::Store(to), stones)
            }
            _ => continue,
        };
        *counts.get_mut(&into).unwrap() += stones;
    }
    assert_eq!(hand, 0);
    counts
}

/// Plays by chance to the end. Toguz Korgool can circle for ever, but only if both sides choose to.
fn play_out(start: Position, seed: u64) -> Game {
    let (mut game, mut chance) = (Game::new(start), SmallRng::seed_from_u64(seed));
    while game.moves().len() < 5_000
        && let Some(pit) = game.position().moves().choose(&mut chance)
    {
        game.play(pit).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn stones_are_conserved_and_never_leave_a_store(position in any_position(180)) {
        for (_, next) in position.successors() {
            prop_assert_eq!(total(&next), total(&position));
            for store in position.board().places().filter(|place| matches!(place, Place::Store(_))) {
                prop_assert!(next.board()[store] >= position.board()[store]);
            }
        }
    }

    #[test]
    fn steps_replay_to_the_result(position in any_position(180)) {
        for (pit, next) in position.successors() {
            let steps = position.steps(pit).unwrap();
            prop_assert_eq!(replay(position.board(), &steps), counts(next.board()));
            let passed = position.turn().map(|mover| Step::Pass { side: !mover });
            let goes_again = steps.last() == Some(&Step::ExtraTurn) || steps.last() == passed.as_ref();
            prop_assert_eq!(goes_again, next.turn() == position.turn());
        }
    }

    #[test]
    fn both_sides_play_by_the_same_rules(position in any_position(180)) {
        for (pit, next) in position.successors() {
            prop_assert_eq!(position.turned().play(pit), Ok(next.turned()));
        }
    }

    #[test]
    fn every_game_ends(start in any_position(180), seed: u64) {
        let game = play_out(start, seed);
        prop_assert!(game.position().outcome().is_some());
        for (index, pair) in game.positions().windows(2).enumerate() {
            prop_assert_eq!(replay(pair[0].board(), &game.steps(index)), counts(pair[1].board()));
        }
    }

    #[test]
    fn a_random_start_is_fair(rules in any_rules(), seed: u64) {
        let start = Position::random_start(rules, &mut SmallRng::seed_from_u64(seed));
        prop_assert_eq!(total(&start), total(&Position::start(rules)));
        prop_assert_eq!(*start.turned().board(), *start.board());
        prop_assert_eq!(start.moves().count(), start.board().width());
    }

    #[test]
    fn taking_moves_back_restores_the_earlier_position(
        start in any_position(60),
        seed: u64,
        keep in any::<Index>(),
    ) {
        let whole = play_out(start, seed);
        let keep = keep.index(whole.positions().len());
        let mut game = whole.clone();
        game.truncate(keep);
        prop_assert_eq!(game.position(), &whole.positions()[keep]);
        prop_assert_eq!(game.moves(), &whole.moves()[..keep]);
    }
}
