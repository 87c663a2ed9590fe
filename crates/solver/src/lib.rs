//! The exact solver. A *value* is the mover's final store minus the opponent's, under best play.
//!
//! ```
//! use mancala_solver::{Settings, Solver, patiently};
//! use mancala_rules::{Position, Rules};
//!
//! let rules: Rules = "kalah,seeds=3,empty-capture".parse()?;
//! let mut solver = Solver::new(rules, Settings::default());
//! assert_eq!(solver.value(&Position::start(rules), patiently)?, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod call;
mod checkpoint;
mod cost_model;
mod dispatch;
mod endgame;
mod growth;
mod knowledge;
mod machine;
mod moves;
mod packed;
mod plain;
mod rank;
mod search;
mod settings;
mod stage;
#[cfg(test)]
mod tests;
mod transposition_table;
mod watch;

pub use checkpoint::CheckpointError;
pub use dispatch::Solver;
pub use settings::Settings;
pub use watch::{Cause, Progress, Stopped, Watch, patiently, within};
