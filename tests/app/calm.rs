//! The board says one thing at a time, for long enough, and does nothing that was not meant.

use std::time::Duration;

use bevy_egui::egui::accesskit::Action;

use crate::harness::Setup;

#[test]
fn a_double_tap_that_skips_plays_no_move() {
    for wait in [0, 200] {
        let mut app = Setup::game("kalah", "friend").start();
        let pit = app.find("Player 1’s pit 1");
        app.type_keys("3");
        app.tap_at_once(pit);
        app.frame_after(Duration::from_millis(wait) / 2);
        app.tap_at_once(pit);
        assert_eq!(app.moves(), "3");
        app.tap_at(pit);
        assert_eq!(app.moves(), "3 1");
    }
}

#[test]
fn a_caption_outlasts_the_computers_next_move() {
    let setup = Setup::position("kalah", "1", "1,0,0,0,0,3/1,0,0,0,4,0 20 19 S");
    let mut app = setup.settings(|it| it.speed = mancala_save::Speed::Fast).start();
    app.type_keys("1");
    app.wait_for("you take 5");
    let began = app.elapsed;
    app.wait("the caption to go", |app| !app.shows("you take 5"));
    assert!(app.elapsed - began >= Duration::from_millis(2400));
}

#[test]
fn the_card_says_why_stones_were_left() {
    for (rules, position, pit, why) in [
        ("oware", "1,0,2,0,3,1/3,1,0,2,0,1 23 11 S", "5", "25 is more than half"),
        ("oware", "0,0,0,0,0,1/1,3,0,2,0,1 23 17 S", "6", "25 is more than half"),
        ("kalah", "0,0,0,0,0,1/1,0,0,0,0,0 30 16 S", "6", "A row was empty"),
    ] {
        let mut app = Setup::position(rules, "friend", position).start();
        app.type_keys(pit);
        app.wait_for(why);
    }
}

#[test]
fn friends_see_no_level_and_hint_keeps_its_name() {
    let mut app = Setup::position("kalah", "friend", "0,0,0,0,2,1/1,0,0,0,0,0 24 20 S").start();
    assert!(!app.shows("Medium"));
    app.tap("Hint");
    app.wait_for("Try this pit");
    assert!(app.labels().any(|it| it == "Hint") && !app.shows("More"));
}

#[test]
fn the_menu_has_ten_entries_besides_back() {
    let mut app = Setup::default().start();
    app.tap("Menu");
    assert_eq!(app.nodes().filter(|node| node.supports_action(Action::Click)).count(), 11);
}

#[test]
fn goes_again_never_stands_under_the_other_players_turn() {
    let setup = Setup::position("kalah", "hard", "3,1,0,0,0,0/6,0,0,0,0,0 19 19 S");
    let mut app = setup.settings(|it| it.speed = mancala_save::Speed::Fast).start();
    app.type_keys("2 ");
    app.wait_for("Owl goes again");
    app.wait("the turn to pass", |app| !app.shows("Owl’s turn"));
    assert!(!app.shows("goes again"));
}
