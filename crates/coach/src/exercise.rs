//! A position with something to find. Lessons, tips and puzzles are all made of one.

use mancala_rules::{Game, Pit, Position, Rules, Side};

/// A position with South to move, and the play that solves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    position: Position,
    /// Each is a run of South's moves, all in one turn.
    answers: Vec<Vec<Pit>>,
    /// Whether a wrong start may be played out, so that the player sees what it comes to.
    whole_turn: bool,
}

/// How an attempt at an [`Exercise`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
    Open,
    Solved,
    Missed,
}

impl Exercise {
    /// `answers` are runs of moves such as `6 2`, with `|` between alternatives. `None` if one
    /// cannot be played.
    pub(crate) fn parse(position: Position, answers: &str) -> Option<Exercise> {
        let answer = |moves: &str| {
            Some(Game::parse(position, moves.split_whitespace()).ok()?.moves().to_vec())
        };
        Some(Exercise {
            position,
            answers: answers.split('|').map(answer).collect::<Option<_>>()?,
            whole_turn: false,
        })
    }

    /// Any one of these moves solves it. `None` if there is none, or one cannot be played.
    pub fn one_of(position: Position, pits: impl IntoIterator<Item = Pit>) -> Option<Exercise> {
        let answer = |pit| position.play(pit).ok().map(|_| vec![pit]);
        let answers: Vec<_> = pits.into_iter().map(answer).collect::<Option<_>>()?;
        (!answers.is_empty()).then_some(Exercise { position, answers, whole_turn: false })
    }

    pub(crate) fn judged_at_end_of_turn(self) -> Exercise {
        Exercise { whole_turn: true, ..self }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// One way to solve it.
    pub fn answer(&self) -> &[Pit] {
        &self.answers[0]
    }

    /// The stones that [`Exercise::answer`] adds to South's store.
    pub fn gain(&self) -> u8 {
        let play = |from: Position, &pit| from.play(pit).unwrap_or(from);
        let stored = |at: Position| at.board().store(Side::South);
        stored(self.answer().iter().fold(self.position, play)) - stored(self.position)
    }

    /// The move that carries `moves` on towards an answer, if they are the start of one.
    pub fn next_move(&self, moves: &[Pit]) -> Option<Pit> {
        let mut answers = self.answers.iter();
        answers.find_map(|answer| answer.strip_prefix(moves)?.first().copied())
    }

    /// Judges a game played from [`Exercise::position`].
    pub fn judge(&self, attempt: &Game) -> AttemptState {
        let moves = attempt.moves();
        let still_to_move = attempt.position().turn() == self.position.turn();
        if self.answers.iter().any(|answer| answer == moves) {
            AttemptState::Solved
        } else if self.next_move(moves).is_some() || (self.whole_turn && still_to_move) {
            AttemptState::Open
        } else {
            AttemptState::Missed
        }
    }
}

/// A position in notation, or the start if `text` is empty.
pub(crate) fn position(rules: Rules, text: &str) -> Option<Position> {
    match text {
        "" => Some(Position::start(rules)),
        _ => Position::parse(rules, text).ok(),
    }
}
