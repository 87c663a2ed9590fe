//! `records`.

use crate::support::{START, prints, refuses, run};

const MIXED: &str = "\
[Variant \"Oware\"]\n[P1 \"Ama\"]\n\n1. f1c2 {good} a2d1 0-1\n
Mancala record 1\nRules: kalah\nMoves: 3 6\nScore: 2-0\n";

#[test]
fn each_game_is_a_line() {
    let lines = format!("oware | {START} | 6 6 | 0-1\nkalah | {START} | 3 6 | *\n");
    assert_eq!(prints(&["records", "-"], MIXED), lines);
    let converted = prints(&["records", "-", "--to", "mancala"], MIXED);
    assert!(converted.contains("South: Ama\nResult: 0-1\nMoves:\n  6 {good} 6\n"), "{converted}");
    assert_eq!(prints(&["records", "-"], &converted), lines);
}

#[test]
fn a_faulty_game_is_named_and_the_others_are_still_printed() {
    let faulty = MIXED.replace("a2d1", "a2e1");
    refuses(
        &["records", "-"],
        &faulty,
        "game 1: move 2 (`1... a2e1`): the last stone lands in pit 4",
    );
    assert_eq!(
        run(&["records", "-"], &faulty).stdout,
        format!("kalah | {START} | 3 6 | *\n").as_bytes()
    );

    let to_ogn = ["records", "-", "--to", "ogn"];
    refuses(&to_ogn, MIXED, "game 2: OGN is not a format for kalah");
    assert!(run(&to_ogn, MIXED).stdout.ends_with(b"1. F {good} 1... f 0-1\n\n"));
    refuses(&["records", "-"], "", "not a game record");
}

#[test]
fn a_file_that_is_not_utf_8_is_listed_with_a_warning_and_converted_only_in_a_named_encoding() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, b"[White \"\xc0\xe9\xe4\xe0\xf0\"] 1. 76 *").unwrap();
    let convert = ["records", file.path().to_str().unwrap(), "--to", "pgn"];
    let listed = run(&convert[..2], "");
    assert!(listed.status.success() && listed.stdout.ends_with(b"| 7 | *\n"));
    assert!(String::from_utf8_lossy(&listed.stderr).contains("it is not UTF-8"));
    refuses(&convert, "", "it is not UTF-8");
    assert_eq!(run(&convert, "").stdout, b"");
    let named = |encoding| [&convert[..], &["--encoding", encoding]].concat();
    assert!(prints(&named("windows-1251"), "").contains("Айдар"));
    refuses(&named("klingon"), "", "unknown encoding");
}

#[test]
fn a_picture_is_not_a_record_in_any_encoding() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\xff[a\"").unwrap();
    for command in ["records", "review"] {
        let args = [command, file.path().to_str().unwrap()];
        refuses(&args, "", "not a game record");
        assert!(!String::from_utf8_lossy(&run(&args, "").stderr).contains("encoding"));
    }
}

#[test]
fn a_record_that_seems_cut_short_is_printed_with_a_warning() {
    let output = run(&["records", "-"], "Mancala record 1\nRules: kalah\nMoves:\n  3 6");
    assert_eq!(output.stdout, format!("kalah | {START} | 3 6 | *\n").as_bytes());
    assert!(String::from_utf8_lossy(&output.stderr).contains("seems cut short after move 2"));
}
