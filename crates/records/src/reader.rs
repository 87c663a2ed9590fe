//! The one reader: it finds each game in a text, whatever its format and whatever stands around it.

use std::ops::Range;
use std::str::FromStr;

use mancala_rules::Rules;

use crate::fields::Label;
use crate::own::Draft;
use crate::pgn::{self, Found};
use crate::text::{ends_in_margin, skip_margin, split_while};
use crate::tokens::title;
use crate::{Encoding, Field, LARGEST_RECORD_FILE, RecordError, Scoresheet};

/// Gives each game of a file, or why it cannot be read. It gives at least one item, and a fault in
/// one game spoils no other.
pub struct Reader {
    text: String,
    is_garbled: bool,
    /// Where the last game stood.
    last: Range<usize>,
    has_given: bool,
}

impl Reader {
    pub fn new(bytes: &[u8], encoding: Encoding) -> Result<Reader, RecordError> {
        if bytes.len() > LARGEST_RECORD_FILE {
            return Err(RecordError::FileTooLarge);
        }
        let (text, is_sound) = encoding.decode(bytes);
        Ok(Reader { text, is_garbled: !is_sound, last: 0..0, has_given: false })
    }

    /// Whether the file is not in the encoding that it was read in, so that letters are lost.
    pub fn is_garbled(&self) -> bool {
        self.is_garbled
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.last.end as f32 / self.text.len().max(1) as f32
    }

    pub(crate) fn last_place(&self) -> usize {
        self.last.start
    }

    pub(crate) fn read_again(&self, place: usize) -> Result<Scoresheet, RecordError> {
        game_at("", &self.text[place..]).ok_or(RecordError::NotARecord)?.game
    }
}

impl Iterator for Reader {
    type Item = Result<Scoresheet, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut at, mut doubt) = (self.last.end, None);
        while at < self.text.len() {
            let (before, text) = self.text.split_at(at);
            let Some(found) = game_at(before, text) else {
                let word = split_while(text, char::is_alphanumeric).0;
                let rest = &text[text.ceil_char_boundary(word.len().max(1))..];
                let rest =
                    rest.trim_start_matches(|c: char| !c.is_ascii_alphanumeric() && c != '[');
                at = self.text.len() - rest.len();
                continue;
            };
            let end = self.text.len() - found.rest.len();
            if found.is_sure {
                (self.last, self.has_given) = (at..end, true);
                return Some(found.game);
            }
            doubt = doubt.or(found.game.err());
            at = end;
        }
        self.last = at..at;
        let is_first = !std::mem::replace(&mut self.has_given, true);
        is_first.then(|| Err(doubt.unwrap_or(RecordError::NotARecord)))
    }
}

impl FromStr for Scoresheet {
    type Err = RecordError;

    /// Reads the one game that the text holds.
    fn from_str(text: &str) -> Result<Scoresheet, RecordError> {
        let mut games = Reader::new(text.as_bytes(), Encoding::default())?;
        let first = games.next().ok_or(RecordError::NotARecord)?;
        match games.count() {
            0 => first,
            more => Err(RecordError::SeveralGames(1 + more)),
        }
    }
}

/// The game that `text` begins with, if it begins with one.
fn game_at<'a>(before: &str, text: &'a str) -> Option<Found<'a>> {
    if title(text).is_some() || begins_fields(before, text) {
        let (draft, rest) = Draft::find(text);
        return Some(Found { game: draft.read(), is_sure: draft.is_surely_one(), rest });
    }
    (pgn::begins_with_tag(text) || begins_moves(before, text)).then(|| pgn::read(text))
}

/// Within a sentence, most labels are only words: `Here are the moves:`.
fn begins_fields(before: &str, text: &str) -> bool {
    let Some(Label { field: Some(field), after, .. }) = Label::at(text) else { return false };
    let names_game =
        || split_while(skip_margin(after), char::is_alphabetic).0.parse::<Rules>().is_ok();
    match field {
        Field::South | Field::North => true,
        Field::Rules if names_game() => true,
        _ => field.is_in_version_1() && ends_in_margin(before),
    }
}

/// Moves without tags begin a line, or follow a colon or a result.
fn begins_moves(before: &str, text: &str) -> bool {
    const LEADS: [&str; 7] = [":", "}", "*", "1-0", "0-1", "1/2", "½"];
    text.starts_with("1.")
        && (ends_in_margin(before) || LEADS.iter().any(|it| before.trim_end().ends_with(it)))
}
