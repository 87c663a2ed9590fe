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
pub mod games;
mod hash;
mod illegal_move;
mod level;
mod notation;
mod place;
mod position;
mod rules;
mod rules_text;
#[cfg(feature = "serde")]
mod serde_impls;
mod situation;
mod sowing;
mod text;
mod validation;
mod variant;

pub use board::Board;
pub use builder::PositionBuilder;
pub use game::{Game, ReplayError};
pub use hash::{hash, key};
pub use illegal_move::IllegalMove;
pub use level::{Level, UnknownLevel};
pub use notation::write_moves;
pub use place::{Pit, Place, Side};
pub use position::{Outcome, Position};
pub use rules::{AnyVariant, Rules};
pub use rules_text::RulesError;
pub use situation::Situation;
pub use sowing::{CaptureKind, Step};
pub use text::{excerpt, is_space};
pub use validation::NotationError;
pub use variant::{HouseRule, Leftovers};
