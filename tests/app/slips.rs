//! A finger that taps twice, a phone that is turned at rest, and news that has gone stale.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::math::UVec2;
use mancala_coach::Puzzle;

use crate::drawing::assert_drawn_where_touched;
use crate::harness::Setup;
use crate::playing::LAST_MOVE;

#[test]
fn a_phone_that_is_turned_at_rest_is_laid_out_before_it_sleeps_again() {
    let mut app = Setup::game("kalah", "friend").size(UVec2::new(390, 844)).start();
    for size in [(844, 390), (2560, 1440), (390, 844), (844, 390)] {
        app.settle();
        app.resize(size.into());
        assert!(assert_drawn_where_touched(&mut app));
    }
    app.tap("Player 1’s pit 6");
    assert_eq!(app.moves(), "6");
}

#[test]
fn a_second_tap_to_skip_the_last_sweep_presses_nothing() {
    let mut app = Setup::position("kalah", "easy", LAST_MOVE).start();
    app.type_keys("6 ");
    let rematch = app.find("Rematch");
    app.type_keys("r");
    assert!(!app.shows("Rematch"));
    app.tap_at(rematch);
    app.assert_shows("Rematch");
    app.tap_at_once(rematch);
    assert_eq!(app.moves(), "6");
    app.tap_at(rematch);
    assert_eq!(app.moves(), "");
}

#[test]
fn a_tap_that_comes_just_too_late_to_skip_presses_nothing() {
    let mut app = Setup::position("kalah", "easy", LAST_MOVE).start();
    app.type_keys("6");
    app.wait_for("Rematch");
    let rematch = app.find("Rematch");
    app.tap_at_once(rematch);
    assert_eq!(app.moves(), "6");
}

#[test]
fn a_second_tap_on_next_asks_for_no_hint() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Puzzles", "1"]);
    for pit in Puzzle::ladder(Default::default())[0].exercise.answer() {
        app.type_keys(&format!("{pit} "));
    }
    let next = app.find("Next");
    app.tap_at(next);
    assert!(app.find("Hint").distance(next) < 24.0);
    app.tap_at_once(next);
    app.settle();
    assert!(app.shows("Puzzle 2") && !app.shows("Try pit"));
}

#[test]
fn a_second_tap_neither_closes_a_dialog_nor_sows_through_one_but_goes_back_again() {
    let mut app = Setup::default().start();
    let level = app.find("Medium");
    app.tap_at(level);
    app.tap_at_once(level);
    app.assert_shows("Play against");
    let over_a_pit = app.find("Easy").with_x(app.find("Your pit 3").x);
    app.tap_at(over_a_pit);
    app.tap_at_once(over_a_pit);
    assert_eq!(app.moves(), "");

    app.tap_all(&["Menu", "Settings"]);
    let back = app.find("Back");
    app.tap_at(back);
    app.tap_at_once(back);
    app.assert_shows("Your turn");
}

#[test]
fn each_bad_record_gets_its_own_cause_which_covers_nothing_and_ends_with_a_good_one() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Library", "Open a record"]);
    app.deliver("Rules: kalah Moves: 3 3");
    app.assert_shows("pit 3 is empty");
    crate::access::assert_touchable(&mut app, 48.0);
    app.deliver("Rules: kalah");
    assert!(app.shows("“Moves:” line is missing") && !app.shows("pit 3 is empty"));
    app.deliver("Rules: kalah Moves: 3");
    assert!(app.shows("Next move") && !app.shows("is missing"));
}

#[test]
fn a_page_opens_at_its_top_but_keeps_its_place_under_another() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Learn", "Rules"]);
    let top = app.find("Watch");
    (0..9).for_each(|_| app.press(Key::PageDown));
    app.settle();
    assert!(app.find("Watch").y < top.y - 500.0);
    app.tap_all(&["Back", "Rules"]);
    assert_eq!(app.find("Watch"), top);

    app.tap_all(&["Back", "Back", "Progress", "Back"]);
    assert!(app.find("Progress").y < app.setup.size.y as f32);
}

#[test]
fn a_held_pit_shows_where_its_stones_would_fall_only_with_hints_on() {
    for aids in [true, false] {
        let mut app = Setup::default().settings(|it| it.hint_and_undo = aids).start();
        let pit = app.find("Your pit 3");
        app.touch(TouchPhase::Started, pit);
        app.frames(3);
        assert_eq!(app.shows("The last stone would fall in: Your store"), aids);
    }
}
