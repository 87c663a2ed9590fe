//! A hint is the best move, even in a game that it cannot save.

use mancala_computer::{Finish, Thinker, Value};
use mancala_rules::{Game, Level, Position, Rules};
use mancala_test_support::{after, pit, position, records, start};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::support::{decide, hint};

#[test]
fn a_hint_is_a_best_move_in_every_reference_position() {
    let mut lost = 0;
    for record in records(include_str!("../../../solver/tests/data/solved.txt")) {
        let values: Vec<Option<i16>> = record[2].split(' ').map(|it| it.parse().ok()).collect();
        let best = values.iter().flatten().copied().max().unwrap();
        let hint = hint(position(record[0], record[1]));
        assert_eq!(values[hint.pit.index()], Some(best), "{record:?}");
        assert!(!hint.value.is_proven() || hint.value.margin() == best, "{record:?}");
        lost += usize::from(best < 0);
    }
    assert!(lost > 50, "{lost}");
}

#[test]
fn a_hint_takes_the_books_best_moves_and_not_its_traps() {
    // Hard's line goes on with pit 4, a trap that loses by 10. Pit 2 loses by 8.
    let opening = hint(start("kalah"));
    assert_eq!((opening.line, opening.value), (vec![pit(3), pit(6)], Value::Proven(8)));
    assert_eq!(hint(after(start("kalah"), "3 6")).pit, pit(2));
}

#[test]
fn a_win_at_once_comes_before_a_later_one_by_as_much() {
    let position = position("bestemshe", "1,0,0,3,1/0,1,1,7,0 12 24 N");
    assert_eq!([hint(position).pit, decide(position, Level::HARD, 0).pit], [pit(4); 2]);
}

#[test]
fn a_win_is_passed_over_only_for_a_proven_margin() {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in Rules::games() {
        let mut chances = 0;
        while chances < 8 {
            let mut positions = std::iter::successors(Some(Position::start(rules)), |from| {
                Some(from.successors().choose(&mut chance)?.1)
            });
            let finish = |from: &Position, pit| Finish::between(from, &from.play(pit).unwrap());
            let best_finish =
                |from: &Position| from.moves().filter_map(|it| finish(from, it)).max();
            let Some(from) = positions.find(|it| best_finish(it).is_some()) else { continue };
            for decision in [hint(from), decide(from, Level::HARD, chances)] {
                let is_proven_win = matches!(decision.value, Value::Proven(1..));
                assert!(
                    finish(&from, decision.pit) == best_finish(&from) || is_proven_win,
                    "{rules} {from}"
                );
            }
            chances += 1;
        }
    }
}

#[test]
fn a_line_holds_the_whole_turn() {
    let mut game = Game::new(start("kalah,avalanche"));
    let line = Thinker::for_hint(&game).unwrap().with_whole_turn().finish().line;
    assert_eq!(line[0], hint(*game.position()).pit);
    line.iter().for_each(|&pit| game.play(pit).unwrap());
    assert!(game.positions().iter().any(|it| it.turn() != game.start().turn()), "{line:?}");
}
