//! The checks that stand between a typed or edited board and a [`Position`].

use crate::{Board, Pit, Place, Position, Rules, Side};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error(
        "a position is South's pits, `/`, North's pits, the two stores and who moves, \
         as in `{example}`; got `{got}`"
    )]
    Shape { example: String, got: String },
    #[error("{side:?}'s row has {got} pits; {game} needs {width}")]
    RowLength { side: Side, got: usize, game: &'static str, width: usize },
    #[error("`{0}` is not a number of stones")]
    Count(String),
    #[error("a position holds at most {} stones", Position::MOST_STONES)]
    TooManyStones,
    #[error("{game} needs {needed} stones, and this position has {got}")]
    StoneTotal { game: &'static str, needed: u8, got: u8 },
    #[error("`t` marks a tuzdyk or kale, and {side:?}'s pit {pit} cannot be one here")]
    Claim { side: Side, pit: Pit },
    #[error("the player to move is `S`, `N` or `-`, not `{0}`")]
    Turn(String),
    #[error("`-` marks a finished game, but there are still stones in the pits")]
    Unswept,
    #[error("`{0}` is not a move; a move is a pit's number")]
    Move(String),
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
