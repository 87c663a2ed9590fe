//! The exact solver.

use mancala_engine::Rules;
use mancala_engine::solver::{Settings, Solver, patiently};

use crate::support::{position, records};

#[test]
fn every_reference_value_is_found() {
    let settings = Settings {
        memory: 512 << 20,
        ..Settings::default()
    };
    let mut solver = Solver::new(Rules::default(), settings);
    for record in records(include_str!("../data/solved.txt")) {
        // The file's `no-capture` lines hold the values of the same positions with captures.
        let position = position(&record[0].replace(",no-capture", ""), record[1]);
        let expected: Vec<i16> = record[2].split(' ').flat_map(str::parse).collect();
        let found = solver.move_values(&position, patiently).unwrap();
        let found: Vec<i16> = found.into_iter().map(|(_, value)| value).collect();
        assert_eq!(found, expected, "{record:?}");
        let best = expected.into_iter().max();
        assert_eq!(solver.value(&position, patiently).ok(), best, "{record:?}");
    }
}
