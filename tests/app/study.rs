//! The analysis board, as a club player uses it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use mancala::{Delivery, PlatformRequest};
use mancala_play::Ending;
use mancala_records::Scoresheet;
use mancala_rules::{Level, Side, write_moves};
use mancala_save::Opponent;

use crate::harness::{DESKTOP, Harness, PHONE, Setup};
use crate::learn::finished_game;

/// South wins by 2 with pit 5, and loses by 4 with pit 1, which `finished_game` plays.
const ENDGAME: &str = "4,0,0,1,3,0/0,3,0,2,0,3 17 15 S";

fn reviewed(size: UVec2) -> Harness {
    let mut app = finished_game().size(size).start();
    app.tap("Review");
    app.wait_for("Move 1 cost 6");
    app
}

/// With the engine off, which would keep a core busy on an opening.
fn opened(record: &str) -> Harness {
    let mut app = Setup::game("kalah", "friend").size(DESKTOP).start();
    app.deliver(record);
    app.type_keys("e");
    app
}

/// Keys, each after the stones have landed.
fn keys(app: &mut Harness, keys: &str) {
    for key in keys.chars() {
        app.type_keys(&key.to_string());
        app.settle();
    }
}

/// The move list, in reading order.
fn listed(app: &Harness) -> Vec<&str> {
    let is_tile = |text: &&str| {
        let (number, rest) = text.split_once(' ').unwrap_or_default();
        number.starts_with(char::is_numeric) && number.ends_with('.') && !rest.contains(' ')
    };
    let tiles = app.nodes().filter_map(|node| node.bounds().zip(node.label().filter(is_tile)));
    let mut tiles = Vec::from_iter(tiles);
    tiles.sort_by_key(|(bounds, _)| (bounds.y0 as i32, bounds.x0 as i32));
    tiles.into_iter().map(|(_, text)| text).collect()
}

#[track_caller]
fn copied(app: &mut Harness, button: &str) -> String {
    keys(app, "x");
    let PlatformRequest::Copy(text) = app.request_of(button) else { panic!("not a copy") };
    app.press(Key::Escape);
    text
}

#[test]
fn a_review_finds_the_costly_move_and_plays_on_from_before_it() {
    let mut app = reviewed(PHONE);
    app.assert_shows("Your accuracy: ");
    app.tap("Move 1 cost 6");
    app.press(Key::ArrowRight);
    app.assert_shows("Move 1: you played pit 1");
    app.assert_shows("A blunder. Pit 5 was better by 6");
    app.settle();
    app.assert_shows("Your pit 1, empty");
    app.press(Key::End);
    app.assert_shows(&format!("{} wins", app.far_name()));
    app.press(Key::Home);
    app.wait_for("Proven: best play from here wins you the game by 2");
    app.assert_shows("Best line: 5");
    app.press(Key::ArrowRight);
    app.tap("Show the better move");
    app.settle();
    app.assert_shows("You played pit 1. Pit 5 was better.");
    app.assert_shows("Your pit 1, 4 stones, −4");
    app.assert_shows("Your pit 5, 3 stones, +2");
    app.tap_all(&["More", "Play from here", "Stronger", "Play the computer"]);
    let current = app.current();
    assert_eq!(current.game.position().to_string(), ENDGAME);
    assert_eq!(current.opponent.level(), Level::from_number(3));
    assert!(current.is_practice());
    assert_eq!(app.library()[1].ending(), Some(Ending::PlayedOut));
}

#[test]
fn each_pit_has_its_value_until_the_engine_is_turned_off() {
    let mut app = reviewed(DESKTOP);
    let pit =
        |app: &Harness, name| app.labels().find(|it| it.starts_with(name)).unwrap().to_owned();
    app.wait_for("Best line");
    assert!(pit(&app, "Your pit 5").ends_with(" +2") && pit(&app, "Your pit 1").ends_with(" −4"));
    assert_eq!(listed(&app)[0], "1. 1??");
    keys(&mut app, "e");
    assert!(pit(&app, "Your pit 5").ends_with("stones") && !app.shows("accuracy"));
    assert_eq!(listed(&app)[0], "1. 1");
    keys(&mut app, "l");
    app.assert_shows("Turn the engine on");
    keys(&mut app, "e");
    assert!(!app.shows("Turn the engine on"));
    keys(&mut app, "b");
    app.assert_shows("Move 1: if you play pit 5");
}

#[test]
fn a_variation_is_kept_with_its_game_which_does_not_change() {
    let mut app = reviewed(DESKTOP);
    let played = app.current();
    app.tap("Your pit 5");
    app.settle();
    app.tap(&format!("{}’s pit 2", app.far_name()));
    app.settle();
    assert_eq!(listed(&app)[..3], ["1. 1??", "1. 5", "1... 2"]);
    app.tap_all(&["More", "Comment or edit", "!?", "Comment"]);
    app.type_keys("Forced {really}");
    app.tap("Make it the main line");
    app.settle();

    let mut app = app.restart();
    app.tap("Review");
    app.wait_for("Move 1 cost 6");
    assert_eq!(listed(&app)[..2], ["1. 5", "1. 1??"]);
    assert_eq!(app.current().game, played.game);
    keys(&mut app, "52");
    app.assert_shows("Forced {really}");
    app.assert_shows("1... 2!?");
}

#[test]
fn a_variation_is_deleted_and_brought_back_but_a_played_move_stays() {
    let mut app = opened("Rules: kalah Moves: 1 2");
    keys(&mut app, "26");
    app.press(Key::ArrowLeft);
    app.press(Key::Delete);
    assert_eq!(listed(&app), ["1. 1", "1... 2"]);
    app.tap("Bring back");
    assert_eq!(listed(&app), ["1. 1", "1. 2", "1... 6", "1... 2"]);
    app.press(Key::ArrowUp);
    app.assert_shows("played pit 1");
    app.press(Key::Delete);
    assert_eq!(listed(&app).len(), 4);
}

#[test]
fn an_opened_record_is_kept_only_when_asked_and_then_with_every_change() {
    let mut app = opened("Rules: kalah South: Ada Moves: 1 2");
    keys(&mut app, "2");
    assert_eq!(app.library().len(), 0);
    app.tap("Keep in the library");
    app.press(Key::Home);
    keys(&mut app, "4");
    assert!(!app.shows("Keep in the library"));

    let mut app = app.restart();
    let [kept] = &app.library()[..] else { panic!("not one game") };
    assert_eq!((kept.game.moves().len(), &*kept.names[0]), (2, "Ada"));
    app.tap_all(&["Menu", "Library", "Ada"]);
    keys(&mut app, "e");
    assert_eq!(listed(&app), ["1. 1", "1. 2", "1. 4", "1... 2"]);
}

#[test]
fn a_comment_is_written_by_keyboard_alone() {
    let mut app = opened("Rules: kalah Moves: 1 2");
    app.press(Key::ArrowRight);
    keys(&mut app, "c");
    app.type_keys("Too slow, 3 first");
    app.press(Key::Enter);
    app.press(Key::ArrowRight);
    app.assert_shows("played pit 2");
    app.assert_shows("Too slow, 3 first");
    assert_eq!(listed(&app), ["1. 1", "1... 2"]);
}

#[test]
fn a_mistake_becomes_a_puzzle_and_back_returns_to_the_same_place() {
    let mut app = reviewed(PHONE);
    app.press(Key::ArrowRight);
    app.tap_all(&["More", "Learn from your mistakes"]);
    app.assert_shows("At move 1 you played pit 1");
    keys(&mut app, "1");
    app.assert_shows("There is a better move");
    keys(&mut app, "u5");
    app.assert_shows("better than pit 1 by 6");
    app.tap("Back");
    app.assert_shows("Move 1: you played pit 1");
    assert!(app.player().progress.puzzles.is_empty());
}

#[test]
fn the_board_lies_as_in_play_and_flips() {
    let mut app = reviewed(PHONE);
    let along = |app: &mut Harness| app.find("Your pit 2") - app.find("Your pit 1");
    assert!(along(&mut app).x == 0.0 && along(&mut app).y <= -47.9);
    keys(&mut app, "f");
    assert!(along(&mut app).y > 0.0);
    app.resize(DESKTOP);
    assert!(along(&mut app).x < 0.0 && along(&mut app).y == 0.0);
}

#[test]
fn a_tap_on_the_graph_goes_there() {
    let mut app = opened("Rules: kalah Moves: 1 2 3 4");
    app.tap("Who was ahead");
    app.assert_shows("played pit 2");
}

#[test]
fn a_position_is_set_up_by_touch_and_an_impossible_one_says_why() {
    let mut app = Setup::game("oware", "friend").start();
    app.tap_all(&["Menu", "Best move", "Analysis", "More", "Engine", "More", "Set up a position"]);
    app.tap_all(&["Player 1’s pit B", "3"]);
    app.assert_shows("needs 48 stones, not 47");
    app.press(Key::Enter);
    app.tap_all(&["Player 2’s pit f", "5", "More", "Player 2", "Analyse"]);
    assert_eq!(copied(&mut app, "Copy the position"), "oware | 4,3,4,4,4,4/4,4,4,4,4,5 0 0 N");

    app.tap_all(&["More", "Set up a position", "More", "Kalah", "More", "Empty the board"]);
    app.assert_shows("would be over already");
    app.tap_all(&["Back", "Back", "Back"]);
    app.assert_shows("Settings");
}

#[test]
fn a_tuzdyk_is_set_up_where_the_rules_allow_one() {
    let mut app = opened("Rules: toguz Moves:");
    keys(&mut app, "s");
    app.tap_all(&["Player 2’s pit 9", "This pit is a tuzdyk"]);
    app.assert_shows("pit 9 cannot belong to the other player");
    app.tap("This pit is a tuzdyk");
    app.assert_shows("Player 1’s store, empty");
    app.tap_all(&["Player 2’s pit 3", "This pit is a tuzdyk", "Analyse"]);
    assert!(copied(&mut app, "Copy the position").ends_with("/9,9,t,9,9,9,9,9,9 9 0 S"));
}

#[test]
fn set_up_keeps_the_stones_under_a_house_rule_and_the_board_as_it_lay() {
    let mut app = opened("Rules: kalah Moves: 1");
    let along = |app: &mut Harness| (app.find("Player 1’s pit 2") - app.find("Player 1’s pit 1")).x;
    keys(&mut app, "fs7");
    app.tap_all(&["More", "6"]);
    app.press(Key::Escape);
    app.tap("Analyse");
    assert!(along(&mut app) < 0.0);
    let position = copied(&mut app, "Copy the position");
    assert_eq!(position, "kalah,seeds=6 | 4,4,4,4,4,4/7,4,4,4,4,4 0 0 S");
}

#[test]
fn the_costliest_moves_are_in_sight_on_a_small_phone() {
    let mut app = reviewed(UVec2::new(360, 640));
    assert!(app.find("Move 1 cost 6").y + 24.0 < app.find("Next move").y - 24.0);
}

#[test]
fn oware_is_told_in_letters_throughout_and_listed_in_two_columns() {
    let mut app = opened("Rules: oware Moves: 1 2 3 4");
    app.press(Key::End);
    app.assert_shows("Player 2 played pit d");
    app.assert_shows("Player 1’s pit A");
    let [a, b, c, d] = ["1. A", "1... b", "2. C", "2... d"].map(|it| app.find(it));
    assert!(a.x == c.x && b.x == d.x && a.y == b.y && c.y == d.y && a.x < b.x && a.y < c.y);
}

#[test]
fn a_promoted_line_is_exported_as_the_main_line() {
    let mut app = opened("Rules: kalah Result: 0-1 Moves: 1 {One.\n\nTwo.} 2 (3 4)");
    assert!(copied(&mut app, "Copy the record").contains("Result: 0-1"));
    keys(&mut app, "1c");
    app.tap("Comment");
    keys(&mut app, "!");
    app.press(Key::Enter);
    keys(&mut app, "3p");
    let sheet: Scoresheet = copied(&mut app, "Copy the record").parse().unwrap();
    assert_eq!((&*write_moves(sheet.game.moves()), sheet.result), ("1 3 4", None));
    assert_eq!(sheet.tree.outline().len(), 6);
    let first = sheet.tree.find(&sheet.game.moves()[..1]).unwrap();
    assert_eq!(sheet.tree.comment(first), "One.\n\nTwo.!");
}

#[test]
fn a_link_opens_a_game_at_its_move_and_a_broken_one_says_why() {
    let on_page = |query: &str| {
        let mut setup = Setup::default().size(DESKTOP);
        setup.launch.page = Some(format!("https://example.org/play/?{query}"));
        let mut app = setup.start();
        app.type_keys("e");
        app
    };
    let mut app = on_page("rules=kalah%2Cseeds%3D3&south=Ay%C5%9Fe&at=1&moves=12&utm=x");
    app.assert_shows("Move 1: Ayşe played pit 1");
    let link = copied(&mut app, "Copy a link");
    assert_eq!(link, "https://example.org/play/#rules=kalah,seeds=3&south=Ay%C5%9Fe&at=1&moves=12");
    opened(&link).assert_shows("Move 1: Ayşe played pit 1");

    on_page("rules=kalah&moves=33").assert_shows("That link cannot be opened: Move 2");
    app.deliver("https://example.org/?rules=go");
    app.assert_shows("no game called “go”");
}

#[test]
fn a_game_is_copied_saved_and_opened_again() {
    let mut app = reviewed(PHONE);
    app.tap_all(&["More", "Copy, paste or save"]);
    let PlatformRequest::Copy(copied) = app.request_of("Copy the record") else {
        panic!("not a copy");
    };
    assert_eq!(copied.parse::<Scoresheet>().unwrap().game, app.current().game);
    assert!(!app.shows("Copied"));
    for (delivery, copied) in [(Delivery::NotCopied, false), (Delivery::Copied, true)] {
        app.send_message(delivery);
        assert_eq!((app.shows("Copied"), app.shows("It was not copied")), (copied, !copied));
    }
    let PlatformRequest::Save { text, .. } = app.request_of("Save as a file") else {
        panic!("not a file");
    };
    assert_eq!(text, copied);
    assert_eq!(app.request_of("Paste a position or a game"), PlatformRequest::Paste);
    app.deliver(copied.replace('\n', "\r\n> "));
    app.press(Key::ArrowRight);
    app.assert_shows("played pit 1");
}

#[test]
fn playing_on_as_the_other_side_keeps_each_name_with_its_row() {
    let mut app = opened("Rules: kalah South: Ada North: Bo Moves: 1");
    app.press(Key::End);
    keys(&mut app, "g");
    app.tap("Play a friend");
    let current = app.current();
    assert_eq!((current.near, current.opponent), (Side::North, Opponent::Friend));
    assert_eq!(current.names, ["Bo", "Ada"]);
}

#[test]
fn the_open_collection_shows_what_was_played_next() {
    let games = ["1. 76(10) 98 1-0", "1. 76(10) 0-1", "1. 76(10) 98 1-0", "1. 98(10) 1/2-1/2"];
    let mut app = opened(&games.map(|moves| format!("[White \"Aida\"]\n\n{moves}\n\n")).concat());
    app.wait_for("Aida");
    app.tap("Aida");
    app.type_keys("e");
    app.assert_shows("98(10): 1 game, 0 won, 1 drawn, 0 lost");
    app.tap("76(10): 3 games, 2 won, 0 drawn, 1 lost");
    app.assert_shows("98: 2 games, 0 won, 0 drawn, 2 lost");
}

#[test]
fn a_record_with_no_moves_or_a_huge_name_opens() {
    let name = "ş".repeat(100_000);
    let mut app = Setup::game("kalah", "friend").size(DESKTOP).start();
    app.deliver(format!("Rules: kalah South: {name} Start: {ENDGAME} Moves:"));
    app.wait_for("wins by 2");
    app.press(Key::ArrowRight);
    app.assert_shows("Tap a pit to try it");
    assert!(app.texts().iter().all(|text| text.len() < 300));
}

#[test]
fn an_oware_review_keeps_the_history_that_a_repetition_needs() {
    let start = "0,0,0,0,0,1/0,0,0,0,0,1 23 23 S";
    let mut app = opened(&format!("Rules: oware Start: {start} Moves: 6 6 1 1 2 2 3 3 4 4 5 5"));
    app.type_keys("e");
    app.wait_for("No mistakes");
    for key in [Key::End, Key::ArrowLeft, Key::ArrowRight] {
        app.press(key);
    }
    app.settle();
    app.assert_shows("Player 1’s store, 24 stones");
}
