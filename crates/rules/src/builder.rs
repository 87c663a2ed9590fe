//! Setting up a position by changing another.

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

/// Checks that `rules` allow these stones, and allow them where they lie.
pub(crate) fn validate(rules: Rules, board: &Board) -> Result<(), NotationError> {
    let (game, width) = (rules.name(), board.width());
    for side in Side::BOTH {
        let is_used = |&pit: &Pit| board[Place::Pit(side, pit)] > 0;
        if let Some(pit) = (width..Pit::MOST).map(Pit::from_index).rfind(is_used) {
            return Err(NotationError::RowLength { side, got: pit.index() + 1, game, width });
        }
        let mut unclaimed = *board;
        unclaimed.set_claim(side, None);
        let is_barred = |pit: &Pit| is_used(pit) || !rules.may_claim(&unclaimed, side, *pit);
        if let Some(pit) = board.claimed(side).filter(is_barred) {
            return Err(NotationError::Claim { side, pit });
        }
    }
    let got = (board.places())
        .try_fold(0, |total: u8, place| total.checked_add(board[place]))
        .filter(|&total| total <= Position::MOST_STONES)
        .ok_or(NotationError::TooManyStones)?;
    match rules.required_stones() {
        Some(needed) if needed != got => Err(NotationError::StoneTotal { game, needed, got }),
        _ => Ok(()),
    }
}
