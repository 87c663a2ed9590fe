//! A game's id, which also says which page of the library holds it.

use serde::{Deserialize, Serialize};

/// Few enough that reading or writing a page takes a fraction of a frame.
const GAMES_A_PAGE: u32 = 50;

/// A game's place in the library. Later games have larger ones.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(try_from = "u32", into = "u32")]
pub struct GameId(u32);

impl GameId {
    /// Every page below an id is looked for, so a damaged id must not be vast.
    const MOST: u32 = 10_000_000;

    pub(crate) fn page(self) -> u32 {
        self.0 / GAMES_A_PAGE
    }

    pub(crate) fn first_on(page: u32) -> GameId {
        GameId(page * GAMES_A_PAGE)
    }

    pub(crate) fn next(self) -> GameId {
        GameId(self.0 + 1)
    }
}

impl TryFrom<u32> for GameId {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<GameId, Self::Error> {
        (number <= GameId::MOST).then_some(GameId(number)).ok_or("a game's id is too large")
    }
}

impl From<GameId> for u32 {
    fn from(id: GameId) -> u32 {
        id.0
    }
}
