//! The formats that are PGN in shape: PlayOK's, Aualé's and PlayStrategy's.

use mancala_rules::{Position, Rules, Side};

use crate::comment::Comment;
use crate::dialect::Dialect;
use crate::landmarks::*;
use crate::replay::Replay;
use crate::result::Verdict;
use crate::sheet::{Termination, date};
use crate::tags::{MOST_TAGS, is_telling, tag, written_tag};
use crate::text::*;
use crate::tokens::{Token, Tokens};
use crate::written::{Notation, Written};
use crate::{MoveFault, Player, RecordError, RecordFormat, Scoresheet, movetext, position};

/// PlayOK's, Aualé's and PlayStrategy's.
const PLAYER_TAGS: [[&str; 2]; 3] = [["White", "Black"], ["South", "North"], ["P1", "P2"]];
const UNKNOWN: &str = "?";
/// The computer's name, for programs that do not read the tags that say what it is.
const PROGRAM: &str = "Mancala";
const OGN_VARIANT: &str = "Oware Abapa";
/// The game of a record that names none.
const PLAYOK_GAME: Rules = Rules::TOGUZ;
/// Other names of our games, by their letters alone.
const VARIANTS: [(&str, Rules); 5] = [
    ("owareabapa", Rules::OWARE),
    ("togyzkumalak", PLAYOK_GAME),
    ("togyzqumalaq", PLAYOK_GAME),
    ("toguzkumalak", PLAYOK_GAME),
    ("toguzkorgool", PLAYOK_GAME),
];

/// A game that stands in a text, and what follows it.
pub struct Found<'a> {
    pub game: Result<Scoresheet, RecordError>,
    /// Otherwise it may be a mail's own words, and its fault counts only if there is no game at all.
    pub is_sure: bool,
    pub rest: &'a str,
}

/// Whether `text` begins with a tag, or with a broken one that must not be passed over.
pub fn begins_with_tag(text: &str) -> bool {
    let name =
        split_while(text.strip_prefix('[').map_or(text, skip_margin), char::is_alphanumeric).0;
    open_tag(text).is_some() || is_telling(name) && is_broken_tag(text)
}

/// Reads the game that `text` begins with, and finds its end even after a fault.
pub fn read<'a>(before: &'a str, text: &'a str) -> Found<'a> {
    let mut tokens = Tokens::new(text, Dialect::Pgn, before);
    let header = Header::read(&mut tokens);
    let mut is_ended = false;
    let game = header.and_then(|header| header.sheet(&mut tokens, &mut is_ended));
    // Without a tag or a first move, it may be a numbered list.
    let is_sure = begins_with_tag(text)
        || match &game {
            Ok(sheet) => !sheet.game.moves().is_empty(),
            Err(RecordError::WrongMove { number: 1, fault, .. }) => *fault != MoveFault::Unreadable,
            Err(_) => true,
        };
    if is_sure && !is_ended {
        // A comment that is left open has run to the end of its game.
        tokens.find(|token| matches!(token, Token::Result(_) | Token::Unmatched('{')));
    }
    Found { game, is_sure, rest: tokens.rest }
}

#[derive(Default)]
struct Header<'a> {
    tags: Vec<(String, String)>,
    comments: Vec<Comment<'a>>,
}

impl<'a> Header<'a> {
    fn read(tokens: &mut Tokens<'a>) -> Result<Header<'a>, RecordError> {
        let (mut header, mut fault) = (Header::default(), None);
        loop {
            let mut ahead = *tokens;
            let (gap, rest) = (ahead.skip_gap(is_margin), ahead.rest);
            if let Some((name, value, after)) = tag(rest) {
                // A game may have no moves and no result.
                if has_blank_line(gap) && header.tags.iter().any(|(known, _)| known == name) {
                    break;
                }
                if header.tags.len() < MOST_TAGS {
                    header.tags.push((name.into(), value));
                } else {
                    fault.get_or_insert(RecordError::TooManyTags(MOST_TAGS));
                }
                ahead.rest = after;
            } else if rest.starts_with(['{', ';'])
                && let Some(Token::Comment(comment)) = ahead.next()
            {
                header.comments.push(comment);
            } else if is_broken_tag(rest) {
                let (line, after) = split_line(rest);
                fault.get_or_insert_with(|| RecordError::BadTag(excerpt(line)));
                ahead.rest = after;
            } else {
                break;
            }
            *tokens = ahead;
        }
        fault.map_or(Ok(header), Err)
    }

    fn sheet(
        mut self,
        tokens: &mut Tokens,
        is_ended: &mut bool,
    ) -> Result<Scoresheet, RecordError> {
        let is_tagged = !self.tags.is_empty();
        let start = self.start(*tokens)?;
        let stated = self.take(&["Result"])?.map(|value| {
            Verdict::read(&value)
                .ok_or(RecordError::BadValue { name: "Result".into(), value: excerpt(&value) })
        });
        let stated = stated.transpose()?.unwrap_or_default();

        let mut replay = Replay::new(start, Dialect::Pgn, is_tagged);
        self.comments.iter().for_each(|&comment| replay.comment(comment));
        let read = replay.read(tokens);
        let is_left_open = matches!(read, Err(RecordError::Unmatched { bracket: '{', .. }));
        *is_ended = read.is_ok() || is_left_open || replay.result.is_some();
        read?;
        replay.read_closing_comments(tokens);
        let is_whole = replay.result.is_some() || !is_tagged;
        let mut sheet = replay.into_sheet(stated, is_whole)?;
        sheet.players = Side::BOTH.map(|side| self.player(side));
        sheet.date = self.take_if("Date", date);
        sheet.termination = self.take_if("Termination", Termination::named);
        sheet.tags = self.tags;
        // Such a value says nothing.
        sheet.tags.retain(|(_, value)| !is_unknown(value));
        Ok(sheet)
    }

    fn start(&mut self, moves: Tokens) -> Result<Position, RecordError> {
        let rules = match self.take(&["Variant", "Rules"])? {
            Some(name) => variant(&name)?,
            None => self.unnamed_game(moves)?,
        };
        let is_set_up = self.take(&["SetUp"])?.is_some_and(|value| value != "0");
        match self.take(&["FEN"])? {
            Some(fen) => position::parse(rules, &fen).map_err(RecordError::Fen),
            None if is_set_up => Err(RecordError::MissingTag("FEN")),
            None => Ok(Position::start(rules)),
        }
    }

    /// Digits are PlayOK's and letters are Aualé's. Squares could be any game's.
    fn unnamed_game(&self, mut moves: Tokens) -> Result<Rules, RecordError> {
        let first = moves.find(|token| matches!(token, Token::Word(_) | Token::Result(_)));
        let Some(Token::Word(word)) = first else { return Ok(PLAYOK_GAME) };
        match Written::read(word, Notation::Letters, mancala_rules::Pit::MOST) {
            Some((written, _)) if written.names_squares() => {
                Err(RecordError::MissingTag("Variant"))
            }
            Some(_) if is_letters(word) => Ok(Rules::OWARE),
            _ => Ok(PLAYOK_GAME),
        }
    }

    fn player(&mut self, side: Side) -> Player {
        let names = PLAYER_TAGS.map(|names| names[side.index()]);
        let known = |value: &str| (!is_unknown(value)).then(|| value.to_owned());
        let name = names.iter().find_map(|name| self.take_if(name, known)).unwrap_or_default();
        let level = names.iter().filter(|_| name == PROGRAM).find_map(|tag| {
            let level = self.take_if(&format!("{tag}Level"), |level| level.parse().ok())?;
            self.take_if(&format!("{tag}Type"), known);
            Some(level)
        });
        level.map_or(Player::Person(name), Player::Computer)
    }

    /// The one value that the tags of these names give.
    fn take(&mut self, names: &[&str]) -> Result<Option<String>, RecordError> {
        let is_named = |name: &str| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let taken = self.tags.extract_if(.., |(name, _)| is_named(name));
        let mut values = taken.map(|(_, value)| value).filter(|value| !is_unknown(value));
        let first = values.next();
        match values.find(|other| Some(other) != first.as_ref()).zip(first.as_ref()) {
            Some((other, one)) => {
                let (name, one, other) = (names[0].into(), excerpt(one), excerpt(&other));
                Err(RecordError::Conflict { name, one, other })
            }
            None => Ok(first),
        }
    }

    /// Takes a tag that `read` understands, and leaves any other among the rest.
    fn take_if<T>(&mut self, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let named = self.tags.iter().enumerate().filter(|(_, it)| it.0.eq_ignore_ascii_case(name));
        let (at, value) = named.filter_map(|(at, (_, value))| Some((at, read(value)?))).next()?;
        self.tags.remove(at);
        Some(value)
    }
}

/// Whether the line that `text` begins with means to be a tag, though a sign of it is missing.
fn is_broken_tag(text: &str) -> bool {
    let (name, rest) = split_while(text, char::is_alphanumeric);
    let lacks_bracket =
        name.starts_with(char::is_alphabetic) && rest.trim_start_matches(' ').starts_with(QUOTES);
    text.starts_with('[') || lacks_bracket
}

/// Whether a word could be Oware's moves, which alternate, rather than a word of a sentence.
fn is_letters(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic()).enumerate();
    let mut rows = letters.map(|(at, letter)| match letter {
        'A'..='F' => Some(at % 2 == 0),
        'a'..='f' => Some(at % 2 == 1),
        _ => None,
    });
    rows.next().flatten().is_some_and(|first| rows.all(|row| row == Some(first)))
}

fn is_unknown(value: &str) -> bool {
    value.chars().all(|c| c == '?' || c == '.')
}

fn variant(name: &str) -> Result<Rules, RecordError> {
    let letters = name.replace([' ', '-', '_'], "").to_lowercase();
    match VARIANTS.iter().find(|(theirs, _)| *theirs == letters) {
        Some(&(_, rules)) => Ok(rules),
        None => name.parse().map_err(RecordError::Variant),
    }
}

pub fn write(sheet: &Scoresheet, format: RecordFormat) -> String {
    let (start, is_ogn) = (sheet.game.start(), format == RecordFormat::Ogn);
    let rules = start.rules();
    let is_played_out =
        sheet.result.is_some() && sheet.is_result_evident() && sheet.sequel().is_none();
    let result = if is_ogn && is_played_out { sheet.score() } else { sheet.verdict().to_string() };

    let mut tags: Vec<(String, String)> = Vec::new();
    let mut add = |name: &str, value: String| tags.push((name.into(), value));
    if is_ogn {
        add("Variant", OGN_VARIANT.into());
    } else if rules != PLAYOK_GAME {
        add("Variant", rules.to_string());
    }
    if let Some(date) = sheet.date {
        add("Date", date.to_string().replace('-', "."));
    }
    for (tag, player) in PLAYER_TAGS[usize::from(is_ogn)].into_iter().zip(&sheet.players) {
        match player {
            Player::Person(name) => add(tag, if name.is_empty() { UNKNOWN } else { name }.into()),
            Player::Computer(level) => {
                add(tag, PROGRAM.into());
                add(&format!("{tag}Type"), "program".into());
                add(&format!("{tag}Level"), level.number().to_string());
            }
        }
    }
    add("Result", result.clone());
    if let Some(termination) = sheet.termination {
        add("Termination", termination.name().into());
    }
    if *start != Position::start(rules) {
        add("FEN", if is_ogn { position::in_dashes(start) } else { position::in_ranks(start) });
    }
    tags.extend(sheet.tags.iter().filter(|(name, _)| !is_telling(name)).cloned());

    let tags = Vec::from_iter(tags.iter().map(|(name, value)| written_tag(name, value)));
    let mut moves = movetext::lines(sheet, Notation::of(rules), Dialect::Pgn);
    match moves.last_mut() {
        Some(last) if last.is_empty() => *last = result,
        Some(last) => last.extend([" ", &result]),
        None => moves.push(result),
    }
    format!("{}\n\n{}\n", tags.join("\n"), moves.join("\n"))
}
