//! The commands that generate what the computer knows, and that measure how well it plays.

mod accuracy;
mod audit;
mod book;
mod levels;
mod network;
mod sample;
mod solving;
mod traps;

use crate::failure::Failure;

/// Generate the computer's evaluation, opening book and levels, or measure its play
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    Network(network::Args),
    Book(book::Args),
    Traps(traps::Args),
    Levels(levels::Args),
    Sample(sample::Args),
    Accuracy(accuracy::Args),
    Audit(audit::Args),
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        match self.task {
            Task::Network(args) => args.run(),
            Task::Book(args) => args.run(),
            Task::Traps(args) => args.run(),
            Task::Levels(args) => args.run(),
            Task::Sample(args) => args.run(),
            Task::Accuracy(args) => args.run(),
            Task::Audit(args) => args.run(),
        }
    }
}
