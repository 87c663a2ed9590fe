//! The computer player, and the analysis behind hints and reviews.
//!
//! Work is counted in nodes, never in time, so a seed repeats a game on any machine.
//!
//! ```
//! use mancala_computer::{Level, Thinker};
//! use mancala_rules::{Game, Position, Rules};
//!
//! let mut game = Game::new(Position::start(Rules::default()));
//! let thinker = Thinker::new(&game, Level::Medium, 7).expect("the game is not over");
//! game.play(thinker.finish().pit)?;
//! # Ok::<(), mancala_rules::IllegalMove>(())
//! ```

mod alpha_beta;
mod analyst;
mod kernels;
mod level;
mod mcts;
mod mtdf;
mod node;
mod strength;
mod thinker;
mod trail;
mod transposition_table;

// These are open to `mancala-training`, and may change in any release.
pub mod book;
pub mod deepening;
pub mod handicap;
pub mod inputs;
pub mod knowledge;
pub mod ladder;
pub mod network;
pub mod score;
pub mod search;
pub mod traps;

pub use analyst::{Analyst, Appraisal};
pub use level::{Level, UnknownLevel};
pub use score::Value;
pub use strength::{Strength, UnknownStrength};
pub use thinker::{Decision, Thinker};
