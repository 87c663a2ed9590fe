//! What the server says when it will not do something.

use std::fmt::Display;

use mancala_play::Refusal;
use serde::{Deserialize, Serialize};

use crate::Act;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    #[serde(rename = "code")]
    pub kind: FaultKind,
    /// In English, for whoever writes a client.
    pub message: String,
    /// The act that was refused, if one was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    /// The seconds until a limit allows another try.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    ClientTooOld,
    ClientTooNew,
    Malformed,
    TooLarge,
    /// The server does not know the rules, or cannot start from the position.
    BadGame,
    /// No room with that code or key has an empty seat.
    WrongCode,
    /// The token owns no seat, or its room has expired.
    Gone,
    /// The organiser has given the token's place in a tournament back, for another device to take.
    Vacated,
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
    /// The action is not for a watcher, or only for an organiser.
    NotYours,
    /// A tournament needs a name that nobody else in it has.
    BadName,
    /// The tournament is full, or is finished.
    Closed,
    /// A code from a later server.
    #[serde(other)]
    Unknown,
}

impl Fault {
    /// This fault as the refusal of `act`.
    pub fn refusing(self, act: &Act) -> Fault {
        Fault { id: Some(act.id), ..self }
    }
}

impl FaultKind {
    pub fn because(self, cause: impl Display) -> Fault {
        const LONGEST: usize = 300;
        let message = cause.to_string().chars().take(LONGEST).collect();
        Fault { kind: self, message, id: None, wait: None }
    }

    /// Whether the same request may well succeed on a later connection.
    pub fn is_passing(self) -> bool {
        matches!(self, FaultKind::TooManyMessages | FaultKind::Unavailable)
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Fault {
        let kind = match refusal {
            Refusal::OutOfTurn => FaultKind::OutOfTurn,
            Refusal::Illegal(_) => FaultKind::IllegalMove,
            _ => FaultKind::NotNow,
        };
        kind.because(refusal)
    }
}
