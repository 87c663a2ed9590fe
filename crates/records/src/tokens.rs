//! The pieces that moves are written with, in every format.

use crate::comment::{Comment, braced_length, lines_length};
use crate::dialect::Dialect;
use crate::landmarks::{begins_game, begins_untitled};
use crate::mark::Mark;
use crate::result::Verdict;
use crate::signs::split_sign;
use crate::text::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// Digits before a full stop.
    Number(&'a str),
    Word(&'a str),
    /// By its number in PGN.
    Mark(u8),
    Comment(Comment<'a>),
    Open,
    Close,
    /// A brace without its partner.
    Unmatched(char),
    Result(Verdict),
}

/// It ends before the next game.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    dialect: Dialect,
    /// Its last line begins as the latest one did that began outside a comment.
    lead: &'a str,
}

impl<'a> Tokens<'a> {
    /// `lead` is what stands before `text`.
    pub fn new(text: &'a str, dialect: Dialect, lead: &'a str) -> Tokens<'a> {
        Tokens { rest: text, dialect, lead }
    }

    /// Whether a move is next, with or without its number.
    pub fn is_at_move(mut self) -> bool {
        let first = self.next();
        let word = if matches!(first, Some(Token::Number(_))) { self.next() } else { first };
        matches!(word, Some(Token::Word(_)))
    }

    /// Whether the `latest` token is a result that another game's first move follows.
    pub fn is_at_next_game(self, latest: Token) -> bool {
        matches!(latest, Token::Result(_)) && self.peek() == Some(Token::Number("1"))
    }

    /// Passes over the characters that are a gap, and returns them.
    pub fn skip_gap(&mut self, is_gap: impl Fn(char) -> bool) -> &'a str {
        let gap = self.take_bytes(split_while(self.rest, is_gap).0.len());
        if gap.contains(LINE_ENDS) {
            self.lead = gap;
        }
        gap
    }

    pub fn peek(mut self) -> Option<Token<'a>> {
        self.next()
    }

    fn take_bytes(&mut self, count: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(count);
        taken
    }

    fn comment(&mut self) -> Token<'a> {
        let (length, is_closed) = braced_length(&self.rest[1..], self.dialect);
        let inside = &self.take_bytes(1 + length + usize::from(is_closed))[1..1 + length];
        let comment = Comment::Braced { inside, lead: self.lead };
        if is_closed { Token::Comment(comment) } else { Token::Unmatched('{') }
    }

    fn word(&mut self) -> Token<'a> {
        if let Some((verdict, rest)) = Verdict::in_points(self.rest)
            && !rest.starts_with(is_in_word)
        {
            self.rest = rest;
            return Token::Result(verdict);
        }
        let first = self.rest.chars().next().map_or(0, char::len_utf8);
        let word = &self.rest[..first + split_while(&self.rest[first..], is_in_word).0.len()];
        let word = match split_sign(word) {
            Some(("", number)) => {
                self.take_bytes(word.len());
                return Token::Mark(number);
            }
            Some((before, _)) => self.take_bytes(before.len()),
            None => self.take_bytes(word.len()),
        };
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if is_digits(word) && self.rest.starts_with(['.', '…']) {
            Token::Number(word)
        } else if let Some(number) = word.strip_prefix('$').and_then(|it| it.parse().ok()) {
            Token::Mark(number)
        } else {
            Verdict::in_numbers(word).map_or(Token::Word(word), Token::Result)
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let is_pgn = self.dialect == Dialect::Pgn;
        let is_gap = |c| is_margin(c) || matches!(c, ',' | '.' | '…') || c == ';' && !is_pgn;
        self.skip_gap(is_gap);
        let token = match self.rest.chars().next()? {
            '[' | 'M' | 'm' if is_pgn && begins_game(self.rest) => return None,
            'R' | 'r' if is_pgn && begins_untitled(self.rest) => return None,
            '(' => Token::Open,
            ')' => Token::Close,
            '}' => Token::Unmatched('}'),
            '*' => Token::Result(Verdict::default()),
            '{' => return Some(self.comment()),
            ';' => {
                let lines = self.take_bytes(lines_length(self.rest));
                return Some(Token::Comment(Comment::Lines(lines)));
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
