//! Shorthands and generators that the engine's tests share.

use mancala_engine::{Pit, Position, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A fixed seed, so that a failure repeats.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn position(rules: &str, text: &str) -> Position {
    Position::parse(rules.parse().unwrap(), text).unwrap()
}

pub fn start(rules: &str) -> Position {
    Position::start(rules.parse().unwrap())
}

pub fn pit(number: u8) -> Pit {
    Pit::from_number(number).unwrap()
}

pub fn after(from: Position, moves: &str) -> Position {
    let moves = moves.split_whitespace();
    moves.fold(from, |position, pit| {
        position.play(pit.parse().unwrap()).unwrap()
    })
}

/// The fields of each line of a reference file.
pub fn records(file: &str) -> impl Iterator<Item = Vec<&str>> {
    assert!(!file.is_empty());
    file.lines().map(|line| line.split(" | ").collect())
}

/// Every game under every combination of its house rules.
pub fn every_rules() -> Vec<Rules> {
    let combinations = |game: Rules| {
        game.house_rules().iter().fold(vec![game], |so_far, rule| {
            let choices = rule.choices.iter();
            choices
                .flat_map(|choice| so_far.iter().map(|rules| rules.with(choice).unwrap()))
                .collect()
        })
    };
    Rules::games().flat_map(combinations).collect()
}

/// Each game equally often, whatever its number of house rules.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(Rules::games().collect::<Vec<_>>()).prop_flat_map(|game| {
        let mut variations = every_rules();
        variations.retain(|rules| rules.standard() == game);
        prop::sample::select(variations)
    })
}

/// Positions with up to `most` stones in the pits, often heaped so that sowings go round.
pub fn any_position(most: usize) -> impl Strategy<Value = Position> {
    let pits = prop::collection::vec(prop_oneof![3 => 0..12usize, 1 => Just(0)], 0..=most);
    (any_rules(), pits, 0..12usize, 0..10u8, 0..10u8, "[SN]").prop_map(
        |(rules, pits, heap, south, north, turn)| {
            let mut counts = [0u8; 12];
            for pit in pits {
                counts[(pit + heap) % 12] += 1;
            }
            let counts = counts.map(|count| count.to_string());
            let rows = [counts[..6].join(","), counts[6..].join(",")].join("/");
            Position::parse(rules, &format!("{rows} {south} {north} {turn}")).unwrap()
        },
    )
}
