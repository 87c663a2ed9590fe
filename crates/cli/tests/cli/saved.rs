//! `saved`.

use std::fs;

use crate::support::{prints, run};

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
