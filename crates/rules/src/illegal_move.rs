//! Why a pit cannot be sown.

use crate::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("there is no pit {pit}; a row has {width}")]
    NoSuchPit { pit: Pit, width: usize },
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    #[error("the opponent has no stones, and pit {0} would give them none")]
    MustFeed(Pit),
}
