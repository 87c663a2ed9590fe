//! When the app saves, and what the player is told when that goes wrong. Play always goes on.

use std::time::Duration;
use std::{fs, thread};

use bevy::app::AppExit;
use mancala_save::Folder;

use crate::harness::{Setup, character};

#[test]
fn a_save_that_cannot_be_used_is_kept_unchanged_and_the_player_is_told() {
    let too_large = " ".repeat(1 << 25);
    for (contents, told) in [
        ("(version: 1, save: (tab", "was damaged"),
        ("(version: 999, hologram: Some(3))", "newer version"),
        (&too_large, "larger than 16 MB"),
    ] {
        let setup = Setup::default();
        fs::write(setup.path().join("save.ron"), contents).unwrap();
        fs::remove_file(setup.path().join("save-copy.ron")).unwrap();
        let mut app = setup.start();
        app.assert_shows(told);
        app.assert_shows("unreadable-1-save.ron");
        app.type_keys("3");
        assert_eq!(app.moves(), "3");
        let kept = fs::read_to_string(app.setup.path().join("unreadable-1-save.ron"));
        assert!(kept.unwrap() == contents);
        app.tap("Close");
        assert!(!app.shows(told));
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice() {
    let setup = Setup::default();
    let in_the_way = setup.path().join("a file");
    fs::write(&in_the_way, "").unwrap();
    let mut app = setup.start_on(Folder::new(Some(in_the_way.join("saves"))));
    app.assert_shows("the game cannot be saved");
    app.tap("Your pit 3");
    app.assert_shows("Your pit 3, empty");
}

#[test]
fn a_second_window_says_so_and_never_overwrites_the_first() {
    let mut first = Setup::game("kalah", "friend").start();
    first.type_keys("3");
    let mut setup = first.setup.clone();
    setup.launch.initial_game = None;

    let mut second = setup.start();
    second.assert_shows("open in another window");
    drop(first);
    second.type_keys("6");
    second.assert_shows("Player 1’s pit 6, empty");
    assert_eq!(second.moves(), "3");
}

#[test]
fn frames_go_on_while_a_move_is_written_and_it_is_shown_only_then() {
    let mut app = Setup::game("kalah", "friend").start();
    let disk = app.setup.disk.clone();
    let stalled = disk.gate.lock().unwrap();
    "36".chars().for_each(|key| app.queue_key(character(key)));
    (0..20).for_each(|_| app.update(Duration::from_millis(100)));
    assert!(app.is_saving() && app.moves().is_empty());
    app.assert_shows("Player 1’s pit 3, 4 stones");

    drop(stalled);
    app.frames(4);
    assert_eq!(app.moves(), "3 6", "the second key waited its turn");
    assert!(disk.writes.lock().unwrap().iter().all(|&(_, by)| by != thread::current().id()));
}

#[test]
fn a_move_writes_only_its_page_and_a_typed_name_writes_the_save_once() {
    let mut app = Setup::game("kalah", "friend").with_games(120).start();
    let disk = app.setup.disk.clone();
    let written = || Vec::from_iter(disk.writes.lock().unwrap().drain(..).map(|(name, _)| name));
    app.type_keys("3");
    written();
    app.type_keys("6");
    assert!(matches!(&written()[..], [page] if page.starts_with("matches-")));
    app.tap_all(&["Menu", "Settings", "Players", "Your name"]);
    app.type_keys("Grandma");
    assert_eq!(written(), [""; 0]);
    app.settle();
    assert_eq!(written(), ["save.ron", "save-copy.ron"]);
    assert_eq!(app.current().names[0], "Grandma");
}

#[test]
fn a_damaged_save_gives_way_to_its_last_good_copy() {
    let mut app = Setup::game("mangala", "friend").named(&["Ada"]).start();
    app.type_keys("45");
    app.tap_all(&["Menu", "Settings", "Light", "Back", "Puzzles", "1"]);
    for pit in mancala_coach::Puzzle::ladder("mangala".parse().unwrap())[0].exercise.answer() {
        app.type_keys(&format!("{pit} "));
    }
    let (before, setup) = (app.saved(), app.kill());
    assert_eq!(before.roster.active().progress.puzzles.len(), 1);
    fs::write(setup.path().join("save.ron"), "(version: 3, sa").unwrap();
    let app = setup.start();
    app.assert_shows("its last good copy has been opened");
    assert_eq!((app.saved(), app.moves()), (before, "4 5".into()));
}

#[test]
fn two_windows_without_locks_lose_no_game() {
    let setup = Setup::game("kalah", "friend");
    *setup.disk.has_no_locks.lock().unwrap() = true;
    let mut first = setup.start();
    first.type_keys("3");
    let mut setup = first.setup.clone();
    setup.launch.initial_game = None;
    let mut second = setup.start();
    for (one, other) in ["62", "15", "44"].map(|keys| keys.split_at(1)) {
        first.type_keys(one);
        second.type_keys(other);
    }
    for (app, pit) in [(&mut first, "1"), (&mut second, "2")] {
        app.tap_all(&["Kalah", "Mangala", "Play"]);
        app.type_keys(pit);
    }
    drop(second);
    let games = first.restart().library();
    let mut moves =
        Vec::from_iter(games.iter().map(|it| mancala_rules::write_moves(it.game.moves())));
    moves.sort();
    assert_eq!(moves, ["1", "2", "3 2 5 4", "3 6 1 4"]);
}

#[test]
fn keep_says_that_it_failed_when_the_storage_is_full() {
    let mut app = Setup::default().start();
    app.deliver(crate::records::collection(120));
    *app.setup.disk.is_full.lock().unwrap() = true;
    app.tap_all(&["Filter and keep", "Keep these 120 games"]);
    app.assert_shows("Nothing was added to your library, because it could not be stored");
    app.settle();
    *app.setup.disk.is_full.lock().unwrap() = false;
    app.tap("Keep these 120 games");
    app.assert_shows("120 games were added");
    assert_eq!(app.library().len(), 120);
}

#[test]
fn closing_the_window_in_the_middle_of_typing_loses_no_letter() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Settings", "Players", "Your name"]);
    app.type_keys("Ada");
    app.app.world_mut().write_message(AppExit::Success);
    app.update(Duration::ZERO);
    assert_eq!(app.player().name, "Ada");
}

#[test]
fn full_storage_is_reported_and_loses_no_game() {
    let mut app = Setup::game("kalah", "friend").with_games(2).start();
    app.type_keys("36 ");
    let before = app.library();
    *app.setup.disk.is_full.lock().unwrap() = true;
    app.tap_all(&["Kalah", "Mangala", "Play"]);
    app.assert_shows("cannot be saved: the storage is full");
    assert_eq!(app.library(), before, "a kill now would lose nothing that was stored");

    app.type_keys("4");
    *app.setup.disk.is_full.lock().unwrap() = false;
    app.type_keys("5");
    assert_eq!((app.moves(), &app.library()[1..]), ("4 5".into(), &before[..]));
}

#[test]
fn a_damaged_line_of_the_library_costs_only_its_own_game() {
    let setup = Setup::default().with_games(3);
    let page = setup.page_with("Number 1");
    let damaged = fs::read_to_string(&page).unwrap().replace("\"Number 1\"", "Number 1");
    fs::write(&page, &damaged).unwrap();
    let mut app = setup.start();
    app.tap_all(&["Menu", "Library"]);
    app.assert_shows("A part of your library was damaged");
    assert_eq!(app.library().len(), 2);
    let kept = fs::read_to_string(
        page.with_file_name(format!("unreadable-1-{}", page.file_name().unwrap().display())),
    );
    assert_eq!(kept.unwrap(), damaged);
}
