//! What the player has learnt.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Lessons and puzzles are known by ids that never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Progress {
    pub tutorial_offered: bool,
    pub lessons: BTreeSet<String>,
    pub puzzles: BTreeSet<String>,
}
