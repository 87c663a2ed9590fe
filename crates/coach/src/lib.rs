//! What helps a player learn. Like the engine, it has no window, clock, files or globals.
//!
//! ```
//! use mancala_coach::{Reason, Record};
//!
//! let record: Record = "Rules: kalah  Moves: 3 6 2".parse()?;
//! let game = &record.game;
//! assert_eq!(Reason::of(game.start(), game.moves()), Reason::ExtraTurn);
//! # Ok::<(), mancala_coach::RecordError>(())
//! ```

mod exercise;
mod guide;
mod puzzle;
mod reason;
mod record;
mod review;
mod turn;

pub use exercise::{AttemptState, Exercise};
pub use guide::{Guide, Lesson, Topic};
pub use puzzle::{Goal, Puzzle};
pub use reason::Reason;
pub use record::*;
pub use review::*;
