//! What serde makes of games.

use mancala_rules::{Game, Pit};
use mancala_test_support::{any_game, pits, seeded, start};
use proptest::prelude::*;

#[test]
fn a_game_is_stored_as_its_rules_its_start_and_its_moves() {
    let game = Game::replay(start("kalah,seeds=3"), pits("4 1")).unwrap();
    let expected =
        r#"{"rules":"kalah,seeds=3","start":"3,3,3,3,3,3/3,3,3,3,3,3 0 0 S","moves":"4 1"}"#;
    assert_eq!(serde_json::to_string(&game).unwrap(), expected);

    let refusal =
        |moves| serde_json::from_str::<Game>(&expected.replace("4 1", moves)).unwrap_err();
    assert!(refusal("4 4").to_string().starts_with("move 2: pit 4 is empty"));
    assert!(refusal("4 x").to_string().starts_with("move 2: `x` is not a move"));
}

#[test]
fn a_pit_is_stored_as_its_number() {
    assert_eq!(serde_json::from_str::<Vec<Pit>>("[1,9]").unwrap(), pits("1 9"));
    assert!(serde_json::from_str::<Pit>("0").is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_game_comes_back_whether_or_not_it_was_counted(game in any_game()) {
        for game in [game.counted(), game] {
            prop_assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game)?)?, game);
        }
    }
}
