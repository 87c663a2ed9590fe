//! Searches and reviews as one kind of work, which the app runs on a thread or in a Web Worker.
//!
//! ```
//! use mancala_rules::{Game, Level, Position, Rules};
//! use mancala_worker::{Answer, Question, Work};
//!
//! let game = Game::new(Position::start(Rules::default()));
//! let question = Question::Move { game: game.clone(), level: Level::EASY, seed: 7 };
//! let mut work = Work::begin(question);
//! let answer = std::iter::repeat_with(|| work.think()).flatten().next();
//! let Some(Answer::Move(best)) = answer else { panic!() };
//! assert!(game.position().play(best.pit).is_ok());
//! ```

#[cfg(feature = "export")]
mod export;
mod question;
mod work;

pub use question::{Answer, Question};
pub use work::Work;
