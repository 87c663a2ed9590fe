//! The formats that we write.

use mancala_rules::Rules;

use crate::written::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordFormat {
    Own,
    /// Aualé's, for Oware.
    Ogn,
    /// PlayOK's, for Toguz Korgool.
    Pgn,
}

impl RecordFormat {
    /// The format in which other programs read this game, if any does.
    pub fn of_peers(rules: Rules) -> Option<RecordFormat> {
        match Notation::of(rules) {
            Notation::Pits => None,
            Notation::Landings => Some(RecordFormat::Pgn),
            Notation::Letters => Some(RecordFormat::Ogn),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            RecordFormat::Own => "txt",
            RecordFormat::Ogn => "ogn",
            RecordFormat::Pgn => "pgn",
        }
    }
}
