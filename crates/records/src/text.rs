//! Text as it arrives: in some encoding, wrapped and quoted by mail.

use std::fmt;
use std::str::FromStr;

/// How a file's bytes stand for letters. It parses from a name such as `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding `{0}`; an encoding is named like `windows-1251` or `utf-16le`")]
pub struct UnknownEncoding(String);

impl Encoding {
    /// The text, and whether all of it made sense. A byte-order mark overrules the encoding.
    pub(crate) fn decode(self, bytes: &[u8]) -> (String, bool) {
        let (text, _, is_garbled) = self.0.decode(bytes);
        // No text has a zero in it, though UTF-8 allows one.
        let is_sound = !is_garbled && !text.contains('\0');
        (text.into_owned(), is_sound)
    }
}

impl Default for Encoding {
    fn default() -> Encoding {
        Encoding(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Encoding, UnknownEncoding> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Encoding).ok_or_else(|| UnknownEncoding(excerpt(name)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// A word processor curls quotation marks and lengthens hyphens.
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];
pub const DASHES: [char; 4] = ['-', '–', '—', '−'];

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || c == '\u{200b}'
}

/// What may stand before the first word of a line: a mail quotes with `>`.
pub fn is_margin(c: char) -> bool {
    c == '>' || is_blank(c)
}

pub fn skip_margin(text: &str) -> &str {
    text.trim_start_matches(is_margin)
}

/// Whether what follows `before` is first on its line.
pub fn ends_in_margin(before: &str) -> bool {
    let mut back = before.chars().rev();
    back.find(|&c| LINE_ENDS.contains(&c) || !is_margin(c)).is_none_or(is_margin)
}

/// The first line, and the rest from that line's end.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(LINE_ENDS).unwrap_or(text.len()))
}

/// Each line, whichever system ended it.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Whether the space between two words has more than one line end.
pub fn has_blank_line(gap: &str) -> bool {
    LINE_ENDS.iter().any(|&end| gap.matches(end).nth(1).is_some())
}

/// The longest start whose characters all pass, and the rest.
pub fn split_while(text: &str, passes: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !passes(c)).unwrap_or(text.len()))
}

/// What follows `prefix`, in either letter case.
pub fn strip_word<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The text's words with single spaces between them, less the marks that quote a mail.
pub fn one_line(text: &str) -> String {
    let (first, rest) = split_line(text);
    let lines = [first].into_iter().chain(rest.split(LINE_ENDS).map(skip_margin));
    let mut joined = String::new();
    for word in lines.flat_map(|line| line.split(is_blank)).filter(|word| !word.is_empty()) {
        if !joined.is_empty() {
            joined.push(' ');
        }
        joined.push_str(word);
    }
    joined
}

/// Undoes each pair's escape: a backslash and its first character stand for its second. Any other
/// backslash is itself.
pub fn unescaped(text: &str, escapes: &[(char, char)]) -> String {
    let (mut plain, mut letters) = (String::new(), text.chars().peekable());
    while let Some(letter) = letters.next() {
        let next = letters.peek().copied().filter(|_| letter == '\\');
        match escapes.iter().find(|&&(written, _)| Some(written) == next) {
            Some(&(_, meant)) => plain.extend(letters.next().map(|_| meant)),
            None => plain.push(letter),
        }
    }
    plain
}

pub fn escaped(text: &str, escapes: &[(char, char)]) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        match escapes.iter().find(|&&(_, meant)| meant == letter) {
            Some(&(written, _)) => safe.extend(['\\', written]),
            None => safe.push(letter),
        }
    }
    one_line(&safe)
}

/// The start of some bad input, to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let text = one_line(&text[..text.floor_char_boundary(1000)]);
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}
