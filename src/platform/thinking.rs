//! Searches, reviews and valuations, away from the frame. Dropping one cancels it, and each answer
//! wakes the app.

use mancala_coach::{Review, Valuation};
use mancala_computer::Appraisal;
use mancala_rules::{Game, Level};
use mancala_worker::{Answer, Question};

use super::worker::Asked;

/// The search for one move.
pub struct Search(Asked);

impl Search {
    /// The computer's move. `None` if the game is over.
    pub fn begin(game: &Game, level: Level, seed: u64) -> Option<Search> {
        game.position().turn()?;
        Some(Search(Asked::new(Question::Move { game: game.clone(), level, seed })))
    }

    /// The move to show as a hint. `None` if the game is over.
    pub fn for_hint(game: &Game) -> Option<Search> {
        game.position().turn()?;
        Some(Search(Asked::new(Question::Hint(game.clone()))))
    }

    /// The hint, with a line that holds the mover's whole turn. `None` if the game is over.
    pub fn for_turn(game: &Game) -> Option<Search> {
        game.position().turn()?;
        Some(Search(Asked::new(Question::Turn(game.clone()))))
    }

    /// The move, once.
    pub fn take(&mut self) -> Option<Appraisal> {
        let Answer::Move(best) = self.0.take_answers().pop()? else { return None };
        Some(best)
    }
}

/// A review in the making.
pub struct Reviewing {
    asked: Asked,
    review: Review,
}

impl Reviewing {
    /// Judges what `review` has yet to settle.
    pub fn carry_on(review: Review) -> Reviewing {
        let question = Question::Review { game: review.game().clone(), settled: review.settled() };
        Reviewing { asked: Asked::new(question), review }
    }

    /// The review so far, if it has grown since the last call.
    pub fn take(&mut self) -> Option<Review> {
        let answers = self.asked.take_answers();
        for answer in &answers {
            let Answer::Findings(findings) = answer else { continue };
            findings.iter().for_each(|&finding| self.review.add(finding));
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
        let asked = Asked::new(Question::Values(game));
        Valuing { asked, valuation: Valuation::default() }
    }

    /// The valuation so far, if it has deepened since the last call.
    pub fn take(&mut self) -> Option<Valuation> {
        let answers = self.asked.take_answers();
        let has_deepened = !answers.is_empty();
        for answer in answers {
            let Answer::Values(appraisals) = answer else { continue };
            self.valuation.add(appraisals);
        }
        has_deepened.then(|| self.valuation.clone())
    }
}
