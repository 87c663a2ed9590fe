//! Agreement with the independent referees in `tests/data`.

use mancala_rules::{Game, Rules};
use mancala_test_support::{after, position, records};

#[test]
fn every_games_moves_agree() {
    for game in Rules::games() {
        let path = format!("{}/tests/data/moves-{}.txt", env!("CARGO_MANIFEST_DIR"), game.name());
        for line in records(&std::fs::read_to_string(&path).expect(&path)) {
            let reached = after(position(line[0], line[1]), line[2]);
            assert_eq!(reached.to_string(), line[3], "{line:?}");
        }
    }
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
