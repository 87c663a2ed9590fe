//! What one player has asked of the other, and awaits an answer to.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Requests {
    /// By [`Side::index`].
    pub offers: [Offers; 2],
    pub take_back: Option<TakeBack>,
}

/// Each takes effect once both players offer it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offers {
    /// To stop a game whose stones circle, and count them. It lapses when they stop circling.
    pub count: bool,
    /// The other player's move declines it.
    pub draw: bool,
    pub play_again: bool,
}

/// A request to take a move back. It lapses with the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeBack {
    pub by: Side,
    pub declined: bool,
    /// The milliseconds that the other player had when they were asked, and get back by answering.
    pub time_when_asked: Option<u32>,
}

impl Requests {
    pub fn of(&self, side: Side) -> Offers {
        self.offers[side.index()]
    }

    pub(crate) fn of_mut(&mut self, side: Side) -> &mut Offers {
        &mut self.offers[side.index()]
    }
}
