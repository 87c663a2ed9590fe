//! What the search makes of one move.

use mancala_rules::Pit;
use serde::{Deserialize, Serialize};

use crate::Value;

/// What one move is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    pub pit: Pit,
    /// The play that is expected, starting with `pit`.
    pub line: Vec<Pit>,
    /// The mover's final store minus the opponent's, if `pit` is played.
    pub value: Value,
}
