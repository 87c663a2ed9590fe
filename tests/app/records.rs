//! Opening records and collections, and finding, deleting and exporting games.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::KeyCode;
use mancala::PlatformRequest;
use mancala_records::{Encoding, LARGEST_RECORD_FILE, Reader};

use crate::harness::{Harness, Setup, game_of, match_of};
use crate::learn::finished_game;

/// On the analysis board.
const ANALYSIS: &str = "Next move";
const MORE: &str = "Export and more";

/// Games of Toguz Korgool, of which South wins every other.
pub fn collection(games: usize) -> String {
    let game = |number| {
        let result = ["1-0", "0-1"][number % 2];
        format!(
            "[White \"Aida {number}\"]\n[Black \"İlyas\"]\n[Date \"2026.02.27\"]\n\n1. 76(10) {{Best.}} 98 {result}\n\n"
        )
    };
    (0..games).map(game).collect()
}

fn search(app: &mut Harness, text: &str) {
    app.tap("Search by name");
    app.send(KeyboardInput {
        key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
        logical_key: Key::Character(text.into()),
        state: ButtonState::Pressed,
        text: Some(text.into()),
        repeat: false,
        window: app.window(),
    });
    app.frames(4);
}

fn exported(app: &mut Harness, label: &str) -> (String, String) {
    let PlatformRequest::Save { name, text } = app.request_of(label) else { panic!("no file") };
    (name, text)
}

#[test]
fn a_deleted_game_takes_its_result_along_and_undo_brings_both_back() {
    let mut app = finished_game().start();
    let game = app.current();
    app.tap_all(&["Menu", "Library", MORE, "Delete"]);
    assert_eq!(app.library(), []);
    app.tap("Undo");
    assert_eq!((app.library(), app.current()), (vec![game.clone()], game));
    app.tap_all(&[MORE, "Delete", "Back", "Library"]);
    app.assert_shows("Play one, or open a record");
    assert_eq!(app.restart().library(), []);
}

#[test]
fn the_library_is_searched_and_filtered_and_exports_what_it_shows() {
    let mut app = Setup::default().with_games(30).start();
    app.tap_all(&["Menu", "Library"]);
    search(&mut app, "number 2");
    app.assert_shows("12 of 30 games");
    app.tap("Filter and export");
    let (_, text) = exported(&mut app, "Export 12 games");
    let sheets = Reader::new(text.as_bytes(), Encoding::default()).unwrap();
    assert_eq!(
        sheets.map(Result::unwrap).filter(|it| it.players[1].name().contains('2')).count(),
        12
    );
    app.tap_all(&["Unfinished", "Show all"]);
    app.assert_shows("30 games. Choose one");
}

#[test]
fn a_search_ignores_accents_and_finds_a_game_or_a_level() {
    let setup = Setup::default().named(&["Ayşe"]).prepared(|save, library| {
        for (rules, opponent) in [("mangala", "hard"), ("kalah", "easy"), ("kalah", "4")] {
            let game = game_of(mancala_test_support::start(rules), |_| Some(0));
            library.update(&match_of(save.roster.against(opponent.parse().unwrap()), game));
        }
    });
    let setup = setup.with_games(1);
    for (typed, found) in
        [("AYSE kalah", 3), ("ays\u{327}e mangala", 1), ("hard", 1), ("level 4", 1)]
    {
        let mut app = setup.clone().start();
        app.tap_all(&["Menu", "Library"]);
        search(&mut app, typed);
        app.wait_for(&format!("{found} of 4 games"));
    }
}

#[test]
fn a_game_against_the_computer_is_exported_with_its_level() {
    let mut app = finished_game().start();
    app.tap_all(&["Menu", "Library", MORE]);
    let (name, text) = exported(&mut app, "Export");
    assert!(name.starts_with("kalah-") && text.contains("\nNorth: (computer 2)\n"), "{text}");
}

#[test]
fn a_large_collection_opens_over_many_frames_and_is_kept_only_when_asked() {
    let mut app = Setup::default().start();
    app.deliver(collection(20_000) + "1. 77 *");
    app.assert_shows("Reading the games");
    app.wait_for("20000 games");
    app.assert_shows("1 game could not be read");
    assert!(app.details().len() < 20 && app.library().is_empty());

    search(&mut app, "ilyas 1999");
    app.tap_all(&["Filter and keep", "North won"]);
    app.assert_shows("7 of 20000 games");
    app.tap("Aida 1999 ");
    app.wait_for(ANALYSIS);
    app.tap_all(&["Back", "Keep these 7 games"]);
    app.assert_shows("7 games were added");
    app.tap("Keep these 7 games");
    app.assert_shows("7 were there already");

    let mut app = app.restart();
    assert!(app.library().len() == 7 && app.library().iter().all(|it| it.is_record()));
    app.tap_all(&["Menu", "Library", MORE]);
    let (name, text) = exported(&mut app, "As PGN");
    assert_eq!(name, "toguz-2026-02-27.pgn");
    assert!(text.ends_with("1. 76(10) {Best.} 1... 98 0-1\n"), "{text}");
}

#[test]
fn going_back_calls_off_the_opening_and_a_large_text_without_games_is_refused() {
    let mut app = Setup::default().start();
    app.deliver(collection(100_000));
    app.press(Key::Escape);
    app.settle();
    app.tap_all(&["Menu", "Library"]);
    assert!(!app.shows("Collection"));
    app.deliver("words ".repeat(10_000));
    app.wait_for("not a game record");
    app.assert_shows("Library");
    app.deliver(vec![b' '; LARGEST_RECORD_FILE + 1]);
    app.assert_shows("at most 50 MB");
}

#[test]
fn a_file_that_is_not_utf_8_opens_with_a_choice_of_encodings() {
    let mut app = Setup::default().start();
    app.deliver(&b"[White \"\xc0\xe9\xe4\xe0\xf0\"] 1. 76 98 1-0"[..]);
    app.assert_shows("This file is not UTF-8");
    app.tap_all(&["Turkish", "Cyrillic", "Айдар"]);
    app.assert_shows(ANALYSIS);
}

#[test]
fn a_record_that_is_cut_short_opens_and_says_so_and_a_position_opens_too() {
    let mut app = Setup::default().start();
    app.deliver("Mancala record 1\nRules: kalah\nMoves:\n  3 6");
    app.assert_shows(ANALYSIS);
    app.assert_shows("seems cut short: it stops after move 2");
    app.tap("Back");
    app.deliver("4-4-4-4-4-4-4-4-4-4-4-4-0-1-S");
    app.assert_shows("needs 48 stones, not 49");
    app.deliver("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    app.assert_shows(ANALYSIS);
}

#[test]
fn a_collections_rows_name_their_occasion_and_outlast_a_picture() {
    let game = |tags, moves| format!("[White \"Aida\"]\n{tags}\n{moves} *\n\n");
    let tags = "[Event \"Spring Cup\"]\n[Round \"3\"]\n";
    let mut app = Setup::default().start();
    app.deliver(
        [game("[Event \"?\"]\n", "1. 98"), game("", "1. 01"), game(tags, "1. 76")].concat(),
    );
    let occasions = |app: &Harness| {
        let first_lines = app.details().into_iter().filter_map(|it| it.lines().next());
        BTreeSet::from_iter(first_lines.filter(|it| it.starts_with("No.")).map(String::from))
    };
    let expected = BTreeSet::from(["No. 1", "No. 3 · Spring Cup · Round 3"].map(String::from));
    assert_eq!(occasions(&app), expected);
    app.deliver(*b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\x08\x06\xff\xfe");
    app.assert_shows("not a game record");
    assert_eq!(occasions(&app), expected);
}
