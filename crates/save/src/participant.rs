//! Who sits in a seat of a match.

use mancala_rules::Level;
use serde::{Deserialize, Serialize};

use crate::{Opponent, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Participant {
    /// One of this device's players, whose name is looked up when it is shown.
    Player(PlayerId),
    /// A person who is not one of them: a friend who gave no name, or someone in a record.
    Guest(String),
    Computer(Level),
    /// A person online, by the name that they gave.
    Remote(String),
}

/// What chooses a side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this device.
    Person,
    Computer,
    Online,
}

impl Participant {
    pub const NAMELESS: Participant = Participant::Guest(String::new());

    pub fn player(&self) -> Option<PlayerId> {
        match *self {
            Participant::Player(id) => Some(id),
            _ => None,
        }
    }

    pub fn as_opponent(&self) -> Opponent {
        match *self {
            Participant::Player(_) | Participant::Guest(_) => Opponent::Friend,
            Participant::Computer(level) => Opponent::Computer(level),
            Participant::Remote(_) => Opponent::Online,
        }
    }

    pub fn seat(&self) -> Seat {
        match self.as_opponent() {
            Opponent::Friend => Seat::Person,
            Opponent::Computer(_) => Seat::Computer,
            Opponent::Online => Seat::Online,
        }
    }
}
