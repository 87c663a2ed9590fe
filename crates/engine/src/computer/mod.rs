//! The computer player, and the analysis behind hints and reviews.
//!
//! Work is counted in nodes, never in time, so a seed repeats a game on any machine.
//!
//! ```
//! use mancala_engine::computer::{Level, Thinker};
//! use mancala_engine::{Game, Position, Rules};
//!
//! let mut game = Game::new(Position::start(Rules::default()));
//! let thinker = Thinker::new(&game, Level::Medium, 7).expect("the game is not over");
//! game.play(thinker.finish().pit)?;
//! # Ok::<(), mancala_engine::IllegalMove>(())
//! ```

mod alpha_beta;
mod analyst;
mod appraisal;
mod book;
mod deepening;
mod expert;
mod handicap;
mod inputs;
mod knowledge;
mod level;
mod mcts;
mod mtdf;
mod network;
mod node;
mod packed;
mod score;
mod search;
mod thinker;
mod transposition_table;
mod traps;

#[doc(hidden)]
pub mod training;

pub use analyst::{Analyst, Appraisal};
pub use level::{Level, UnknownLevel};
pub use score::Value;
pub use thinker::{Decision, Thinker};
