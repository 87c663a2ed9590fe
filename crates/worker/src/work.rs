//! Answering one question, a slice at a time.

use mancala_coach::{Reviewer, Valuer};
use mancala_computer::Thinker;

use crate::{Answer, Question};

/// The work on one question. To cancel it, drop it.
pub struct Work(State);

enum State {
    Searching(Box<Thinker>),
    Reviewing(Box<Reviewer>),
    Valuing(Box<Valuer>),
    Done,
}

impl Work {
    /// A question about the next move of a finished game gets no answer.
    pub fn begin(question: Question) -> Work {
        let search =
            |thinker: Option<Thinker>| thinker.map(Box::new).map_or(State::Done, State::Searching);
        Work(match question {
            Question::Move { game, level, seed } => search(Thinker::at(&game, level, seed)),
            Question::Hint(game) => search(Thinker::for_hint(&game)),
            Question::Turn(game) => search(Thinker::for_hint(&game).map(Thinker::with_whole_turn)),
            Question::Review { game, settled } => {
                State::Reviewing(Reviewer::after(game, settled).into())
            }
            Question::Values(game) => State::Valuing(Valuer::new(game).into()),
        })
    }

    /// Works for a millisecond or two, and gives an answer if that brought one. No clock is read,
    /// so every device gives the same answers.
    pub fn think(&mut self) -> Option<Answer> {
        match &mut self.0 {
            State::Searching(thinker) => {
                let best = thinker.think()?;
                self.0 = State::Done;
                Some(Answer::Move(best))
            }
            State::Reviewing(reviewer) => {
                let findings = reviewer.think();
                (!findings.is_empty()).then_some(Answer::Findings(findings))
            }
            State::Valuing(valuer) => Some(Answer::Values(valuer.think()?.appraisals().to_vec())),
            State::Done => None,
        }
    }

    /// Whether it has given its last answer.
    pub fn is_done(&self) -> bool {
        match &self.0 {
            State::Searching(_) => false,
            State::Reviewing(reviewer) => reviewer.review().is_complete(),
            State::Valuing(valuer) => valuer.is_done(),
            State::Done => true,
        }
    }
}
