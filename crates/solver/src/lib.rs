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
mod kernel;
mod knowledge;
mod machine;
mod moves;
mod plain;
mod rank;
mod search;
mod stage;
#[cfg(test)]
mod tests;
mod transposition_table;
mod watch;

use std::ops::{ControlFlow, RangeInclusive};

pub use checkpoint::CheckpointError;
pub use dispatch::Solver;
pub use watch::{Cause, Progress, Stopped, Watch, patiently, within};

/// What the computer needs besides. It may change in any release.
pub mod internal {
    pub use crate::kernel::{Kernel, PITS, Packed, Played};
    pub use crate::machine::{Vectors, prefetch};
}

use self::call::Call;
use self::cost_model::Trainer;
use self::growth::Limits;
use self::kernel::Kernel;
use self::knowledge::Knowledge;
use self::stage::Stage;
use mancala_rules::{Pit, Position, Side};

/// What a solver may use. Fill the fields that you do not care about from the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The most bytes that the tables may take. They start tiny and grow with the work done.
    pub memory: usize,
    pub threads: usize,
    /// Another seed gives another order of search, and the same values.
    pub seed: u64,
}

impl Settings {
    /// A solver that is offered more threads uses this many.
    pub const MOST_THREADS: usize = 256;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { memory: 1 << 30, threads: 1, seed: 0 }
    }
}

/// The solver for the games that the packed kernel sows.
struct PackedSolver {
    settings: Settings,
    known: Knowledge,
    limits: Limits,
    /// Made when a search first proves hard.
    trainer: Option<Trainer>,
    stage: Stage,
    /// Over the solver's life.
    nodes: u64,
}

impl PackedSolver {
    fn new(kernel: Kernel, settings: Settings) -> PackedSolver {
        let settings =
            Settings { threads: settings.threads.clamp(1, Settings::MOST_THREADS), ..settings };
        PackedSolver {
            settings,
            known: Knowledge::new(kernel),
            limits: Limits::new(settings),
            trainer: None,
            stage: Stage::default(),
            nodes: 0,
        }
    }

    fn move_values(
        &mut self,
        position: &Position,
        watch: impl Watch,
    ) -> Result<Vec<(Pit, i16)>, Stopped> {
        let side = position.turn().unwrap_or(Side::South);
        let mut call = Call::new(self, watch);
        let value = |(pit, next)| Ok((pit, call.value(&next, side, ANY)?));
        position.successors().map(value).collect()
    }

    fn value_within(
        &mut self,
        position: &Position,
        side: Side,
        window: RangeInclusive<i16>,
        watch: impl Watch,
    ) -> Result<i16, Stopped> {
        Call::new(self, watch).value(position, side, window)
    }
}

const ANY: RangeInclusive<i16> = i16::MIN..=i16::MAX;

fn stop_if(stop: bool) -> ControlFlow<()> {
    if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
