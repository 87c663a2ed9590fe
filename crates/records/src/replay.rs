//! Plays a record's moves, with its variations, comments and marks, into a tree.

use mancala_rules::{Outcome, Position};

use crate::text::{excerpt, is_margin, one_line, skip_margin, split_line, split_while, unescaped};
use crate::tokens::{COMMENT_ESCAPES, Dialect, Token, Tokens, written_result};
use crate::written::{CLAIM_MARKS, Effect, Notation, Written};
use crate::{Caveat, DEEPEST_VARIATION, Field, MoveFault, NodeId, RecordError, Scoresheet, Tree};

/// In one game, variations included.
const MOST_MOVES: usize = 500_000;
/// In one line, where each position must be compared with those before it.
const LONGEST_COMPARED: usize = 10_000;

pub struct Replay {
    pub tree: Tree,
    /// The line being read, and after the last token the main line.
    pub line: Line,
    /// The lines that it is a variation of.
    outer: Vec<Line>,
    /// The result that ends the moves, if one does.
    pub result: Option<Option<Outcome>>,
    notation: Notation,
    dialect: Dialect,
    /// The numbers may go on from a game that this one's start was taken from.
    first_number: Option<u32>,
    /// Whether the text may break off in the middle of a move.
    may_break_off: bool,
}

#[derive(Clone)]
pub struct Line {
    pub last: NodeId,
    /// How many moves lead to `last`.
    pub moves: usize,
    /// How many more are written, although our rules have ended the game.
    pub surplus: usize,
    /// A comment that waits for a variation's first move.
    preface: Option<Vec<String>>,
    /// Whether it is past the moves that it shares with another line, so that its own come first.
    leads: bool,
}

impl Replay {
    pub fn new(start: Position, dialect: Dialect, may_break_off: bool) -> Replay {
        Replay {
            tree: Tree::new(start),
            line: Line { last: Tree::ROOT, moves: 0, surplus: 0, preface: None, leads: true },
            outer: Vec::new(),
            result: None,
            notation: Notation::of(start.rules()),
            dialect,
            first_number: (start == Position::start(start.rules())).then_some(1),
            may_break_off,
        }
    }

    /// `is_whole` says whether the text had the last part that its format calls for.
    pub fn into_sheet(
        self,
        stated: Option<Outcome>,
        is_whole: bool,
    ) -> Result<Scoresheet, RecordError> {
        let at_end = self.result.flatten();
        if stated.zip(at_end).is_some_and(|(stated, at_end)| stated != at_end) {
            let [one, other] = [stated, at_end].map(|it| written_result(it).into());
            return Err(RecordError::Conflict { name: "Result".into(), one, other });
        }
        let (after, more) = (self.line.moves, self.line.surplus);
        let mut sheet = Scoresheet::with_tree(self.tree.game_to(self.line.last), self.tree);
        let on_board = sheet.result;
        sheet.result = stated.or(at_end).or(on_board);
        sheet.caveats.extend(match on_board {
            None => (!is_whole).then_some(Caveat::CutShort(after)),
            Some(_) if more > 0 => Some(Caveat::PlayedOn { after, more }),
            Some(_) => (sheet.result != on_board).then_some(Caveat::OtherResult),
        });
        Ok(sheet)
    }

    /// Reads up to the result, or else to the end.
    pub fn read(&mut self, tokens: &mut Tokens) -> Result<(), RecordError> {
        while let (before, Some(token)) = (tokens.rest, tokens.next()) {
            match token {
                Token::Number(digits) => self.number(digits, tokens)?,
                Token::Word(word) => self.word(word, tokens)?,
                Token::Mark(_) | Token::Comment(_) if self.line.surplus > 0 => {}
                Token::Mark(_) if self.is_before_first_move() => {}
                Token::Mark(number) => self.tree.note_mut(self.line.last).add_mark(number),
                Token::Comment(comment) => self.comment(comment),
                Token::Open => self.open()?,
                Token::Close => self.close()?,
                Token::Unmatched(bracket) => return Err(self.unmatched(bracket)),
                // A variation may say how it would end.
                Token::Result(_) if !self.outer.is_empty() => {}
                // Moves go on after it, so it is one of them, mistyped: `7-6`.
                Token::Result(_) if goes_on(*tokens) => {
                    let word = &before[..before.len() - tokens.rest.len()];
                    let word = word.trim_start_matches('.');
                    return Err(self.refusal(excerpt(word), MoveFault::Unreadable));
                }
                Token::Result(result) => {
                    self.result = Some(result);
                    break;
                }
            }
        }
        match self.outer.pop() {
            Some(outer) => Err(RecordError::Unmatched { after: outer.moves, bracket: '(' }),
            None => Ok(()),
        }
    }

    pub fn comment(&mut self, comment: &str) {
        let comment = match self.dialect {
            Dialect::Own => unescaped(&one_line(comment), &COMMENT_ESCAPES),
            Dialect::Pgn => one_line(comment),
        };
        match &mut self.line.preface {
            Some(preface) => preface.push(comment),
            None => self.tree.note_mut(self.line.last).add_comment(&comment),
        }
    }

    fn is_before_first_move(&self) -> bool {
        self.line.moves == 0 || self.line.preface.is_some()
    }

    fn open(&mut self) -> Result<(), RecordError> {
        if self.outer.len() == DEEPEST_VARIATION {
            return Err(RecordError::TooDeep);
        }
        let Line { mut last, mut moves, surplus, .. } = self.line;
        if surplus == 0 && !self.is_before_first_move() {
            (last, moves) = (self.tree.parent(last).unwrap_or(last), moves - 1);
        }
        let (surplus, preface) = (surplus.saturating_sub(1), Some(Vec::new()));
        let variation = Line { last, moves, surplus, preface, leads: false };
        self.outer.push(std::mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn close(&mut self) -> Result<(), RecordError> {
        let outer = self.outer.pop().ok_or_else(|| self.unmatched(')'))?;
        // Without a move, all that it says is about the move before it.
        let preface = std::mem::replace(&mut self.line, outer).preface.unwrap_or_default();
        preface.iter().for_each(|it| self.tree.note_mut(self.line.last).add_comment(it));
        Ok(())
    }

    fn unmatched(&self, bracket: char) -> RecordError {
        RecordError::Unmatched { after: self.line.moves, bracket }
    }

    fn number(&mut self, digits: &str, tokens: &mut Tokens) -> Result<(), RecordError> {
        let turn = self.tree.turn(self.line.last);
        let stated = digits.parse::<u32>().ok();
        let first = stated.and_then(|stated| stated.checked_sub(turn - 1));
        // Where North begins, some count pairs of moves from North's.
        let by_pairs = stated.and_then(|it| it.checked_sub(self.line.moves as u32 / 2));

        // The last move may be followed by a full stop.
        let is_last = tokens.peek().is_none();
        if is_last && (self.is_in_plain_pits() || first != self.first_number.or(Some(1))) {
            return self.word(digits, tokens);
        }
        self.first_number = self.first_number.or(first);
        let is_right =
            self.first_number.is_some() && [first, by_pairs].contains(&self.first_number);
        let (number, text) = (self.line.moves + 1, || excerpt(digits) + ".");
        match (self.notation, self.dialect) {
            (Notation::Pits, Dialect::Own) => Err(RecordError::NotAMove { number, text: text() }),
            // Programs do not agree on how to number extra turns.
            (Notation::Pits, Dialect::Pgn) => Ok(()),
            _ if is_right || self.is_past_the_end() => Ok(()),
            _ => {
                Err(RecordError::WrongMove { number, written: text(), fault: MoveFault::Numbering })
            }
        }
    }

    fn word(&mut self, word: &str, tokens: &mut Tokens) -> Result<(), RecordError> {
        let mut rest = word;
        while !rest.is_empty() {
            let (from, before) = (*self.tree.position(self.line.last), rest);
            let read = Written::read(rest, self.notation, from.board().width());
            let mut suffix = "";
            let played = read.ok_or(MoveFault::Unreadable).and_then(|(mut written, after)| {
                if self.notation == Notation::Landings {
                    suffix = read_suffix(&mut written, &from, tokens);
                }
                rest = after;
                self.play(written, &from)
            });
            match played {
                Ok(()) => self.check_size()?,
                Err(fault) if tokens.rest.is_empty() && self.is_fragment(word, fault) => break,
                Err(fault) => {
                    let text =
                        if read.is_some() { &before[..before.len() - rest.len()] } else { word };
                    return Err(self.refusal(excerpt(text) + &excerpt(suffix), fault));
                }
            }
        }
        // A store that the end of the text has cut in two.
        if self.may_break_off && is_half_a_store(tokens.rest) {
            tokens.rest = "";
        }
        Ok(())
    }

    fn play(&mut self, written: Written, from: &Position) -> Result<(), MoveFault> {
        if self.is_past_the_end() {
            self.line.surplus += 1;
            return Ok(());
        }
        if written.is_out_of_turn(from) {
            return Err(MoveFault::OutOfTurn);
        }
        let known = self.tree.moves_made();
        let node = self.tree.play(self.line.last, written.pit)?;
        written.check(from, self.tree.position(node).turn().is_none())?;
        if self.line.leads {
            self.tree.put_first(node);
        }
        self.line.leads |= self.tree.moves_made() > known;
        (self.line.last, self.line.moves) = (node, self.line.moves + 1);
        for comment in self.line.preface.take().unwrap_or_default() {
            self.tree.note_mut(node).add_comment(&comment);
        }
        Ok(())
    }

    /// Whether the text's last word is at fault only because the rest of it is missing.
    fn is_fragment(&self, word: &str, fault: MoveFault) -> bool {
        let is_number = !self.is_in_plain_pits()
            && self.tree.turn(self.line.last).to_string().starts_with(word);
        let is_begun = match self.dialect {
            Dialect::Own => Field::Score.to_string().starts_with(word),
            Dialect::Pgn => fault == MoveFault::Unreadable,
        };
        self.may_break_off && (is_number || is_begun)
    }

    /// Other programs play on where our rules end a game.
    fn is_past_the_end(&self) -> bool {
        self.dialect == Dialect::Pgn && self.tree.position(self.line.last).turn().is_none()
    }

    /// Whether these are moves as our own format writes most games: unnumbered digits.
    fn is_in_plain_pits(&self) -> bool {
        self.dialect == Dialect::Own && self.notation != Notation::Landings
    }

    fn check_size(&self) -> Result<(), RecordError> {
        let compares = self.tree.position(Tree::ROOT).rules().ends_on_repetition();
        if self.tree.moves_made() > MOST_MOVES {
            Err(RecordError::TooManyMoves(MOST_MOVES))
        } else if compares && self.line.moves > LONGEST_COMPARED {
            Err(RecordError::TooManyMoves(LONGEST_COMPARED))
        } else {
            Ok(())
        }
    }

    fn refusal(&self, text: String, fault: MoveFault) -> RecordError {
        let number = self.line.moves + self.line.surplus + 1;
        let is_plain = self.is_in_plain_pits() || self.notation == Notation::Pits;
        let fault = match (fault, self.notation) {
            (MoveFault::Unreadable, _) if is_plain => {
                return RecordError::NotAMove { number, text };
            }
            (MoveFault::Illegal(why), _) if is_plain => {
                return RecordError::IllegalMove { number, why };
            }
            (MoveFault::Unreadable, Notation::Letters) => MoveFault::NotLetters,
            _ => fault,
        };
        let written = format!("{} {text}", self.tree.number_after(self.line.last));
        RecordError::WrongMove { number, written, fault }
    }
}

fn goes_on(after_result: Tokens) -> bool {
    let is_digit_next = skip_margin(after_result.rest).starts_with(|c: char| c.is_ascii_digit());
    is_digit_next
        && after_result.peek().is_some_and(|next| match next {
            Token::Number(digits) => digits != "1",
            _ => !split_line(after_result.rest).0.trim().is_empty(),
        })
}

/// Takes the `(10)` and the `X` that follow a move, and returns them. After a space, digits in
/// brackets are a variation if they could be one and are not the store.
fn read_suffix<'a>(written: &mut Written, from: &Position, tokens: &mut Tokens<'a>) -> &'a str {
    let whole = tokens.rest;
    loop {
        let spaced = skip_margin(tokens.rest);
        if let Some(rest) = spaced.strip_prefix(CLAIM_MARKS) {
            (written.claims, tokens.rest) = (true, rest);
        } else if let Some((digits, rest)) = bracketed(spaced).filter(|_| written.store.is_none())
            && let Ok(store) = digits.parse()
            && (spaced.len() == tokens.rest.len()
                || Effect::of(from, written.pit).is_ok_and(|done| done.store == store)
                || !is_move(digits, from))
        {
            (written.store, tokens.rest) = (Some(store), rest);
        } else {
            return &whole[..whole.len() - tokens.rest.len()];
        }
    }
}

/// The digits in the brackets that `text` begins with, and what follows.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('(')?.trim_start_matches(is_margin);
    let (digits, rest) = split_while(inside, |c| c.is_ascii_digit());
    Some((digits, skip_margin(rest).strip_prefix(')')?))
}

fn is_move(digits: &str, from: &Position) -> bool {
    let read = Written::read(digits, Notation::Landings, from.board().width());
    read.is_some_and(|(written, _)| written.check(from, false).is_ok())
}

fn is_half_a_store(rest: &str) -> bool {
    rest.strip_prefix('(').is_some_and(|inside| inside.bytes().all(|it| it.is_ascii_digit()))
}
