//! Setting up a position by changing another.

use crate::validation::validate;
use crate::{Board, NotationError, Pit, Place, Position, Rules, Side};

/// A position that is being edited, and need not be legal until it is built.
///
/// ```
/// use mancala_rules::{Place, Position, Rules, Side};
///
/// let start = Position::start(Rules::default());
/// let odds = start.edit().stones(Place::Store(Side::North), 3).turn(Side::North).build()?;
/// assert_eq!(odds.to_string(), "4,4,4,4,4,4/4,4,4,4,4,4 0 3 N");
/// # Ok::<(), mancala_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct PositionBuilder {
    rules: Rules,
    board: Board,
    mover: Side,
}

impl Position {
    /// A builder that starts as this position. A finished game starts with South to move.
    pub fn edit(&self) -> PositionBuilder {
        let mover = self.turn().unwrap_or(Side::South);
        PositionBuilder { rules: self.rules(), board: *self.board(), mover }
    }
}

impl PositionBuilder {
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    /// Sets the pit of `row` that belongs to the other player, or that none does.
    pub fn claim(mut self, row: Side, pit: Option<Pit>) -> PositionBuilder {
        self.board.set_claim(row, pit);
        self
    }

    /// Sets how many stones lie in a pit or store.
    pub fn stones(mut self, place: Place, stones: u8) -> PositionBuilder {
        *self.board.stones_mut(place) = stones;
        self
    }

    /// The same stones under other rules. `None` if those have another number of pits.
    pub fn under(self, rules: Rules) -> Option<PositionBuilder> {
        let unclaimed = Side::BOTH.into_iter().fold(self, |it, row| it.claim(row, None));
        let kept = if rules.claims_pits() { self } else { unclaimed };
        (rules.start().width() == self.board.width()).then_some(PositionBuilder { rules, ..kept })
    }

    /// Sets the player to move.
    pub fn turn(self, mover: Side) -> PositionBuilder {
        PositionBuilder { mover, ..self }
    }

    /// Refuses what [`Position::parse`] would refuse. A position whose game is over is swept.
    pub fn build(self) -> Result<Position, NotationError> {
        let PositionBuilder { rules, board, mover } = self;
        validate(rules, &board)?;
        Ok(Position::settled(rules, board, mover))
    }
}
