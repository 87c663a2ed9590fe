//! Who takes part in a tournament.

use serde::{Deserialize, Serialize};

/// A place in the list of entrants, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(pub(crate) u8);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub name: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    /// Whether the next to enter under this name takes this place.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub vacant: bool,
}

impl EntrantId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}
