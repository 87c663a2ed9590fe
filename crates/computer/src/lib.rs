//! The computer player, and the analysis behind hints and reviews.
//!
//! Work is counted in nodes, never in time, so a seed repeats a game on any machine.
//!
//! ```
//! use mancala_computer::Thinker;
//! use mancala_rules::{Game, Level, Position, Rules};
//!
//! let mut game = Game::new(Position::start(Rules::default()));
//! let thinker = Thinker::at(&game, Level::MEDIUM, 7).expect("the game is not over");
//! game.play(thinker.finish().pit)?;
//! # Ok::<(), mancala_rules::IllegalMove>(())
//! ```

mod alpha_beta;
mod analyst;
mod appraisal;
pub mod book;
pub mod deepening;
mod easing;
mod finish;
mod frame;
pub mod handicap;
pub mod inputs;
mod kernels;
pub mod knowledge;
pub mod ladder;
mod mcts;
mod mtdf;
pub mod network;
mod node;
pub mod score;
pub mod search;
mod thinker;
mod trail;
mod transposition_table;
pub mod traps;
mod whole_turn;

pub use analyst::Analyst;
pub use appraisal::Appraisal;
pub use finish::Finish;
pub use score::Value;
pub use thinker::Thinker;
