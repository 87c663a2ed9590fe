//! Changing the opponent, the game and its rules, none of which may lose a game unasked.

use bevy::input::keyboard::Key;
use mancala_play::Format;
use mancala_rules::{Level, Side};
use mancala_save::Opponent;

use crate::harness::{DESKTOP, Harness, Setup};

#[test]
fn the_opponent_changes_without_a_question_until_the_person_has_moved() {
    let mut app = Setup::default().size(DESKTOP).start();
    for (button, opponent) in [
        ("Hard", Opponent::Computer(Level::HARD)),
        ("Friend", Opponent::Friend),
        ("Computer", Opponent::Computer(Level::HARD)),
    ] {
        app.tap(button);
        assert_eq!(app.current().opponent, opponent);
    }
}

#[test]
fn a_phone_offers_the_levels_in_a_dialog() {
    let mut app = Setup::default().start();
    app.tap("Medium");
    app.frame();
    app.tap("Easy");
    assert_eq!(app.current().opponent, Opponent::Computer(Level::EASY));
}

#[test]
fn the_chooser_sets_a_whole_match_and_play_never_leaves_the_view() {
    let mut app = Setup::default().settings(|it| it.text_percent = 200).start();
    app.tap("Kalah");
    let play = app.find("Play");
    assert!(play.y < 640.0 - 24.0 && !app.shows("Stones in each pit"));
    app.tap_all(&["Mangala", "Friend", "Your friend’s name"]);
    app.type_keys("Bo");
    app.tap_all(&["5 sets", "House rules"]);
    app.tap_at(play);
    app.assert_shows("Player 1’s turn");
    let saved = app.current();
    assert_eq!((saved.game.rules().name(), saved.series.format), ("mangala", Format::Sets(5)));
    assert_eq!((saved.opponent, saved.names[1].as_str()), (Opponent::Friend, "Bo"));
}

#[test]
fn the_start_passes_on_only_when_a_game_has_been_played() {
    let mut app = Setup::default().start();
    let starter = |app: &Harness| app.current().game.start().turn().unwrap();
    app.tap_all(&["Kalah", "House rules", "5", "Fox", "Play"]);
    assert_eq!(starter(&app), Side::South);
    app.type_keys("2n");
    app.press(Key::Enter);
    assert_eq!(starter(&app), Side::North);
    app.tap_all(&["Kalah", "More games", "Oware", "Play"]);
    assert_eq!(starter(&app), Side::South);
}

#[test]
fn new_game_asks_first_and_the_board_waits_for_the_answer() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("3n1");
    app.assert_shows("Start a new game?");
    app.tap("Keep playing");
    assert_eq!(app.moves(), "3");
    app.type_keys("n");
    app.press(Key::Escape);
    assert_eq!(app.moves(), "3");
    app.type_keys("n");
    app.press(Key::Enter);
    assert_eq!(app.moves(), "");
}

#[test]
fn a_house_rule_waits_for_play_and_asks_only_when_a_game_is_under_way() {
    let mut app = Setup::game("kalah", "friend").start();
    let rules = |app: &Harness| app.current().game.rules().to_string();
    app.tap_all(&["Kalah", "House rules", "6"]);
    assert_eq!(rules(&app), "kalah");
    app.tap("Play");
    app.type_keys("1");
    app.tap_all(&["Kalah", "House rules", "Never captures", "Play"]);
    assert_eq!(rules(&app), "kalah,seeds=6");
    app.tap("Start a new game");
    assert_eq!(rules(&app), "kalah,seeds=6,no-capture");
}

#[test]
fn back_from_the_chooser_changes_nothing() {
    let mut app = Setup::game("kalah", "easy").start();
    app.type_keys("3");
    let before = app.saved();
    app.tap_all(&[
        "Kalah",
        "Mangala",
        "Friend",
        "Face to face",
        "Best of 3",
        "3 + 2",
        "Your friend’s name",
    ]);
    app.type_keys("Bo");
    app.tap("Back");
    app.settle();
    let after = app.saved();
    assert_eq!(after.roster.active().choices, before.roster.active().choices);
    assert_eq!(
        (after.current, after.settings, after.roster.is_shared()),
        (before.current, before.settings, false)
    );
}

#[test]
fn face_to_face_is_set_in_the_chooser_without_a_question() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("3");
    app.tap_all(&["Kalah", "Face to face", "Play"]);
    assert!(
        app.saved().settings.face_to_face && app.moves() == "3" && !app.shows("Start a new game")
    );
}

#[test]
fn house_rules_outlast_resuming_an_older_game_and_practice() {
    const CHOSEN: &str = "kalah,seeds=5,no-capture";
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("3");
    app.tap_all(&["Kalah", "House rules", "5", "Never captures", "Play", "Start a new game"]);
    app.tap_all(&["Menu", "Library", "Kalah · Friend"]);
    assert_eq!(app.moves(), "3");
    app.tap_all(&["Menu", "New game", "Play"]);
    assert_eq!(app.current().game.rules().to_string(), CHOSEN);

    app.tap_all(&["Menu", "Learn", "Tips", "The usual opening"]);
    app.type_keys("3 6 ");
    app.tap_all(&["Play on", "Kalah", "House rules", "6", "Play", "Start a new game"]);
    assert_eq!(app.current().game.rules().to_string(), CHOSEN.replace('5', "6"));
}

#[test]
fn a_paused_game_does_not_override_what_was_picked_before_it() {
    let mut app = Setup::game("mangala", "hard").start();
    app.type_keys("4");
    app.tap_all(&["Mangala", "Kalah", "Play"]);
    app.tap_all(&["Kalah", "Friend", "3 + 2", "Mangala", "Play"]);
    app.assert_shows("It will wait in your library");
    app.tap("Start a new game");
    let current = app.current();
    assert_eq!((current.game.rules().name(), current.opponent), ("mangala", Opponent::Friend));
    assert!(current.clock.is_some() && app.library().len() == 1);
}

#[test]
fn practice_is_found_again_after_another_game() {
    let mut app = Setup::game("kalah", "easy").size(DESKTOP).start();
    app.type_keys("3");
    app.tap_all(&["Friend", "Practise from here"]);
    app.type_keys("6");
    app.tap_all(&["Kalah", "Mangala", "Play", "Mangala", "Kalah", "Play"]);
    assert!(app.current().is_practice() && app.moves() == "3 6");
}

#[test]
fn a_game_in_which_only_the_computer_has_moved_is_not_said_to_be_kept() {
    let mut app =
        Setup::default().choices(|it| it.first_move = mancala_save::FirstMove::Far).start();
    app.type_keys("n");
    app.wait("the computer to open", |app| !app.moves().is_empty());
    app.type_keys("n");
    assert!(app.shows("this game will not be kept") && !app.shows("library"));
    app.press(Key::Enter);
    assert_eq!(app.library(), []);
}

#[test]
fn each_game_keeps_its_own_position() {
    let mut app = Setup::game("kalah,seeds=5", "friend").start();
    app.type_keys("2");
    app.tap_all(&["Kalah", "Mangala", "Play"]);
    app.type_keys("45");

    let mut app = app.restart();
    app.tap_all(&["Mangala", "Kalah", "Play"]);
    assert_eq!(app.moves(), "2");
    app.tap_all(&["Kalah", "Mangala", "Play"]);
    assert_eq!(app.moves(), "4 5");
}

#[test]
fn a_game_that_a_flag_replaces_is_offered_in_the_menu() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("36");
    let mut again = Setup::game("kalah", "hard");
    again.folder = app.setup.folder.clone();
    drop(app);

    let mut app = again.start();
    assert_eq!(app.moves(), "");
    app.tap("Menu");
    app.tap("Library");
    app.tap("Kalah · Friend");
    assert_eq!(app.moves(), "3 6");
}

#[test]
fn names_are_typed_without_playing_and_stay_text() {
    let mut app = Setup::game("kalah", "friend").start();
    app.tap_all(&["Menu", "Settings", "Players", "Your name"]);
    app.type_keys("İpek {$n} 3 and too long");
    for _ in 0..3 {
        app.tap("Back");
    }
    app.assert_shows("İpek {$n} 3 and’s turn");
    assert_eq!(app.moves(), "");
}
