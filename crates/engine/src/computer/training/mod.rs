//! Generates the files in `data/`, for `mancala-cli train`. Not part of the stable interface.

mod fit;
mod learner;
mod opening;
mod plot;
mod self_play;

pub use fit::{Round, fit_network};
pub use opening::{BookEffort, write_book};
pub use plot::write_traps;
