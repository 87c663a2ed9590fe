//! What helps a player learn. Like the engine, it has no window, clock, files or globals.
//!
//! ```
//! use mancala_coach::Reason;
//! use mancala_rules::{Position, Rules};
//!
//! let start = Position::start(Rules::default());
//! assert_eq!(Reason::of(&start, &["3".parse()?]), Reason::ExtraTurn);
//! # Ok::<(), mancala_rules::NotationError>(())
//! ```

mod exercise;
mod guide;
mod puzzle;
mod reason;
mod review;
mod turn;

pub use exercise::{AttemptState, Exercise};
pub use guide::{Guide, Lesson, Topic};
pub use puzzle::{Goal, Puzzle};
pub use reason::Reason;
pub use review::{Fault, Finding, Review, Reviewer, Valuation, Valuer, Verdict};
pub use turn::{captured, earns_extra_turn};
