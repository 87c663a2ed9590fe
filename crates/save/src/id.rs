//! Ids, which are the same on every device.

use std::fmt;
use std::str::FromStr;

use mancala_play::is_default;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::{Builder, Uuid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MatchId(Uuid);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(Uuid);

/// One line of play of a match. It has several if two copies of it were played on differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LineId {
    pub of: MatchId,
    /// It holds only in this library.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) number: u32,
}

/// One game of a line, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId {
    pub line: LineId,
    pub index: usize,
}

impl MatchId {
    pub fn random() -> MatchId {
        MatchId(random())
    }

    /// For a match that came without an id. Stored ids depend on `contents` staying as it is.
    pub fn of(contents: &str) -> MatchId {
        MatchId(hashed(contents))
    }

    /// The first line that the library gives a match.
    pub fn first_line(self) -> LineId {
        LineId { of: self, number: 0 }
    }

    /// A number that is spread evenly over all ids.
    pub(crate) fn scatter(self) -> u8 {
        self.0.as_bytes()[0]
    }
}

impl PlayerId {
    pub(crate) fn random() -> PlayerId {
        PlayerId(random())
    }

    pub(crate) fn of(contents: &str) -> PlayerId {
        PlayerId(hashed(contents))
    }
}

/// From the system's source, never from a seed: two devices must not draw the same.
fn random() -> Uuid {
    Builder::from_random_bytes(rand::random()).into_uuid()
}

fn hashed(contents: &str) -> Uuid {
    let digest = Sha256::digest(contents);
    Builder::from_custom_bytes(std::array::from_fn(|index| digest[index])).into_uuid()
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MatchId {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<MatchId, uuid::Error> {
        text.parse().map(MatchId)
    }
}
