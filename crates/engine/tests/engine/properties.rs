//! What holds for every move of every game.

use std::collections::BTreeMap;

use mancala_engine::{Board, Game, Place, Position, Step};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{any_position, seeded};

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
            Step::Capture {
                from, stones, by, ..
            } => {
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

/// Plays to the end, cycling through `choices`.
fn play_out(start: Position, choices: &[Index]) -> Game {
    let mut game = Game::new(start);
    for choice in choices.iter().cycle().take(5_000) {
        let moves: Vec<_> = game.position().moves().collect();
        if moves.is_empty() {
            break;
        }
        game.play(*choice.get(&moves)).unwrap();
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
            prop_assert_eq!(steps.contains(&Step::ExtraTurn), next.turn() == position.turn());
        }
    }

    #[test]
    fn both_sides_play_by_the_same_rules(position in any_position(180)) {
        for (pit, next) in position.successors() {
            prop_assert_eq!(position.turned().play(pit), Ok(next.turned()));
        }
    }

    #[test]
    fn every_game_ends(start in any_position(180), choices in any::<[Index; 31]>()) {
        let game = play_out(start, &choices);
        prop_assert!(game.position().outcome().is_some());
        prop_assert_eq!(total(game.position()), total(&start));
    }

    #[test]
    fn taking_moves_back_restores_the_earlier_position(
        start in any_position(60),
        choices in any::<[Index; 7]>(),
        keep in any::<Index>(),
    ) {
        let whole = play_out(start, &choices);
        let keep = keep.index(whole.positions().len());
        let mut game = whole.clone();
        game.truncate(keep);
        prop_assert_eq!(game.position(), &whole.positions()[keep]);
        prop_assert_eq!(game.moves(), &whole.moves()[..keep]);
    }
}
