//! Generates the files in `crates/computer/data`, for `mancala-cli train`. The app does not link it.

pub mod contest;
mod fit;
mod learner;
pub mod levels;
mod opening;
mod plot;

pub use fit::{Round, fit_network, refit_network};
pub use opening::{BookEffort, write_book};
pub use plot::write_traps;
