//! Generates the files in `crates/computer/data`, for `mancala-cli train`. The app does not link it.

mod fit;
mod learner;
mod opening;
mod plot;

// These are open to `mancala-cli`, and may change in any release.
pub mod contest;
pub mod levels;

pub use fit::{Round, fit_network, refit_network};
pub use opening::{BookEffort, write_book};
pub use plot::write_traps;
