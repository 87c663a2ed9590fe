//! A position that is edited as values is held to the same rules as one that is read.

use mancala_rules::Side::{North, South};
use mancala_rules::{Place, Position};
use mancala_test_support::{any_position, pit, position, seeded, start};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_position_is_rebuilt_from_its_stones_and_its_turn(wanted in any_position(60)) {
        let board = wanted.board();
        let start = Position::start(wanted.rules()).edit().turn(wanted.turn().unwrap_or(North));
        let filled = board.places().fold(start, |so_far, at| so_far.stones(at, board[at]));
        prop_assert_eq!(filled.build(), Ok(wanted));
        prop_assert_eq!(wanted.edit().build(), Ok(wanted));
    }
}

#[test]
fn an_edit_that_ends_the_game_sweeps_the_board() {
    let ending = position("kalah", "0,0,0,0,0,1/0,2,0,0,0,0 20 20 S");
    let over = ending.edit().stones(Place::Pit(South, pit(6)), 0).build();
    assert_eq!(over, Ok(position("kalah", "0,0,0,0,0,0/0,0,0,0,0,0 20 22 -")));
}

#[test]
fn an_illegal_edit_names_its_cause() {
    let tuzdyk = position("toguz", "9,9,9,9,9,9,9,9,9/9,t,9,9,9,9,9,9,9 9 0 N");
    for (from, place, stones, cause) in [
        (start("kalah"), Place::Store(South), 153, "at most 200 stones"),
        (start("kalah"), Place::Store(South), 255, "at most 200 stones"),
        (start("kalah"), Place::Pit(North, pit(7)), 1, "North's row has 7 pits"),
        (start("oware"), Place::Store(North), 1, "needs 48 stones"),
        (tuzdyk, Place::Pit(North, pit(2)), 1, "North's pit 2 cannot be one"),
    ] {
        let message = from.edit().stones(place, stones).build().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_pit_is_claimed_only_where_the_rules_allow_it() {
    let tuzdyk = position("toguz", "9,9,9,9,9,9,9,9,0/9,t,9,9,9,9,9,9,9 9 9 N");
    let cleared = tuzdyk.edit().claim(North, None).build().unwrap();
    assert_eq!(cleared.to_string(), "9,9,9,9,9,9,9,9,0/9,0,9,9,9,9,9,9,9 9 9 N");
    assert_eq!(cleared.edit().claim(North, Some(pit(2))).build(), Ok(tuzdyk));
    let kalah = position("kalah", "0,1,1,1,1,1/1,1,1,1,1,1 0 0 S");
    for (from, number) in [(tuzdyk, 9), (kalah, 1)] {
        let refusal = from.edit().claim(South, Some(pit(number))).build().unwrap_err();
        assert!(refusal.to_string().contains("cannot be one"), "{refusal}");
    }
    assert!(tuzdyk.rules().claims_pits() && !kalah.rules().claims_pits());
}
