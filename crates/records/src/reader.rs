//! The one reader: it finds each game in a text, whatever its format and whatever stands around it.

use std::ops::Range;
use std::str::FromStr;

use crate::landmarks::{Label, begins_untitled, title};
use crate::own::Draft;
use crate::pgn::{self, Found};
use crate::tags::tag;
use crate::text::{ends_in_margin, lines, skip_margin, split_while};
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
    /// A file that is neither text in this encoding nor a record in another, such as a picture, is
    /// [`RecordError::NotARecord`].
    pub fn new(bytes: &[u8], encoding: Encoding) -> Result<Reader, RecordError> {
        if bytes.len() > LARGEST_RECORD_FILE {
            return Err(RecordError::FileTooLarge);
        }
        let (text, is_sound) = encoding.decode(bytes);
        if !is_sound && !shows_a_record(&text) {
            return Err(RecordError::NotARecord);
        }
        Ok(Reader { is_garbled: !is_sound, ..Reader::of(text) })
    }

    fn of(text: String) -> Reader {
        Reader { text, is_garbled: false, last: 0..0, has_given: false }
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
        let (before, text) = self.text.split_at(place);
        game_at(before, text).ok_or(RecordError::NotARecord)?.game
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

/// Whether a record shows through garbled text. Its labels, tags and moves are ASCII, which every
/// encoding leaves legible, though perhaps among zeros.
fn shows_a_record(garbled: &str) -> bool {
    let text = garbled.replace(['\0', char::REPLACEMENT_CHARACTER], "");
    // Any long run of bytes has a bracket before a quotation mark somewhere, but no whole line.
    let is_heading = |line: &str| {
        let is_tag = |(name, _, after): (&str, _, &str)| name.len() > 2 && after.trim().is_empty();
        title(line).is_some() || begins_untitled(line) || tag(line).is_some_and(is_tag)
    };
    let is_text = !text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace());
    lines(&text).map(skip_margin).any(is_heading)
        || is_text && Reader::of(text).any(|game| game != Err(RecordError::NotARecord))
}

/// The game that `text` begins with, if it begins with one.
fn game_at<'a>(before: &'a str, text: &'a str) -> Option<Found<'a>> {
    if title(text).is_some() || begins_fields(before, text) {
        let (draft, rest) = Draft::find(text);
        return Some(Found { game: draft.read(before), is_sure: draft.is_surely_one(), rest });
    }
    (pgn::begins_with_tag(text) || begins_moves(before, text)).then(|| pgn::read(before, text))
}

/// Within a sentence, most labels are only words: `Here are the moves:`.
fn begins_fields(before: &str, text: &str) -> bool {
    let Some(Label { field: Some(field), .. }) = Label::at(text) else { return false };
    match field {
        Field::South | Field::North => true,
        Field::Rules if begins_untitled(text) => true,
        _ => field.is_in_version_1() && ends_in_margin(before),
    }
}

/// Moves without tags begin a line, or follow a colon or a result.
fn begins_moves(before: &str, text: &str) -> bool {
    const LEADS: [&str; 9] = [":", "}", "*", "1-0", "0-1", "1/2", "½", "0.5", "0,5"];
    text.starts_with("1.")
        && (ends_in_margin(before) || LEADS.iter().any(|it| before.trim_end().ends_with(it)))
}
