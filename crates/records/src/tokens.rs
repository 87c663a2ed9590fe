//! The pieces that moves are written with, in every format.

use std::cmp::Ordering;

use mancala_rules::{Outcome, Side};

use crate::note::Mark;
use crate::text::*;

/// Within a tag's value.
pub const TAG_ESCAPES: [(char, char); 2] = [('"', '"'), ('\\', '\\')];
/// Within a comment of our own format. PGN has none.
pub const COMMENT_ESCAPES: [(char, char); 3] = [('}', '}'), ('\\', '\\'), ('n', '\n')];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// `;` parts moves.
    Own,
    /// `;` begins a comment, and a tag begins the next game.
    Pgn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// Digits before a full stop.
    Number(&'a str),
    Word(&'a str),
    /// By its number in PGN.
    Mark(u8),
    Comment(&'a str),
    Open,
    Close,
    /// A brace without its partner.
    Unmatched(char),
    /// `None` is `*`.
    Result(Option<Outcome>),
}

/// It ends before the next game.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    pub dialect: Dialect,
}

impl<'a> Tokens<'a> {
    pub fn peek(mut self) -> Option<Token<'a>> {
        self.next()
    }

    fn take_bytes(&mut self, count: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(count);
        taken
    }

    fn comment(&mut self) -> Token<'a> {
        let inside = &self.rest[1..];
        let (length, is_closed) = comment_length(inside, self.dialect);
        self.take_bytes(1 + length + usize::from(is_closed));
        if is_closed { Token::Comment(&inside[..length]) } else { Token::Unmatched('{') }
    }

    fn word(&mut self) -> Token<'a> {
        let first = self.rest.chars().next().map_or(0, char::len_utf8);
        let length = first + split_while(&self.rest[first..], is_in_word).0.len();
        let word = self.take_bytes(length);
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if is_digits(word) && self.rest.starts_with(['.', '…']) {
            Token::Number(word)
        } else if let Some(number) = word.strip_prefix('$').and_then(|it| it.parse().ok()) {
            Token::Mark(number)
        } else {
            result(word).map_or(Token::Word(word), Token::Result)
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let is_pgn = self.dialect == Dialect::Pgn;
        let is_gap = |c| is_margin(c) || matches!(c, ',' | '.' | '…') || c == ';' && !is_pgn;
        self.rest = self.rest.trim_start_matches(is_gap);
        let token = match self.rest.chars().next()? {
            '[' | 'M' | 'm' if is_pgn && begins_game(self.rest) => return None,
            '(' => Token::Open,
            ')' => Token::Close,
            '}' => Token::Unmatched('}'),
            '*' => Token::Result(None),
            '{' => return Some(self.comment()),
            ';' => {
                return Some(Token::Comment(&self.take_bytes(split_line(self.rest).0.len())[1..]));
            }
            '!' | '?' => {
                let sign =
                    self.take_bytes(split_while(self.rest, |c| c == '!' || c == '?').0.len());
                return Some(Mark::number_of(sign).map_or(Token::Word(sign), Token::Mark));
            }
            _ => return Some(self.word()),
        };
        self.take_bytes(1);
        Some(token)
    }
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || !(is_margin(c) || "(){}[;,.…!?$*".contains(c))
}

/// How long the comment is that `inside` begins with, and whether its brace closes it. One that is
/// left open stops before the next game, so as not to swallow it.
pub fn comment_length(inside: &str, dialect: Dialect) -> (usize, bool) {
    let (mut is_escaped, mut in_margin) = (false, false);
    for (at, c) in inside.char_indices() {
        if c == '}' && !is_escaped {
            return (at, true);
        }
        if in_margin && begins_game(&inside[at..]) {
            return (at, false);
        }
        is_escaped = c == '\\' && !is_escaped && dialect == Dialect::Own;
        in_margin = LINE_ENDS.contains(&c) || in_margin && is_margin(c);
    }
    (inside.len(), false)
}

/// Whether `text` begins with a tag or with our title.
pub fn begins_game(text: &str) -> bool {
    open_tag(text).is_some() || title(text).is_some()
}

/// The version in the title that `text` begins with, and what follows.
pub fn title(text: &str) -> Option<(u32, &str)> {
    let rest = strip_word(skip_margin(strip_word(text, "Mancala")?), "record")?;
    let (version, rest) = split_while(skip_margin(rest), |c| c.is_ascii_digit());
    Some((version.parse().ok()?, rest))
}

/// The name of the tag that `text` begins with, and what follows its first quotation mark.
pub fn open_tag(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = split_while(skip_margin(text.strip_prefix('[')?), is_in_tag_name);
    Some((name, skip_margin(rest).strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

pub fn is_in_tag_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

/// A result, or a score in its place. The inner `None` is `*`.
pub fn result(word: &str) -> Option<Option<Outcome>> {
    if word == "*" {
        return Some(None);
    }
    let halves = |points: &str| match points.trim_matches(is_blank) {
        "1/2" | "½" | "0.5" => Some(1),
        whole => whole.parse::<u8>().ok().map(|whole| 2 * u16::from(whole)),
    };
    let (south, north) = word.split_once(DASHES).or_else(|| word.split_once(':'))?;
    Some(match (halves(south)?, halves(north)?) {
        // Neither played.
        (0, 0) => None,
        (south, north) => Some(match south.cmp(&north) {
            Ordering::Greater => Outcome::Win(Side::South),
            Ordering::Less => Outcome::Win(Side::North),
            Ordering::Equal => Outcome::Draw,
        }),
    })
}

/// `1-0`, `0-1`, `1/2-1/2`, or `*` for none.
pub fn written_result(result: Option<Outcome>) -> &'static str {
    match result {
        Some(Outcome::Win(Side::South)) => "1-0",
        Some(Outcome::Win(Side::North)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}
