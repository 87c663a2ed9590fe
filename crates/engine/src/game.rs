//! A game is its start and its moves. Everything else is derived from those.

use crate::{IllegalMove, Pit, Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Pit>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game {
            moves: Vec::new(),
            positions: vec![start],
        }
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
        self.positions.push(self.position().play(pit)?);
        self.moves.push(pit);
        Ok(())
    }

    /// Takes back all but the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(self.moves.len() + 1);
    }
}
