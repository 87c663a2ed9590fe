//! Mancala's rules and notation. No window, clock, files or globals.
//!
//! ```
//! use mancala_rules::{Position, Rules};
//!
//! let rules: Rules = "kalah,seeds=3".parse()?;
//! let position = Position::start(rules).play("4".parse()?)?;
//! assert_eq!(position.to_string(), "3,3,3,0,4,4/3,3,3,3,3,3 1 0 S");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod builder;
mod game;
mod hash;
mod notation;
mod place;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod serde_impls;
mod situation;
mod sowing;

pub use board::Board;
pub use builder::PositionBuilder;
pub use game::{Game, ReplayError};
pub use hash::{hash, key};
pub use notation::{NotationError, excerpt, is_space, write_moves};
pub use place::{Pit, Place, Side};
pub use position::{IllegalMove, Outcome, Position};
pub use rules::kalah::Capture;
pub use rules::{HouseRule, Leftovers, Rules, RulesError, Style};
pub use situation::Situation;
pub use sowing::{CaptureKind, Step};
