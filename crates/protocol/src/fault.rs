//! What the server says when it will not do something.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Fault {
    #[serde(rename = "code")]
    pub kind: FaultKind,
    /// In English, for whoever writes a client.
    pub message: String,
    /// The act that was refused, if one was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FaultKind {
    ClientTooOld,
    ClientTooNew,
    Malformed,
    TooLarge,
    /// The server does not know the rules, or cannot start from the position.
    BadGame,
    /// No room with that code has an empty seat.
    WrongCode,
    /// The token owns no seat, or its room has expired.
    Gone,
    /// A newer connection has taken over the seat.
    Replaced,
    TooManyCodes,
    TooManyRooms,
    TooManyMessages,
    /// The server cannot reach its database just now.
    Unavailable,
    OutOfTurn,
    WrongNumber,
    IllegalMove,
    /// The action makes no sense in the room as it stands.
    NotNow,
    /// A code from a later server.
    #[serde(other)]
    Unknown,
}

impl FaultKind {
    pub fn because(self, cause: impl Display) -> Fault {
        const LONGEST: usize = 300;
        Fault { kind: self, message: cause.to_string().chars().take(LONGEST).collect(), id: None }
    }

    /// Whether the same request may well succeed on a later connection.
    pub fn is_passing(self) -> bool {
        matches!(self, FaultKind::TooManyMessages | FaultKind::Unavailable)
    }
}
