//! Reading and writing rules, positions and moves.

use mancala_rules::{Pit, Position, Rules};
use mancala_test_support::{any_position, any_rules, every_rules, position, seeded, start};
use proptest::prelude::*;

#[test]
fn every_rules_round_trips() {
    for rules in every_rules() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}

#[test]
fn rules_print_only_what_differs_in_a_fixed_order() {
    let typed = "\u{feff} Kalah , Leftovers = Emptier, seeds=4,EMPTY-CAPTURE\r\n";
    let rules: Rules = typed.parse().unwrap();
    assert_eq!(rules.to_string(), "kalah,empty-capture,leftovers=emptier");
}

#[test]
fn bad_rules_name_their_cause() {
    for (text, cause) in [
        ("chess", "unknown game `chess`"),
        ("", "unknown game"),
        ("kalah,seeds=7", "no house rule `seeds=7`"),
        ("mangala,no-capture", "it has no-kale, kale"),
        ("kalah,no-capture,empty-capture", "exclude one another"),
        ("kalah,no-capture,avalanche", "no house rule `no-capture`"),
        ("oware,avalanche", "it has none"),
        ("kalah,seeds=3,seeds=5", "exclude one another"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn positions_may_differ_in_case_and_spacing() {
    let typed = "\u{feff} 4, 4 ,4,4,4,4 / 4,4,4,4,4,4\t0  0 s\r\n";
    assert_eq!(position("kalah", typed), start("kalah"));
}

#[test]
fn a_finished_position_is_swept() {
    let text = "0,0,0,0,0,0/1,2,0,0,0,0 4 5 N";
    let swept = |rules| position(rules, text).to_string();
    assert_eq!(swept("kalah"), "0,0,0,0,0,0/0,0,0,0,0,0 4 8 -");
    assert_eq!(swept("mangala"), "0,0,0,0,0,0/0,0,0,0,0,0 7 5 -");
}

#[test]
fn bad_positions_name_their_cause() {
    for (text, cause) in [
        ("", "a position is"),
        ("4,4,4,4,4,4/4,4,4,4,4,4 0 0", "a position is"),
        ("4,4,4,4,4,4/4,4,4,4,4,4 0 0 S S", "a position is"),
        ("4,4,4,4,4/4,4,4,4,4,4 0 0 S", "South's row has 5 pits"),
        ("4,4,4,4,4,4/4,4,t,4,4,4 0 0 S", "North's pit 3 cannot be one"),
        ("4,4,4,4,4,4/4,4,4,4,4,4 -1 0 S", "`-1` is not a number"),
        ("4,4,4,4,4,4/4,4,4,4,4,4 0 153 S", "at most 200"),
        ("99999999999999999999,4,4,4,4,4/4,4,4,4,4,4 0 0 S", "at most 200"),
        ("4,4,4,4,4,4/4,4,4,4,4,4 0 0 W", "not `W`"),
        ("0,0,0,0,0,0/4,4,4,4,4,4 0 0 -", "still stones in the pits"),
    ] {
        let message = Position::parse(Rules::default(), text).unwrap_err();
        assert!(message.to_string().contains(cause), "{text}: {message}");
    }
}

#[test]
fn avalanche_is_written_as_a_kind_of_kalah() {
    for text in ["kalah,seeds=3,avalanche", "avalanche,seeds=3"] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!(rules.to_string(), "kalah,avalanche,seeds=3");
    }
}

#[test]
fn impossible_totals_and_tuzdyks_are_refused() {
    for (rules, text, cause) in [
        ("oware", "4,4,4,4,4,4/4,4,4,4,4,4 1 0 S", "needs 48 stones, and this position has 49"),
        ("toguz", "9,9,9,9,9,9,9,9,t/9,9,9,9,9,9,9,9,9 0 9 S", "South's pit 9"),
        ("toguz", "t,t,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 18 S", "South's pit 2"),
        ("toguz", "t,9,9,9,9,9,9,9,9/t,9,9,9,9,9,9,9,9 9 9 S", "North's pit 1"),
    ] {
        let message = Position::parse(rules.parse().unwrap(), text).unwrap_err();
        assert!(message.to_string().contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_move_is_a_pit_number() {
    assert_eq!(" 6 ".parse::<Pit>().map(Pit::number), Ok(6));
    for text in ["0", "10", "+3", "three", ""] {
        assert!(text.parse::<Pit>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn positions_round_trip(position in any_position(180)) {
        prop_assert_eq!(Position::parse(position.rules(), &position.to_string()), Ok(position));
    }

    #[test]
    fn any_text_is_read_or_refused_briefly(
        rules in any_rules(),
        text in "\\PC{0,200}|([0-9]{1,3}[, ]){5}[0-9]/([0-9]{0,2},){5}[0-9] [0-9]{1,3} [0-9] [SNx-]",
    ) {
        match Position::parse(rules, &text) {
            Ok(read) => prop_assert_eq!(Position::parse(rules, &read.to_string()), Ok(read)),
            Err(error) => prop_assert!(error.to_string().chars().count() < 250),
        }
    }
}
