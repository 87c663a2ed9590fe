//! A turn that is sent by message. It holds the whole match, as a code that fits in a link.

mod code;
mod packed;

use mancala_play::{Match, Phrase};
use mancala_rules::Side;
use serde::{Deserialize, Serialize};

/// What one player sends to the other. It prints as the end of a link, from the `#` on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// Random, and the same for a match and all its rematches.
    pub key: u64,
    /// How many matches these two played before the first of `matches`.
    pub first_number: u16,
    /// The match, after any that the reader may not have seen the end of. They have the same rules,
    /// the same terms with no clock, and starts that are the same for both sides.
    pub matches: Vec<Match>,
    /// By [`Side::index`].
    pub names: [String; 2],
    pub from: Side,
    pub to: Recipient,
    pub said: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipient {
    Friend,
    /// The sender, who goes on elsewhere, and may still owe the friend this turn.
    OwnDevice {
        is_sent: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LetterError {
    #[error("the link is cut off or has been changed")]
    Damaged,
    #[error("the link is from a newer version")]
    Newer,
}
