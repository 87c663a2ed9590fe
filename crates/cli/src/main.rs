//! `mancala-cli`: results go to standard output, progress and statistics to standard error.

mod commands;
mod failure;
mod input;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Command::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
