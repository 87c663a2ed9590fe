//! Plays a record's moves, with its variations, comments and marks, into a tree.

use mancala_rules::Position;

use crate::comment::Comment;
use crate::dialect::Dialect;
use crate::limits::MOST_MOVES;
use crate::result::Verdict;
use crate::sequel::{Fault, Sequel};
use crate::text::{excerpt, has_blank_line, is_margin, skip_margin, split_line};
use crate::tokens::{Token, Tokens};
use crate::written::{Notation, Written};
use crate::{Caveat, DEEPEST_VARIATION, Field, MoveFault, NodeId, RecordError, Scoresheet, Tree};

/// In one line, where each position must be compared with those before it.
const LONGEST_COMPARED: usize = 10_000;

pub struct Replay {
    pub tree: Tree,
    /// The line being read, and after the last token the main line.
    pub line: Line,
    /// The lines that it is a variation of.
    outer: Vec<Line>,
    /// The result that ends the moves, if one does.
    pub result: Option<Verdict>,
    /// How many moves come before the first comment that seems to have lost its `}`.
    pub open_comment: Option<usize>,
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
    /// A comment that waits for a variation's first move.
    preface: Option<Vec<String>>,
    /// Whether it is past the moves that it shares with another line, so that its own come first.
    leads: bool,
}

impl Replay {
    pub fn new(start: Position, dialect: Dialect, may_break_off: bool) -> Replay {
        Replay {
            tree: Tree::new(start),
            line: Line { last: Tree::ROOT, moves: 0, preface: None, leads: true },
            outer: Vec::new(),
            result: None,
            open_comment: None,
            notation: Notation::of(start.rules()),
            dialect,
            first_number: (start == Position::start(start.rules())).then_some(1),
            may_break_off,
        }
    }

    /// `is_whole` says whether the text had the last part that its format calls for.
    pub fn into_sheet(self, stated: Verdict, is_whole: bool) -> Result<Scoresheet, RecordError> {
        let verdict = stated.and(self.result.unwrap_or_default())?;
        let mut sheet = Scoresheet::with_tree(self.tree.game_to(self.line.last), self.tree);
        let (after, on_board) = (self.line.moves, sheet.result);
        let more = sheet.sequel().map(|sequel| sequel.moves);
        let shown = on_board.filter(|_| more.is_none()).map(|_| sheet.stores());
        sheet.result = verdict.outcome.or(on_board);
        sheet.stated_score = verdict.score.filter(|&score| Some(score) != shown);
        sheet.caveats.extend(self.open_comment.map(Caveat::OpenComment));
        sheet.caveats.extend(match (on_board, more) {
            (None, _) => (!is_whole).then_some(Caveat::CutShort(after)),
            (_, Some(more)) => Some(Caveat::PlayedOn { after, more }),
            _ => (sheet.result != on_board).then_some(Caveat::OtherResult),
        });
        Ok(sheet)
    }

    /// Reads up to the result, or else to the end.
    pub fn read(&mut self, tokens: &mut Tokens) -> Result<(), RecordError> {
        while let (before, Some(token)) = (*tokens, tokens.next()) {
            match token {
                _ if self.is_past_the_end() && before.is_at_move() => {
                    *tokens = before;
                    self.play_on(tokens)?;
                }
                Token::Number(digits) => self.number(digits, tokens)?,
                Token::Word(word) => {
                    // The game may end among letters that run together.
                    let unplayed = self.word(word, tokens)?.len();
                    tokens.rest = &before.rest[before.rest.len() - tokens.rest.len() - unplayed..];
                }
                Token::Mark(_) if self.is_before_first_move() => {}
                Token::Mark(number) => self.tree.note_mut(self.line.last).add_mark(number),
                Token::Comment(comment) => self.comment(comment),
                Token::Open => match bracketed_mark(tokens) {
                    Some(_) if self.is_before_first_move() => {}
                    Some(number) => self.tree.note_mut(self.line.last).add_mark(number),
                    None => self.open()?,
                },
                Token::Close => self.close()?,
                Token::Unmatched(bracket) => return Err(self.unmatched(bracket)),
                // A variation may say how it would end, but the next game begins in none.
                Token::Result(_) if !self.outer.is_empty() && !tokens.is_at_next_game(token) => {}
                // Moves go on after it, so it is one of them, mistyped: `7-6`.
                Token::Result(_) if goes_on(*tokens) => {
                    let word = &before.rest[..before.rest.len() - tokens.rest.len()];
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

    /// Takes the comments just after the result, where PlayOK says that a clock ran out.
    pub fn read_closing_comments(&mut self, tokens: &mut Tokens) {
        let mut ahead = *tokens;
        while !has_blank_line(ahead.skip_gap(is_margin))
            && ahead.rest.starts_with(['{', ';'])
            && let Some(Token::Comment(comment)) = ahead.next()
        {
            self.comment(comment);
            *tokens = ahead;
        }
    }

    pub fn comment(&mut self, comment: Comment) {
        if comment.before_inner_brace().is_some_and(|text| self.has_move(text)) {
            self.open_comment.get_or_insert(self.line.moves);
        }
        let (text, last) = (comment.text(self.dialect), self.line.last);
        let end = Some(self.tree.position(last)).filter(|it| it.turn().is_none());
        match (&mut self.line.preface, end.and_then(|end| Sequel::in_comment(&text, end))) {
            (Some(preface), _) => preface.push(text),
            (None, Some(sequel)) => self.tree.note_mut(last).add_sequel(sequel),
            (None, None) => self.tree.note_mut(last).add_comment(&text),
        }
    }

    /// Whether any word of `text` has the shape of a move.
    fn has_move(&self, text: &str) -> bool {
        let width = self.tree.position(Tree::ROOT).board().width();
        let is_move = |word| matches!(Written::read(word, self.notation, width), Some((_, "")));
        Tokens::new(text, Dialect::Own, "").any(|it| matches!(it, Token::Word(it) if is_move(it)))
    }

    fn play_on(&mut self, tokens: &mut Tokens) -> Result<(), RecordError> {
        let mut sequel = Sequel::default();
        let read = sequel.read(tokens, self.tree.position(self.line.last));
        let after = self.line.moves + sequel.moves;
        match read {
            Ok(()) => {}
            Err(Fault::Unreadable(_)) if self.may_break_off && tokens.rest.is_empty() => {}
            Err(Fault::Unreadable(word)) => {
                return Err(self.refusal_of(after + 1, excerpt(word), MoveFault::Unreadable));
            }
            Err(Fault::Unmatched(bracket)) => {
                return Err(RecordError::Unmatched { after, bracket });
            }
            Err(Fault::TooLong) => return Err(RecordError::TooManyMoves(MOST_MOVES)),
        }
        if sequel.moves > 0 {
            self.tree.note_mut(self.line.last).add_sequel(sequel);
        }
        Ok(())
    }

    fn is_before_first_move(&self) -> bool {
        self.line.moves == 0 || self.line.preface.is_some()
    }

    fn open(&mut self) -> Result<(), RecordError> {
        if self.outer.len() == DEEPEST_VARIATION {
            return Err(RecordError::TooDeep);
        }
        let Line { mut last, mut moves, .. } = self.line;
        if !self.is_before_first_move() {
            (last, moves) = (self.tree.parent(last).unwrap_or(last), moves - 1);
        }
        let variation = Line { last, moves, preface: Some(Vec::new()), leads: false };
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
            return self.word(digits, tokens).map(drop);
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

    /// Returns the part of the word that comes after the game's end.
    fn word<'a>(&mut self, word: &'a str, tokens: &mut Tokens) -> Result<&'a str, RecordError> {
        let mut rest = word;
        while !rest.is_empty() {
            if self.is_past_the_end() {
                return Ok(rest);
            }
            let (from, before) = (*self.tree.position(self.line.last), rest);
            let read = Written::read(rest, self.notation, from.board().width());
            let mut suffix = "";
            let played = read.ok_or(MoveFault::Unreadable).and_then(|(mut written, after)| {
                if self.notation == Notation::Landings {
                    suffix = written.read_suffix(&from, tokens);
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
        Ok("")
    }

    fn play(&mut self, written: Written, from: &Position) -> Result<(), MoveFault> {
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
        self.refusal_of(self.line.moves + 1, text, fault)
    }

    fn refusal_of(&self, number: usize, text: String, fault: MoveFault) -> RecordError {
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

/// Takes the rest of a `(!)` or a `(+=)`, which is no variation.
fn bracketed_mark(after_bracket: &mut Tokens) -> Option<u8> {
    let mut ahead = *after_bracket;
    let Token::Mark(number) = ahead.next()? else { return None };
    (ahead.next()? == Token::Close).then(|| *after_bracket = ahead).map(|()| number)
}

fn goes_on(after_result: Tokens) -> bool {
    let is_digit_next = skip_margin(after_result.rest).starts_with(|c: char| c.is_ascii_digit());
    is_digit_next
        && after_result.peek().is_some_and(|next| match next {
            Token::Number(digits) => digits != "1",
            _ => !split_line(after_result.rest).0.trim().is_empty(),
        })
}

fn is_half_a_store(rest: &str) -> bool {
    rest.strip_prefix('(').is_some_and(|inside| inside.bytes().all(|it| it.is_ascii_digit()))
}
