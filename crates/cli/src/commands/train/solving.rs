//! What the tasks that use the solver share.

use mancala_solver::{Settings, Stopped};

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct SolverArgs {
    /// The most memory for the solver's tables
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

impl SolverArgs {
    pub fn settings(&self) -> Settings {
        Settings { memory: (self.memory as usize).saturating_mul(1 << 20), ..Settings::default() }
    }
}

pub fn unsolved(stopped: Stopped) -> Failure {
    Failure::Unavailable(stopped.to_string())
}
