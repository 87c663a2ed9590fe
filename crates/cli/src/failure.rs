//! The ways that a command fails, and their exit codes.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub enum Failure {
    /// Exits 2.
    BadInput(String),
    /// The request was sound but there is no answer. Exits 1.
    Unavailable(String),
    /// The user pressed Ctrl-C. Exits 130, as shells do.
    Interrupted,
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Failure {
        Failure::BadInput(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Failure::BadInput(cause) => (2, cause),
            Failure::Unavailable(cause) => (1, cause),
            Failure::Interrupted => (130, "interrupted".into()),
            // A reader such as `head` has all that it wanted.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Output(error) => (1, format!("cannot write the result: {error}")),
        };
        // With standard error gone too, the exit code is all that is left to say it.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(code)
    }
}

/// Prints one line of results at once. Unlike `println!`, it does not panic on a closed pipe.
pub fn answer(line: impl Display) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}").and_then(|()| out.flush()).map_err(Failure::Output)
}
