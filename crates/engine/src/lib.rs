//! Mancala's rules, computer player and solver under one name. A program that needs only some of
//! them can depend on `mancala-rules`, `mancala-computer` or `mancala-solver` instead.

pub use mancala_rules::*;
pub use mancala_solver as solver;

/// The computer player, and the analysis behind hints and reviews.
pub mod computer {
    pub use mancala_computer::*;
    pub use mancala_training as training;
}
