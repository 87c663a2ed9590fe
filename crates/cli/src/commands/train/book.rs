use mancala_rules::Rules;
use mancala_training::{BookEffort, write_book};

use super::solving::SolverArgs;
use crate::failure::{Failure, answer};

/// Print an opening book
#[derive(clap::Args)]
pub struct Args {
    /// A game and its house rules
    rules: Rules,

    /// Cover every line in which the opponent has sown at most this often
    #[arg(long, value_name = "N")]
    replies: u32,

    /// Give up proving an entry after this many nodes
    #[arg(long, value_name = "N", default_value_t = 10_000_000_000)]
    solver_nodes: u64,

    /// Fill an entry that is not proven by a search of this many nodes
    #[arg(long, value_name = "N", default_value_t = 100_000_000)]
    search_nodes: u64,

    #[command(flatten)]
    solver: SolverArgs,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let effort = BookEffort {
            replies: self.replies,
            solver: self.solver.settings(),
            solver_nodes: self.solver_nodes,
            search_nodes: self.search_nodes,
        };
        write_book(self.rules, &effort, |line| answer(line))
    }
}
