//! What a record has after our rules have ended its game. It cannot be played, so it is carried
//! along as text.

use mancala_rules::Position;

use crate::comment;
use crate::dialect::Dialect;
use crate::limits::MOST_MOVES;
use crate::mark::Mark;
use crate::tokens::{Token, Tokens};
use crate::written::{Notation, Written};

/// Our own format has no place for such moves, so they stand in a comment that begins like this.
const OPENING: &str = "[%played-on ";

/// Of two, the greater has more moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sequel {
    /// Without those of its variations.
    pub moves: usize,
    /// Its moves, marks, comments and brackets, as PGN has them.
    pub pieces: Vec<String>,
}

pub enum Fault<'a> {
    Unreadable(&'a str),
    Unmatched(char),
    TooLong,
}

impl Sequel {
    /// Reads the rest of a line of play that has reached `end`, up to its result or its `)`.
    pub fn read<'a>(&mut self, tokens: &mut Tokens<'a>, end: &Position) -> Result<(), Fault<'a>> {
        let notation = Notation::of(end.rules());
        let (mut depth, mut number) = (0usize, String::new());
        while let (before, Some(token)) = (*tokens, tokens.next()) {
            match token {
                Token::Close | Token::Result(_) if depth == 0 || tokens.is_at_next_game(token) => {
                    *tokens = before;
                    break;
                }
                Token::Number(digits) => {
                    let is_norths = tokens.rest.starts_with("..") || tokens.rest.starts_with('…');
                    number = format!("{digits}{} ", if is_norths { "..." } else { "." });
                }
                Token::Word(word) => {
                    let mut rest = word;
                    while !rest.is_empty() {
                        let read = Written::read(rest, notation, end.board().width());
                        let mut written;
                        (written, rest) = read.ok_or(match tokens.rest {
                            "" if depth > 0 => Fault::Unmatched('('),
                            _ => Fault::Unreadable(word),
                        })?;
                        if notation == Notation::Landings {
                            written.read_suffix(end, tokens);
                        }
                        self.push(std::mem::take(&mut number) + &written.text(notation))?;
                        self.moves += usize::from(depth == 0);
                    }
                }
                Token::Mark(number) => match (Mark::numbered(number), self.pieces.last_mut()) {
                    (Some(mark), Some(last)) if last.ends_with(char::is_alphanumeric) => {
                        last.push_str(&mark.to_string());
                    }
                    _ => self.push(format!("${number}"))?,
                },
                Token::Comment(it) => {
                    self.push(comment::written(&it.text(Dialect::Pgn), Dialect::Pgn))?;
                }
                Token::Open => {
                    depth += 1;
                    self.push("(".into())?;
                }
                Token::Close => {
                    depth -= 1;
                    self.push(")".into())?;
                }
                Token::Unmatched(bracket) => return Err(Fault::Unmatched(bracket)),
                Token::Result(_) => {}
            }
        }
        if depth == 0 { Ok(()) } else { Err(Fault::Unmatched('(')) }
    }

    /// `None` for an ordinary comment.
    pub fn in_comment(comment: &str, end: &Position) -> Option<Sequel> {
        let text = comment.strip_prefix(OPENING)?.strip_suffix(']')?;
        let (mut sequel, mut tokens) = (Sequel::default(), Tokens::new(text, Dialect::Pgn, ""));
        let begins_with_move = tokens.is_at_move();
        sequel.read(&mut tokens, end).ok()?;
        (begins_with_move && tokens.rest.is_empty()).then_some(sequel)
    }

    pub fn as_comment(&self) -> String {
        format!("{OPENING}{}]", self.pieces.join(" "))
    }

    fn push(&mut self, piece: String) -> Result<(), Fault<'static>> {
        self.pieces.push(piece);
        if self.pieces.len() > MOST_MOVES { Err(Fault::TooLong) } else { Ok(()) }
    }
}
