//! Faults that players have reported in other board-game apps.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::math::UVec2;
use mancala_save::Seat;

use crate::harness::{Harness, Setup, character};

fn wait_for_the_reply(app: &mut Harness) {
    app.wait("the computer's reply", |app| app.current().seat_to_move() == Some(Seat::Person));
}

#[test]
fn the_winner_is_named_only_after_the_sweep() {
    let mut app = Setup::position("kalah", "easy", "0,0,0,0,0,1/9,0,0,0,0,0 22 16 S").start();
    app.type_keys("6");
    let far = app.far_name();
    app.wait_for(&format!("{far} keeps the 9 left in that row"));
    assert!(!app.shows("win"));
    app.wait_for(&format!("{far} wins"));
    app.assert_shows(&format!("You 23 – 25 {far}"));
    app.type_keys("1");
    app.wait_for("This game is over");
}

#[test]
fn a_long_sowing_skips_the_other_store() {
    let mut app = Setup::position("kalah", "friend", "0,0,0,0,0,30/1,1,1,1,1,1 0 0 S").start();
    app.type_keys("6");
    app.settle();
    app.assert_shows("Player 1’s store, 3 stones");
    app.assert_shows("Player 2’s store, empty");
}

#[test]
fn every_capture_says_why() {
    for (rules, position, pit, why) in [
        ("kalah", "1,3,0,0,0,2/1,5,1,1,1,1 7 0 S", "2", "in an empty pit: Player 1 takes 6"),
        ("mangala", "0,0,0,0,0,3/5,1,0,0,0,0 0 0 S", "6", "made it even: Player 1 takes 6"),
        (
            "mangala",
            "0,0,0,0,0,1/5,1,0,0,0,0 0 0 S",
            "6",
            "Player 1 ran out first and takes the last 6",
        ),
    ] {
        let mut app = Setup::position(rules, "friend", position).start();
        app.type_keys(pit);
        app.wait_for(why);
    }
}

#[test]
fn the_computer_varies_its_play() {
    let mut app = Setup::game("kalah", "easy").start();
    let mut games = BTreeSet::new();
    for _ in 0..6 {
        app.type_keys("1 ");
        wait_for_the_reply(&mut app);
        games.insert(app.moves());
        app.type_keys("u");
    }
    assert!(games.len() > 1, "{games:?}");
}

#[test]
fn undo_while_the_computer_thinks_drops_its_answer() {
    let mut app = Setup::game("kalah,seeds=6", "hard").start();
    app.type_keys("2 u");
    app.frames(30);
    assert_eq!(app.moves(), "");
    app.type_keys("5");
    wait_for_the_reply(&mut app);
    assert!(app.moves().starts_with("5 "));
}

#[test]
fn the_computer_thinks_again_after_the_menu_and_after_a_restart() {
    let mut app = Setup::default().start();
    app.type_keys("1");
    app.tap("Menu");
    app.frames(30);
    assert_eq!(app.moves(), "1");
    app.press(Key::Escape);
    wait_for_the_reply(&mut app);

    app.type_keys("u1");
    assert_eq!(app.moves(), "1");
    wait_for_the_reply(&mut app.restart());
}

#[test]
fn a_tap_and_new_game_in_one_frame_are_taken_in_order() {
    let mut app = Setup::game("kalah", "friend").start();
    let pit = app.find("Player 1’s pit 2");
    app.touch(TouchPhase::Started, pit);
    app.touch(TouchPhase::Ended, pit);
    app.queue_key(character('n'));
    app.settle();
    // Which of the two came first is for the window system to say. Either way both happen whole.
    assert_eq!(app.moves(), "2");
    app.assert_shows("Player 1’s pit 2, empty");
    app.assert_shows("Player 1’s pit 6, 5 stones");
}

#[test]
fn a_loaded_game_undoes_back_to_its_start() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("3621");
    let mut app = app.restart();
    for left in ["3 6 2", "3 6", "3", "", ""] {
        app.type_keys("u");
        assert_eq!(app.moves(), left);
    }
    app.assert_shows("Player 1’s pit 3, 4 stones");
}

#[test]
fn a_move_is_saved_before_its_first_stone_falls() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("4");
    app.assert_shows("Player 1’s turn");
    let app = app.restart();
    app.assert_shows("Player 2’s turn");
    app.assert_shows("Player 2’s pit 1, 5 stones");
}

#[test]
fn turning_the_phone_in_the_middle_of_a_sowing_lays_out_again() {
    let mut app = Setup::game("kalah,seeds=6", "friend").start();
    app.type_keys("6");
    app.resize(UVec2::new(640, 360));
    app.assert_shows("Player 1’s turn");
    assert!(app.find("Player 1’s pit 1").y > app.find("Player 2’s pit 6").y);
    app.wait_for("Player 2’s turn");
    app.settle();
    app.tap("Player 2’s pit 2");
    assert_eq!(app.moves(), "6 2");
}

#[test]
fn a_window_of_any_size_is_survived() {
    let mut app = Setup::position("kalah", "friend", "1,1,1,1,1,189/1,1,1,1,1,1 0 0 S").start();
    app.type_keys("6");
    for size in [(1, 1), (40, 900), (900, 40), (130, 130), (360, 640)] {
        app.resize(size.into());
    }
    app.wait_for("Player 2’s turn");
}

#[test]
fn still_screens_ask_for_no_frames() {
    let mut app = Setup::default().start();
    for button in ["Your pit 3", "Kalah", "Back", "Menu", "Settings", "Players", "Your name"] {
        app.tap(button);
        app.settle();
        app.frames(3);
        assert!(app.is_still(), "after {button}");
    }
}
