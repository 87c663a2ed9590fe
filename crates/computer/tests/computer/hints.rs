//! A hint is the best move, even in a game that it cannot save.

use mancala_computer::Value;
use mancala_test_support::{after, pit, position, records, start};

use crate::support::hint;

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
