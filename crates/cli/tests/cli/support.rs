//! Running the command.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

pub const START: &str = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S";

pub fn spawn(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_mancala-cli"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run(args: &[&str], input: &str) -> Output {
    let mut child = spawn(args);
    // A command that refuses its input may exit before it has read all of it.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

/// What a command that must succeed prints.
pub fn prints(args: &[&str], input: &str) -> String {
    let output = run(args, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that a command exits 2 and names `cause`.
pub fn refuses(args: &[&str], input: &str, cause: &str) {
    let output = run(args, input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{args:?}: {message}");
    assert!(message.contains(cause), "{args:?}: {message}");
}
