//! `play` and `perft`, and the input handling that all commands share.

use std::io::{BufRead, BufReader, Write};

use crate::support::{START, prints, refuses, spawn};

#[test]
fn play_prints_the_position_after_the_moves() {
    assert_eq!(prints(&["play", "Mangala"], ""), format!("{START}\n"));
    let reached = prints(&["play", "kalah", "3", "6"], "");
    assert_eq!(reached, "4,4,0,5,5,0/5,5,5,5,4,4 2 0 N\n");
}

#[test]
fn a_stream_may_come_from_notepad() {
    let input = format!("\u{feff}{START} | 3\r\n\r\n  \r\n{}", START.to_lowercase());
    let expected = format!("4,4,0,5,5,5/4,4,4,4,4,4 1 0 S\n{START}\n");
    assert_eq!(prints(&["play", "kalah", "--from", "-"], &input), expected);
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let mut child = spawn(&["play", "kalah", "--from", "-"]);
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(questions, "{START} |").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), START);
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_input_names_its_cause() {
    refuses(&["play", "chess"], "", "unknown game `chess`");
    refuses(&["play", "kalah", "3", "3"], "", "move 2: pit 3 is empty");
    refuses(&["play", "kalah", "x"], "", "move 1: `x` is not a move");
    refuses(&["play", "kalah", "--from", "4,4"], "", "a position is");
    refuses(&["perft", "kalah", "0"], "", "DEPTH");
    let stream = ["play", "kalah", "--from", "-"];
    refuses(&stream, &format!("{START}\n\n{START} | 7"), "line 3: move 1");
    refuses(&stream, &"4".repeat(100_000), "line 1: longer than");
}

#[test]
fn perft_counts_each_depth() {
    assert_eq!(prints(&["perft", "kalah", "3"], ""), "1 6\n2 35\n3 185\n");
    let stream = ["perft", "mangala", "2", "--from", "-"];
    assert_eq!(prints(&stream, START), "1 6 2 36\n");
}
