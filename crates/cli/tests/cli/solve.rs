//! The exact solver.

#[cfg(unix)]
use std::io::{BufRead, BufReader, Write};

#[cfg(unix)]
use crate::support::spawn;
use crate::support::{prints, refuses};

const ENDGAME: &str = "2,4,0,0,0,0/1,1,0,0,3,0 18 19 N";

#[test]
fn solve_prints_the_movers_margin() {
    assert_eq!(prints(&["solve", "kalah", "--from", ENDGAME], ""), "-2\n");
    let limited = ["--threads", "3", "--memory", "1", "--seed", "7"];
    let args = [&["solve", "kalah,seeds=3,empty-capture"], &limited[..]].concat();
    assert_eq!(prints(&args, ""), "2\n");
}

#[test]
fn all_prints_each_pit_of_each_line() {
    let lines = "2,0,0,0,0,0/0,7,2,0,0,1 19 17 N\r\n\n6,6,0,0,1,1/6,0,1,2,1,2 10 12 s\n";
    let printed = prints(&["solve", "mangala", "--all", "--from", "-"], lines);
    assert_eq!(printed, "- -2 0 - - 0\n-2 6 - - -6 6\n");
}

#[test]
fn all_counts_repetitions_from_the_position_given() {
    let chase = "0,0,0,0,0,1/0,0,0,0,0,1 24 22 S";
    assert_eq!(prints(&["solve", "oware", "--all", "--from", chase], ""), "- - - - - 2\n");
}

#[test]
fn a_value_out_of_reach_is_refused_with_the_cause() {
    refuses(&["solve", "oware", "--memory", "8"], "", "too many lines of play");
}

#[test]
fn bad_requests_are_refused() {
    let over = "0,0,0,0,0,0/0,0,0,0,0,0 24 24 -";
    refuses(&["solve", "kalah", "--from", over], "", "the game is over");
    let lines = format!("{ENDGAME}\n{over}\n");
    refuses(&["solve", "kalah", "--all", "--from", "-"], &lines, "line 2");
    for flag in ["--threads", "--memory"] {
        for value in ["0", "-1", "lots", "99999999999"] {
            refuses(&["solve", "kalah", flag, value], "", flag);
        }
    }
}

#[cfg(unix)]
fn interrupt(child: std::process::Child) -> std::process::Output {
    let kill = format!("kill -INT {}", child.id());
    let sent = std::process::Command::new("sh").args(["-c", &kill]).status();
    assert!(sent.unwrap().success());
    child.wait_with_output().unwrap()
}

#[cfg(unix)]
#[test]
fn a_long_search_shows_progress_and_stops_on_ctrl_c() {
    let mut child = spawn(&["solve", "kalah,seeds=6", "--all", "--memory", "16"]);
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(messages.next().unwrap().unwrap().contains(" nodes"));
    let output = interrupt(child);
    assert_eq!((output.status.code(), output.stdout), (Some(130), vec![]));
    let messages: Vec<String> = messages.map(Result::unwrap).collect();
    assert!(messages.iter().any(|line| line.starts_with("pit 1 is worth -")), "{messages:?}");
}

#[cfg(unix)]
#[test]
fn each_line_is_answered_at_once_and_ctrl_c_ends_the_wait_for_more() {
    let mut child = spawn(&["solve", "kalah", "--from", "-"]);
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{ENDGAME}").unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(answers.next().unwrap().unwrap(), "-2");
    assert_eq!(interrupt(child).status.code(), Some(130));
}

#[test]
fn bench_reports_what_it_solved() {
    let rules = "kalah,seeds=3,empty-capture";
    let printed = prints(&["bench", rules, "--threads", "1"], "");
    let row: Vec<&str> = printed.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(row[..3], [rules, "1", "2"]);
    assert!(row[3].parse::<u64>().unwrap() > 1000);
}
