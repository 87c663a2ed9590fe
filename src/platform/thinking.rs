//! Searches, reviews and valuations, away from the frame. Dropping one cancels it, and each answer
//! wakes the app.

use std::time::Duration;

use mancala_coach::{Review, Valuation};
use mancala_computer::Appraisal;
use mancala_rules::{Game, Level};
use mancala_worker::Question;

use super::worker::Asked;

/// The search for one move. After its `patience` it settles for the best move so far.
pub struct Search(Asked);

impl Search {
    /// The computer's move. `None` if the game is over.
    pub fn begin(game: &Game, level: Level, seed: u64, patience: Duration) -> Option<Search> {
        game.position().turn()?;
        Some(Search(Asked::new(Question::Move { game: game.clone(), level, seed }, patience)))
    }

    /// The move to show as a hint. `None` if the game is over.
    pub fn for_hint(game: &Game, patience: Duration) -> Option<Search> {
        game.position().turn()?;
        Some(Search(Asked::new(Question::Hint(game.clone()), patience)))
    }

    /// The move, once.
    pub fn take(&mut self) -> Option<Appraisal> {
        self.0.take_answers().pop()?.pop()
    }
}

/// A review in the making.
pub struct Reviewing {
    asked: Asked,
    review: Review,
}

impl Reviewing {
    pub fn begin(game: Game) -> Reviewing {
        let asked = Asked::new(Question::Review(game.clone()), Duration::MAX);
        Reviewing { asked, review: Review::new(game) }
    }

    /// The review so far, if it has grown since the last call.
    pub fn take(&mut self) -> Option<Review> {
        let answers = self.asked.take_answers();
        for answer in &answers {
            self.review.add(answer);
        }
        (!answers.is_empty()).then(|| self.review.clone())
    }
}

/// The values of the moves in a game's last position, as they deepen.
pub struct Valuing {
    asked: Asked,
    valuation: Valuation,
}

impl Valuing {
    pub fn begin(game: Game) -> Valuing {
        let asked = Asked::new(Question::Values(game), Duration::MAX);
        Valuing { asked, valuation: Valuation::default() }
    }

    /// The valuation so far, if it has deepened since the last call.
    pub fn take(&mut self) -> Option<Valuation> {
        let answers = self.asked.take_answers();
        let has_deepened = !answers.is_empty();
        for answer in answers {
            self.valuation.add(answer);
        }
        has_deepened.then(|| self.valuation.clone())
    }
}
