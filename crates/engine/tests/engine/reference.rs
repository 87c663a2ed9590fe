//! Agreement with the independent referees in `tests/data`.

use mancala_engine::Game;

use crate::support::{after, position, records};

fn check_moves(file: &str) {
    for line in records(file) {
        let reached = after(position(line[0], line[1]), line[2]);
        assert_eq!(reached.to_string(), line[3], "{line:?}");
    }
}

#[test]
fn kalah_moves_agree() {
    check_moves(include_str!("../data/moves-kalah.txt"));
}

#[test]
fn mangala_moves_agree() {
    check_moves(include_str!("../data/moves-mangala.txt"));
}

#[test]
fn oware_moves_agree() {
    check_moves(include_str!("../data/moves-oware.txt"));
}

#[test]
fn toguz_moves_agree() {
    check_moves(include_str!("../data/moves-toguz.txt"));
}

#[test]
fn avalanche_moves_agree() {
    check_moves(include_str!("../data/moves-avalanche.txt"));
}

#[test]
fn move_counts_agree() {
    for line in records(include_str!("../data/perft.txt")) {
        let from = Game::new(position(line[0], line[1]));
        for (depth, count) in (1..).zip(line[2].split(' ')) {
            assert_eq!(from.perft(depth).to_string(), count, "{line:?} {depth}");
        }
    }
}
