//! What a person has made on the analysis board lasts, and what it tries is not what was played.

use bevy::input::keyboard::Key;

use crate::harness::{DESKTOP, Harness, Setup};

const RECORD: &str = "Rules: kalah South: Ada Moves: 1 2";

fn comment(app: &mut Harness, text: &str) {
    app.type_keys("ec");
    app.settle();
    app.tap("Comment");
    app.type_keys(text);
    app.tap("Done");
    app.settle();
}

/// Goes back, looks at another record, plays a move, and restarts.
fn do_other_things(mut app: Harness) -> Harness {
    app.go_home();
    app.deliver("Rules: mangala Moves: 4");
    app.go_home();
    app.type_keys("3");
    app.restart()
}

#[test]
fn notes_on_a_record_last_until_their_draft_is_deleted() {
    let mut app = Setup::game("kalah", "friend").size(DESKTOP).start();
    app.deliver(RECORD);
    comment(&mut app, "Too slow");
    let mut app = do_other_things(app);
    assert_eq!(app.library().len(), 1, "a draft is not among the games");
    app.deliver(RECORD);
    app.assert_shows("Too slow");
    app.go_home();
    app.tap_all(&["Menu", "Library", "Show drafts", "Ada"]);
    app.assert_shows("Too slow");
    app.tap_all(&["Back", "Export and more", "Delete", "Back", "Library"]);
    assert!(!app.shows("Show drafts"));
    app.deliver(RECORD);
    assert!(app.shows("Next move") && !app.shows("Too slow"));
}

#[test]
fn a_collections_row_exports_and_keeps_the_notes_that_were_made_on_its_game() {
    let mut app = Setup::default().size(DESKTOP).start();
    app.deliver(crate::records::collection(2));
    app.tap("Aida 0");
    comment(&mut app, "A classic");
    app.tap_all(&["Back", "Export and more"]);
    assert!(app.file_of("Export").contains("{A classic}"));
    app.press_lowest("Keep");
    app.wait_for("1 game was added");
    let mut app = app.restart();
    app.tap_all(&["Menu", "Library", "Export and more"]);
    assert!(app.file_of("Export").contains("{A classic}") && !app.shows("Show drafts"));
}

#[test]
fn a_position_that_is_being_set_up_lasts_and_then_its_analysis_does() {
    let mut app = Setup::game("kalah", "friend").size(DESKTOP).start();
    app.tap_all(&[
        "Menu",
        "Best move",
        "Analysis",
        "More",
        "Set up a position",
        "Player 1’s pit 2",
        "3",
    ]);
    let mut app = do_other_things(app);
    app.tap_all(&["Menu", "Best move", "Analysis", "More", "Set up a position"]);
    app.assert_shows("Player 1’s pit 2, 3 stones");
    app.tap_all(&["Use the analysis board’s position", "Player 1’s pit 1", "3", "Analyse"]);
    let mut app = do_other_things(app);
    app.tap_all(&["Menu", "Library", "Show drafts", "Kalah"]);
    app.assert_shows("Player 1’s pit 1, 3 stones");
    app.assert_shows("Player 1’s pit 3, empty");
}

#[test]
fn the_analysis_of_a_fresh_board_is_there_again() {
    let mut app = Setup::game("kalah", "friend").size(DESKTOP).start();
    app.tap_all(&["Menu", "Best move", "Analysis"]);
    comment(&mut app, "Try 3");
    let mut app = app.restart();
    app.tap_all(&["Menu", "Best move", "Analysis"]);
    app.assert_shows("Try 3");
}

#[test]
fn moves_that_are_tried_after_a_paused_game_are_variations() {
    const ENDGAME: &str = "4,0,0,1,3,0/0,3,0,2,0,3 17 15 S";
    let mut app =
        Setup::position("kalah", "friend", ENDGAME).named(&["Kofi"]).size(DESKTOP).start();
    app.type_keys("5 ");
    app.tap_all(&["Menu", "Best move", "Analysis"]);
    let summary = |app: &mut Harness| {
        app.press(Key::Home);
        app.wait_for("accuracy");
        Vec::from_iter(
            app.labels()
                .filter(|it| it.contains("accuracy") || it.contains("cost"))
                .map(String::from),
        )
    };
    let before = summary(&mut app);
    app.press(Key::End);
    app.type_keys("1 2 1 ");
    assert!(app.shows("if Kofi plays pit 1") && !app.shows("played pit"), "{:?}", app.texts());
    assert_eq!(summary(&mut app), before);
    assert!(!app.shows("Kofi played pit 1"));
}

#[test]
fn without_hints_a_game_in_play_gets_no_values_though_others_do() {
    const ENDGAME: &str = "4,0,0,1,3,0/0,3,0,2,0,3 17 15 S";
    let setup = Setup::position("kalah", "friend", ENDGAME).settings(|it| it.hint_and_undo = false);
    let mut app = setup.size(DESKTOP).start();
    app.tap_all(&["Menu", "Best move", "Analysis"]);
    for keys in ["", "e", "e", "s"] {
        app.type_keys(keys);
        if keys == "s" {
            app.tap("Analyse");
        }
        app.settle();
        app.assert_shows("the engine waits until this game is over");
        app.type_keys("b");
        assert!(
            app.shows("Player 1’s pit 5, 3 stones") && !app.shows("Best line") && !app.shows("+2")
        );
    }
    assert!(!app.current().helped);
    app.deliver(format!("Rules: kalah Start: {ENDGAME} Moves: 1"));
    app.wait_for("Best line");
}
