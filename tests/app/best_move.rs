//! Best move, as someone uses it in the middle of a game on another board.

use bevy::prelude::*;
use mancala_rules::{Position, Rules};

use crate::harness::{DESKTOP, Harness, Setup};

/// Taps a key for each character, where `+` is the one for ten more.
fn count(app: &mut Harness, keys: &str) {
    keys.chars().for_each(|key| app.tap(&key.to_string().replace('+', "10+")));
}

/// From left to right, these are the pits of `4,0,0,1,3,0/0,3,0,2,0,3`. With stores of 17 and 15,
/// pit 5 wins by 2.
const ROWS: &str = "400130302030";

fn asked(setup: Setup, keys: &str) -> Harness {
    let mut app = setup.start();
    app.tap_all(&["Menu", "Best move", "Nearest me"]);
    count(&mut app, keys);
    app.tap("Best move");
    app
}

#[test]
fn a_position_is_typed_and_answered_and_the_game_is_followed() {
    let mut app = asked(Setup::game("kalah", "friend"), &format!("{ROWS}+7+5"));
    app.wait_for("Step 1: Pit 5");
    app.assert_shows("Your best turn banks 1");
    app.assert_shows("wins you the game by 2");
    app.tap("Play it");
    app.settle();
    app.assert_shows("What did they play?");
    app.tap("Opponent’s pit 2");
    app.wait_for("Your best turn");
    app.settle();
    app.assert_shows("Opponent’s pit 2, empty");
    app.tap_all(&["Undo", "Undo"]);
    app.wait_for("Step 1: Pit 5");
    app.settle();

    // Another move than the one advised, and then a restart.
    app.tap("Your pit 1");
    let mut app = app.restart();
    app.tap_all(&["Menu", "Best move", "Your last position"]);
    app.assert_shows("Your pit 5, 4 stones");
    app.tap("Best move");
    app.assert_shows("What did they play?");
    assert!(app.moves().is_empty() && app.library().is_empty());
}

#[test]
fn the_steps_are_the_whole_turn_and_play_on_the_board() {
    let mut app = asked(Setup::game("kalah", "friend"), "444444444444");
    app.wait_for("Step 2: Pit 6");
    assert!(app.shows("Step 1: Pit 3") && app.shows("banks 2") && !app.shows("Step 3"));
    for (button, store, is_over) in [("Step 2", "2 stones", true), ("Undo", "1 stone", false)] {
        app.tap(button);
        app.settle();
        app.assert_shows(&format!("Your store, {store}"));
        assert_eq!([app.shows("What did they play?"), app.shows("Step 2")], [is_over, !is_over]);
    }
    app.tap_all(&["Back", "Best move"]);
    app.assert_shows("Step 2: Pit 6");
}

#[test]
fn counts_are_typed_as_text_is_read_however_the_board_lies() {
    for rules in Rules::games() {
        let mut app = Setup::game(&rules.to_string(), "friend").start();
        app.tap_all(&["Menu", "Best move"]);
        let lies = [
            ("Nearest me", Vec2::X, Vec2::Y),
            ("On the left", Vec2::Y, -Vec2::X),
            ("On the right", Vec2::Y, Vec2::X),
        ];
        for (lie, onwards, own_side) in lies {
            app.tap(lie);
            app.type_keys("12");
            app.tap("Previous pit");
            app.type_keys("3");
            let width = Position::start(rules).board().width();
            app.type_keys(&format!("{}45", "0".repeat(width - 2)));
            let mut with = |stones: &str| {
                let label = app
                    .labels()
                    .find(|it| it.contains(stones) && it.contains("pit"))
                    .unwrap()
                    .to_owned();
                app.find(&label)
            };
            let [first, second, third, fourth] = [", 1 ", ", 3 ", ", 4 ", ", 5 "].map(&mut with);
            for (from, to, way) in
                [(first, second, onwards), (third, fourth, onwards), (third, first, own_side)]
            {
                assert!((to - from).normalize().dot(way) > 0.99, "{rules}, {lie}: {from} {to}");
            }
            app.tap("Back");
        }
    }
}

#[test]
fn without_the_stores_there_is_advice_but_no_verdict() {
    for game in ["kalah", "oware"] {
        let mut app = asked(Setup::game(game, "friend"), ROWS);
        app.wait_for("Step 1");
        assert!(app.shows("Without the stores") && !app.shows("Proven"), "{game}");
        app.tap_all(&["Play it", "Back"]);
        app.assert_shows("Your store, empty");
    }
    let mut app = asked(Setup::game("oware", "friend"), &format!("{ROWS}55"));
    app.assert_shows("needs 48 stones, not 26");
    assert!(!app.shows("Play it"));
    app.tap("Previous pit");
    count(&mut app, "++7");
    app.tap("Best move");
    app.assert_shows("a store has won");
}

#[test]
fn two_rows_are_typed_and_a_short_one_is_refused() {
    let mut app = Setup::game("kalah", "friend").size(DESKTOP).start();
    app.tap_all(&["Menu", "Best move", "Nearest me", "Type rows"]);
    app.request_text("You", "4 0 0 1 3 0 17");
    app.request_text("Opponent", "3 0 2");
    app.tap("Done");
    app.assert_shows("Opponent: a row needs 6 pits, not 3");
    app.request_text("Opponent", "3 0 2 0 3 0 15");
    app.tap("Done");
    app.assert_shows("Opponent’s store, 15 stones");
    app.tap("Best move");
    app.wait_for("wins you the game by 2");
}

#[test]
fn the_game_in_play_is_marked_as_helped_or_gets_no_advice() {
    for has_hints in [true, false] {
        let mut app =
            Setup::game("kalah", "friend").settings(|it| it.hint_and_undo = has_hints).start();
        app.type_keys("1 ");
        app.tap_all(&["Menu", "Best move", "Nearest me"]);
        // As the second player sees it.
        count(&mut app, "444444455550");
        app.tap("Best move");
        app.wait_for(if has_hints { "Step 1" } else { "the engine waits" });
        app.settle();
        assert_eq!([app.shows("Step 1"), app.current().helped], [has_hints; 2]);
    }
}

#[test]
fn a_board_that_is_changed_after_a_turn_can_be_the_askers_move_again() {
    let mut app = asked(Setup::game("kalah", "friend"), &format!("{ROWS}1715"));
    app.wait_for("wins you the game by 2");
    app.tap_all(&["Play it", "Back", "Your pit 2", "1"]);
    app.tap_all(&["Best move", "It’s my turn"]);
    app.wait_for("Step 1");
    assert!(app.shows("they add up to 49, not 48") && !app.shows("Proven"));
    app.tap_all(&["Play it", "Back", "More", "Empty the board"]);
    count(&mut app, "400130");
    app.tap_all(&["Back", "Your last position"]);
    count(&mut app, "0302030");
    app.tap("Best move");
    app.wait_for("Step 1: Pit 5");
}

#[test]
fn a_position_that_is_set_up_in_between_leaves_the_advice_as_it_was() {
    let mut app = asked(Setup::game("kalah", "friend").size(DESKTOP), ROWS);
    app.deliver("Rules: toguz Moves: 1");
    app.type_keys("es5");
    app.tap_all(&["Back", "Back"]);
    app.wait_for("Step 1: Pit 5");
    app.tap("Back");
    app.assert_shows("Your pit 5, 3 stones");
}
