//! What the player is told when saving goes wrong. Play always goes on.

use std::fs;

use mancala_save::Folder;

use crate::harness::Setup;

#[test]
fn a_save_that_cannot_be_used_is_kept_unchanged_and_the_player_is_told() {
    let too_large = " ".repeat(1 << 21);
    for (contents, told) in [
        ("(version: 1, save: (tab", "was damaged"),
        ("(version: 999, hologram: Some(3))", "newer version"),
        (&too_large, "larger than 1 MB"),
    ] {
        let setup = Setup::default();
        fs::write(setup.path().join("save.ron"), contents).unwrap();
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
    setup.launch.sitting = None;

    let mut second = setup.start();
    second.assert_shows("open in another window");
    drop(first);
    second.type_keys("6");
    second.assert_shows("Player 1’s pit 6, empty");
    assert_eq!(second.moves(), "3");
}
