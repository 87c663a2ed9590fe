//! One seat of a room.

use serde::{Deserialize, Serialize};
use serde_with::{DefaultOnError, serde_as};

use crate::wire::is_default;
use crate::{Name, Phrase};

#[serde_as]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    /// The id of the player's latest act that took effect.
    pub done: u32,
    /// A phrase that only a later version knows is read as none.
    #[serde_as(deserialize_as = "DefaultOnError")]
    #[serde(default)]
    pub said: Option<Remark>,
    pub wants_rematch: bool,
    /// Whether the player would stop this game and count. It is counted once both would.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wants_count: bool,
    /// Whether the player offers a draw. The other player's move declines it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wants_draw: bool,
    pub left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub phrase: Phrase,
    /// The id of the act that said it, which tells a repeated phrase from an old one.
    pub id: u32,
}

impl Player {
    pub(crate) fn named(name: Name) -> Player {
        Player { name, ..Player::default() }
    }
}
