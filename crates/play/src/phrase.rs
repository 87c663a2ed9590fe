//! What players who are apart can say.

use serde::{Deserialize, Serialize};

/// All that one player can say to the other. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    BackSoon,
    GoodGame,
}

impl Phrase {
    pub const ALL: [Phrase; 6] = [
        Phrase::Hello,
        Phrase::GoodLuck,
        Phrase::NiceMove,
        Phrase::Oops,
        Phrase::BackSoon,
        Phrase::GoodGame,
    ];
}
