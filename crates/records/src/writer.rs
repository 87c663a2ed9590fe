//! A scoresheet as text.

use std::fmt;

use crate::{RecordFormat, Scoresheet, own, pgn};

impl Scoresheet {
    /// `None` if the format is not for this game. Records that follow one another make a collection.
    pub fn write(&self, format: RecordFormat) -> Option<String> {
        match format {
            RecordFormat::Own => Some(self.to_string()),
            _ if RecordFormat::of_peers(self.game.rules()) != Some(format) => None,
            _ => Some(pgn::write(self, format)),
        }
    }
}

impl fmt::Display for Scoresheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        own::write(f, self)
    }
}
