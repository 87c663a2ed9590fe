//! Finding a record's `Label: value` pairs. Line ends mean nothing, because mail moves them.

use std::fmt;

use super::{RecordError, VERSION};

/// One labelled part of a record. It prints as its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    Rules,
    South,
    North,
    Start,
    Moves,
    Score,
}

impl Field {
    const LABELS: [(Field, &str); 6] = [
        (Field::Rules, "Rules"),
        (Field::South, "South"),
        (Field::North, "North"),
        (Field::Start, "Start"),
        (Field::Moves, "Moves"),
        (Field::Score, "Score"),
    ];

    fn labelled(label: &str) -> Option<Field> {
        let mut labels = Field::LABELS.into_iter();
        labels.find_map(|(field, known)| known.eq_ignore_ascii_case(label).then_some(field))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Field::LABELS[*self as usize].1)
    }
}

#[derive(Default)]
pub struct Fields<'a>([Option<&'a str>; Field::LABELS.len()]);

impl<'a> Fields<'a> {
    /// Reads the result of [`one_line`]. What comes before the first field or after the score is
    /// taken for the rest of a mail.
    pub fn find(text: &'a str) -> Result<Fields<'a>, RecordError> {
        let mut fields = Fields::default();
        let mut labels = labels(text).skip_while(|label| label.field.is_none());
        let mut next = labels.next();
        let first = next.as_ref().ok_or(RecordError::NotARecord)?;
        check_version(&text[..first.start])?;

        while let Some(label) = next {
            next = labels.next();
            let end = next.as_ref().map_or(text.len(), |next| next.start);
            let Some(field) = label.field else {
                if fields.get(Field::Score).is_some() {
                    continue;
                }
                let word = text[label.start..label.end].trim_end_matches([':', ' ']);
                return Err(RecordError::UnknownField(excerpt(word)));
            };
            let value = text[label.end..end].trim();
            if fields.0[field as usize].replace(value).is_some() {
                return Err(RecordError::Repeated(field));
            }
        }
        Ok(fields)
    }

    pub fn get(&self, field: Field) -> Option<&'a str> {
        self.0[field as usize]
    }

    pub fn require(&self, field: Field) -> Result<&'a str, RecordError> {
        self.get(field).ok_or(RecordError::Missing(field))
    }
}

/// A word and its colon.
struct Label {
    field: Option<Field>,
    start: usize,
    end: usize,
}

fn labels(text: &str) -> impl Iterator<Item = Label> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let (before, after) = text[from..].split_once(':')?;
        let spaced = before.trim_end();
        let lead = spaced.trim_end_matches(char::is_alphabetic);
        let label = Label {
            field: Field::labelled(&spaced[lead.len()..]),
            start: from + lead.len(),
            end: text.len() - after.len(),
        };
        from = match label.field {
            Some(Field::South | Field::North) => text.len() - after_quotation(after).len(),
            _ => label.end,
        };
        Some(label)
    })
}

/// What follows the quotation that `text` opens with, or all of it if there is none.
fn after_quotation(text: &str) -> &str {
    let mut rest = text.trim_start();
    // A doubled quotation mark closes one quotation and opens the next.
    while let Some((_, after)) = rest.strip_prefix('"').and_then(|open| open.split_once('"')) {
        rest = after;
    }
    rest
}

/// The title may be left out, but if it is there its version must be one that we know.
fn check_version(preamble: &str) -> Result<(), RecordError> {
    let preamble = preamble.to_ascii_lowercase();
    let title = preamble.rsplit_once("mancala record ");
    let version = title.and_then(|(_, after)| after.split(' ').next()?.parse().ok());
    match version {
        Some(version) if version > VERSION => Err(RecordError::NewerVersion(version)),
        _ => Ok(()),
    }
}

/// The text's words with single spaces between them, less the marks that quote a mail.
pub fn one_line(text: &str) -> String {
    let lines = text.split(['\n', '\r']);
    let unquoted = lines.map(|line| line.trim_start_matches(|c| c == '>' || is_blank(c)));
    unquoted.flat_map(words).collect::<Vec<_>>().join(" ")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// A name as a record writes it: in quotation marks if it could be taken for anything else.
pub fn quoted_if_needed(name: &str) -> String {
    let name = words(name).collect::<Vec<_>>().join(" ");
    if name.contains([':', '"']) { format!("\"{}\"", name.replace('"', "\"\"")) } else { name }
}

pub fn unquoted(name: &str) -> String {
    let inside = name.strip_prefix('"').and_then(|n| n.strip_suffix('"'));
    inside.map_or_else(|| name.into(), |inside| inside.replace("\"\"", "\""))
}

/// The start of some bad input, to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}
