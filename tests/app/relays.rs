//! Sowings that go on and on, and turns that are passed.

use mancala_play::Terms;

use crate::friend::Site;
use crate::harness::Setup;
use crate::table::{places_of, watched};

/// North has no stones, and South's pit 1 gives them none.
pub const NORTH_PASSES: &str = "1,0,0,1,0,0,0/0,0,0,0,0,0,0 48 48 S";
/// South's pit 7 makes a four in North's row, and then takes five.
pub const FOUR_FOR_NORTH: &str = "0,0,0,0,0,1,2/3,0,0,5,1,0,0 36 36 S";

#[test]
fn a_pass_is_explained_replayed_and_taken_back() {
    let mut app = Setup::position("congkak", "friend", NORTH_PASSES).start();
    app.tap("Player 1’s pit 1");
    for _ in 0..2 {
        app.wait_for("Player 2’s turn");
        app.assert_shows("Player 2 has no stones to sow, and passes");
        app.settle();
        assert!(app.shows("Player 1’s turn") && app.shows("and passes"));
        app.tap("Replay the last turn");
    }
    app.tap("Undo");
    app.settle();
    assert!(app.moves().is_empty() && app.shows("Player 1’s turn") && !app.shows("passes"));
}

#[test]
fn the_computer_plays_on_while_the_person_passes_and_undo_returns_to_their_move() {
    let position = "0,0,0,0,0,0,1/1,0,0,0,0,0,0 49 47 S";
    let mut app = Setup::position("congkak", "easy", position).start();
    app.tap("Your pit 7");
    app.wait_for("You have no stones to sow, so you pass");
    assert!(!app.shows("go again"));
    app.wait("two replies", |app| app.current().game.moves().len() > 2);
    app.tap("Undo");
    app.settle();
    assert!(app.moves().is_empty() && app.shows("Your turn"));
}

#[test]
fn only_the_clock_of_the_player_who_moves_runs_after_a_pass() {
    let terms = Terms { clock: "180+2".parse().ok(), ..Terms::default() };
    let mut app = Setup::position("congkak", "friend", NORTH_PASSES).on_terms(terms).start();
    app.tap("Player 1’s pit 1");
    app.wait_for("Player 1: 2:55 left");
    app.assert_shows("Player 2: 3:00 left");
}

#[test]
fn a_pass_is_told_to_the_player_online_who_must_make_it() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "congkak", NORTH_PASSES);
    sam.sow("1");
    app.wait_for("You have no stones to sow, so you pass");
    app.settle();
    app.assert_shows("Sam’s turn");
}

#[test]
fn a_four_goes_to_the_owner_of_its_row() {
    let mut app = watched(Setup::position("pallanguzhi", "friend", FOUR_FOR_NORTH));
    app.tap("Player 1’s pit 7");
    app.wait_for("Four in Player 2’s row: they go to Player 2");
    let store = app.find("Player 2’s store");
    while places_of(&mut app, "+4").is_empty() {
        app.assert_shows("Four in Player 2’s row");
        app.frame();
    }
    assert!((places_of(&mut app, "+4")[0].y - store.y).abs() < 24.0);
    app.wait_for("The next pit is empty: Player 1 takes 5 beyond it");
    app.settle();
    assert!(app.shows("Player 1’s store, 41") && app.shows("Player 2’s store, 40"));
}

#[test]
fn a_relay_says_which_pit_is_lifted_and_a_tap_skips_it_without_playing() {
    for (rules, why) in [
        ("congkak", "Last stone fell on others: lift them"),
        ("pallanguzhi", "Hand empty: lift the next pit"),
    ] {
        let mut app = Setup::game(rules, "friend").start();
        app.tap("Player 1’s pit 2");
        app.wait_for(why);
        let pit = app.find("Player 2’s pit 4");
        app.tap_at_once(pit);
        app.frames(2);
        assert!(app.is_still() && !app.shows(why), "{rules}");
        assert_eq!(app.moves(), "2");
    }
}
