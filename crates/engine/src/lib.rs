//! Mancala's rules, notation and computer player. No window, clock, files or globals.
//!
//! ```
//! use mancala_engine::{Position, Rules};
//!
//! let rules: Rules = "kalah,seeds=3".parse()?;
//! let position = Position::start(rules).play("4".parse()?)?;
//! assert_eq!(position.to_string(), "3,3,3,0,4,4/3,3,3,3,3,3 1 0 S");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod computer;
pub mod solver;

mod board;
mod builder;
mod game;
mod notation;
mod place;
mod position;
mod rules;
mod situation;
mod sowing;

pub use board::Board;
pub use builder::PositionBuilder;
pub use game::Game;
pub use notation::NotationError;
pub use place::{Pit, Place, Side};
pub use position::{IllegalMove, Outcome, Position};
pub use rules::{HouseRule, Rules, RulesError};
pub use sowing::{CaptureKind, Step};
