//! What an organiser asks for, and why that may be refused.

use serde::{Deserialize, Serialize};

use crate::{BoardResult, EntrantId};

/// Rounds and boards count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Title(String),
    /// With its number, so that two taps start one round.
    StartRound(usize),
    SetVerdict {
        round: usize,
        board: usize,
        #[serde(flatten)]
        result: BoardResult,
    },
    Rename {
        entrant: EntrantId,
        name: String,
    },
    /// They miss the next round.
    SitOut(EntrantId),
    /// They forfeit a match in play, and play no more. One who is waiting is turned away.
    Remove(EntrantId),
    /// They play the next round, whether they were waiting, removed or sitting out.
    Admit(EntrantId),
    /// Frees a place for its owner to join again, from another device.
    Vacate(EntrantId),
    Finish,
    /// Takes back the act with this index in the logbook.
    Undo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("an entrant needs a name")]
    NoName,
    #[error("another entrant has that name")]
    NameTaken,
    #[error("the tournament has no room for more")]
    Full,
    #[error("the tournament is finished")]
    Finished,
    #[error("a board has no result yet")]
    RoundInPlay,
    #[error("a round needs two players")]
    TooFewPlayers,
    #[error("the players cannot be paired without two of them meeting again")]
    NoPairing,
    #[error("the verdict, the forfeit and the sets do not agree")]
    BadResult,
    #[error("a later act rests on that one")]
    RestedOn,
    #[error("there is no such round, board, entrant or act")]
    Unknown,
}
