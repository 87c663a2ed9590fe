//! One seat of a room.

use mancala_play::Phrase;
use serde::{Deserialize, Serialize};

use crate::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    /// The id of the player's latest act that took effect.
    pub done: u32,
    pub said: Option<Remark>,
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
