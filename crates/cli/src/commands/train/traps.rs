use mancala_rules::Rules;
use mancala_training::write_traps;

use super::solving::SolverArgs;
use crate::failure::{Failure, answer};

/// Print lines to add to an opening book: the second player's traps in lost positions
#[derive(clap::Args)]
pub struct Args {
    /// Kalah or Mangala, and its house rules
    rules: Rules,

    /// How many positions to look into
    #[arg(long, value_name = "N", default_value_t = 4000)]
    positions: u32,

    #[command(flatten)]
    solver: SolverArgs,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        write_traps(self.rules, self.positions as usize, self.solver.settings(), |line| {
            answer(line)
        })
    }
}
