//! A game is its start and its moves. Everything else is derived from those.

use std::collections::HashMap;

use crate::{IllegalMove, Pit, Position, Rules, Side, Step, excerpt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Pit>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

/// The first move of a list that cannot be played. Its `number` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("move {number}: `{text}` is not a move; a move is a pit's number")]
    NotAMove { number: usize, text: String },
    #[error("move {number}: {why}")]
    Illegal { number: usize, why: IllegalMove },
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game { moves: Vec::new(), positions: vec![start] }
    }

    /// The game after `moves`.
    pub fn replay(
        start: Position,
        moves: impl IntoIterator<Item = Pit>,
    ) -> Result<Game, ReplayError> {
        let mut game = Game::new(start);
        for pit in moves {
            game.play_numbered(pit)?;
        }
        Ok(game)
    }

    /// The game after `moves`, each of which is a pit's number as text.
    pub fn parse(
        start: Position,
        moves: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Game, ReplayError> {
        let mut game = Game::new(start);
        for (number, text) in (1..).zip(moves) {
            let text = text.as_ref();
            let pit =
                text.parse().map_err(|_| ReplayError::NotAMove { number, text: excerpt(text) })?;
            game.play_numbered(pit)?;
        }
        Ok(game)
    }

    fn play_numbered(&mut self, pit: Pit) -> Result<(), ReplayError> {
        let number = self.moves.len() + 1;
        self.play(pit).map_err(|why| ReplayError::Illegal { number, why })
    }

    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// The start, then the position after each move: move `n` is played from position `n`.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn play(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        let next = self.position().play(pit)?;
        self.positions.push(if repeats(&self.positions, &next) {
            next.stopped(|_| {})
        } else {
            next
        });
        self.moves.push(pit);
        Ok(())
    }

    /// What happened, in order, in move `index` (counted from 0). Empty past the last move.
    pub fn steps(&self, index: usize) -> Vec<Step> {
        let Some(&pit) = self.moves.get(index) else {
            return Vec::new();
        };
        let from = &self.positions[index];
        let mut steps = from.steps(pit).unwrap_or_default();
        if let Ok(repeated) = from.play(pit)
            && repeated != self.positions[index + 1]
        {
            steps.push(Step::Repetition);
            repeated.stopped(|step| steps.push(step));
        }
        steps
    }

    /// Whether some position has stood three times since a stone was last stored. No rule ends such
    /// a game, so its players may agree to have it [`counted`](Game::counted).
    pub fn is_circling(&self) -> bool {
        let stores = |position: &Position| Side::BOTH.map(|side| position.board().store(side));
        let now = stores(self.position());
        let mut since = self.positions.iter().rev().take_while(|earlier| stores(earlier) == now);
        let mut times = HashMap::<&Position, u8>::new();
        self.position().turn().is_some()
            && since.any(|position| {
                let times = times.entry(position).or_default();
                *times += 1;
                *times == 3
            })
    }

    /// The game ended where it stands, with each player taking their own row.
    pub fn counted(&self) -> Game {
        let mut counted = self.clone();
        counted.positions[self.moves.len()] = self.position().stopped(|_| {});
        counted
    }

    /// Whether it was [`counted`](Game::counted), which its moves do not show.
    pub fn is_counted(&self) -> bool {
        let Some(&last) = self.moves.last() else { return false };
        let earlier = &self.positions[..self.moves.len()];
        let goes_on = |played: Position| played.turn().is_some() && !repeats(earlier, &played);
        self.position().turn().is_none() && earlier[earlier.len() - 1].play(last).is_ok_and(goes_on)
    }

    /// The number of ways that the game can go on for exactly `depth` sowings.
    pub fn perft(&self, depth: u32) -> u64 {
        self.clone().count_lines(depth)
    }

    fn count_lines(&mut self, depth: u32) -> u64 {
        let (moves, played) = (self.position().moves(), self.moves.len());
        match depth {
            0 => 1,
            1 => moves.count() as u64,
            _ => {
                let lines = moves.map(|pit| {
                    let lines = self.play(pit).map_or(0, |()| self.count_lines(depth - 1));
                    self.truncate(played);
                    lines
                });
                lines.sum()
            }
        }
    }

    /// Takes back all but the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(self.moves.len() + 1);
    }
}

/// Whether `next` ends the game by coming again.
fn repeats(earlier: &[Position], next: &Position) -> bool {
    next.rules().ends_on_repetition() && earlier.contains(next)
}
