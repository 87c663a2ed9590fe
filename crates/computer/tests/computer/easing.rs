//! The lowest level against a child who taps at random.

use mancala_computer::Thinker;
use mancala_rules::{Game, Level, Outcome, Position, Rules, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

/// The child starts every other game, or every one where the first turn could win it.
fn percent_won(rules: Rules, games: u32) -> u32 {
    let (mut rng, lowest) =
        (Xoshiro256PlusPlus::seed_from_u64(2027), Level::from_number(1).unwrap());
    let wins = (0..games).filter(|number| {
        let child =
            if number % 2 == 0 || rules.won_in_one_turn() { Side::South } else { Side::North };
        let mut game = Game::new(Position::start(rules));
        while let Some(mover) = game.position().turn() {
            let pit = if mover == child {
                game.position().moves().choose(&mut rng).unwrap()
            } else {
                Thinker::at(&game, lowest, rng.next_u64()).unwrap().finish().pit
            };
            game.play(pit).unwrap();
        }
        game.position().outcome() == Some(Outcome::Win(child))
    });
    100 * wins.count() as u32 / games
}

#[test]
fn a_child_who_taps_at_random_wins_three_games_in_five() {
    let won = Vec::from_iter(Rules::games().map(|rules| (rules.name(), percent_won(rules, 1000))));
    println!("{won:?}");
    assert!(won.iter().all(|(_, percent)| (55..=66).contains(percent)));
}
