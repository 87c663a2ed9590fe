//! Matches that are played by message.

mod playing;
mod receiving;
mod sending;
mod state;

pub use self::receiving::{Arrival, News};
pub use self::state::{Correspondence, Pending};
