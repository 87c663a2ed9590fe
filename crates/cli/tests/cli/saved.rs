//! `saved`.

use std::fs;

use crate::support::{prints, run};

#[test]
fn all_prints_each_game_once_as_records_does_and_names_what_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let command = ["saved", "--all", "--data-dir", folder.path().to_str().unwrap()];
    assert_eq!(run(&command, "").status.code(), Some(1));
    let page = include_str!("../../../save/tests/samples/games-version-1.ron");
    fs::write(
        folder.path().join("save.ron"),
        include_str!("../../../save/tests/samples/version-2.ron"),
    )
    .unwrap();
    fs::write(folder.path().join("games-0.ron"), page).unwrap();
    let expected = [
        "kalah | 0,0,0,0,0,1/1,0,0,0,0,0 24 22 S | 6 | 1-0",
        "kalah | 4,4,4,4,4,4/4,4,4,4,4,4 0 0 S | 3 6 | 1-0",
        "kalah | 4,4,4,4,4,4/4,4,4,4,4,4 0 0 S | 3 | 0-1",
        "toguz | 1,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0 81 79 S | 1 1 | 1-0",
        "mangala | 4,4,4,4,4,4/4,4,4,4,4,4 0 0 N | 4 | *",
    ];
    assert_eq!(Vec::from_iter(prints(&command, "").lines()), expected);

    fs::write(folder.path().join("games-0.ron"), page.replace("toguz", "tog")).unwrap();
    let damaged = run(&command, "");
    assert_eq!(
        (damaged.status.code(), damaged.stdout.split(|&it| it == b'\n').count()),
        (Some(1), 5)
    );
    assert!(String::from_utf8_lossy(&damaged.stderr).contains("games-0.ron"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn it_prints_the_game_to_resume_or_exits_1_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let command = ["saved", "--data-dir", folder.path().to_str().unwrap()];
    assert_eq!(run(&command, "").status.code(), Some(1));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    let file = folder.path().join("save.ron");
    fs::write(&file, include_str!("../../../save/tests/samples/version-1.ron")).unwrap();
    assert_eq!(prints(&command, ""), "mangala\nfriend\n4,4,4,4,4,4/4,4,4,1,5,5 0 1 N\n");

    fs::write(&file, "(version: 1, sa").unwrap();
    let damaged = run(&command, "");
    assert_eq!(damaged.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&damaged.stderr).contains("damaged"));
    assert_eq!(fs::read_to_string(file).unwrap(), "(version: 1, sa");
}
