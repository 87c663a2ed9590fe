//! The computer varies its openings.

use mancala_computer::Thinker;
use mancala_rules::{Game, Level, Pit, Position, Rules};

#[test]
fn no_level_below_the_strongest_opens_alike_in_half_of_its_games() {
    for rules in Rules::games() {
        let game = Game::new(Position::start(rules));
        for level in Level::all().filter(|&level| level < Level::HARD) {
            let mut times = [0; Pit::MOST];
            for seed in 0..100 {
                times[Thinker::at(&game, level, seed).unwrap().finish().pit.index()] += 1;
            }
            assert!(times.iter().all(|&times| times <= 50), "{rules} {level}: {times:?}");
        }
    }
}
