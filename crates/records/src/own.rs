//! Our own format: short text that survives being retyped, mailed or saved by Notepad.

use std::fmt;

use mancala_rules::{Position, Rules};

use crate::dialect::Dialect;
use crate::fields::{Fields, score_length};
use crate::landmarks::title;
use crate::replay::Replay;
use crate::result::Verdict;
use crate::sheet::{Termination, date};
use crate::tags::{MOST_TAGS, is_telling, tag, written_tag};
use crate::text::*;
use crate::tokens::{Token, Tokens};
use crate::written::Notation;
use crate::{Field, Player, RecordError, Scoresheet, movetext, position};

const VERSION: u32 = 2;
const NAME_FIELDS: [Field; 2] = [Field::South, Field::North];
/// Its level and a closing bracket follow.
const COMPUTER: &str = "(computer ";

/// The text of one record.
pub struct Draft<'a> {
    /// `None` without a title.
    version: Option<u32>,
    fields: Fields<'a>,
}

impl<'a> Draft<'a> {
    /// Finds the record that `text` begins with, and what follows it.
    pub fn find(text: &'a str) -> (Draft<'a>, &'a str) {
        let title = title(text);
        let version = title.map(|(version, _)| version);
        let (fields, rest) = Fields::find(title.map_or(text, |(_, rest)| rest), version);
        (Draft { version, fields }, rest)
    }

    /// Whether it is more than words of a mail that happen to look like a part of a record.
    pub fn is_surely_one(&self) -> bool {
        let parts =
            [self.version.is_some(), self.fields.has(Field::Rules), self.fields.has(Field::Moves)];
        parts.into_iter().filter(|&has| has).count() >= 2
    }

    /// `before` is the text that it follows.
    pub fn read(&self, before: &str) -> Result<Scoresheet, RecordError> {
        if let Some(newer) = self.version.filter(|&version| version > VERSION) {
            return Err(RecordError::NewerVersion(newer));
        }
        self.fields.check()?;
        let rules: Rules = value(self.fields.require(Field::Rules)?, |it| Ok(it.parse()?))?;
        let start = match self.fields.get(Field::Start) {
            Some(start) => value(start, |it| Ok(position::parse(rules, it)?))?,
            None => Position::start(rules),
        };
        // A title shows that a program wrote it, and that would have gone on to the score.
        let is_whole = self.version.is_none() || self.fields.has(Field::Score);
        let mut replay = Replay::new(start, Dialect::Own, !is_whole);
        let lead = Some(self.fields.before_moves).filter(|it| it.contains(LINE_ENDS));
        let moves = self.fields.require(Field::Moves)?;
        let mut tokens = Tokens::new(moves, Dialect::Own, lead.unwrap_or(before));
        replay.read(&mut tokens)?;
        replay.read_closing_comments(&mut tokens);
        if let Some(Token::Word(text) | Token::Number(text)) = tokens.next() {
            return Err(RecordError::NotAMove {
                number: replay.line.moves + 1,
                text: excerpt(text),
            });
        }
        // Only a title or a score can show that such a comment has swallowed no moves.
        if let Some(after) = replay.open_comment.take()
            && self.version.is_none()
            && !self.fields.has(Field::Score)
        {
            return Err(RecordError::Unmatched { after, bracket: '{' });
        }

        let stated = self.understood(Field::Result, Verdict::read)?.unwrap_or_default();
        let mut sheet = replay.into_sheet(stated, is_whole)?;
        self.check_score(&sheet)?;
        sheet.players = NAME_FIELDS.map(|field| self.player(field));
        sheet.date = self.understood(Field::Date, date)?;
        sheet.termination = self.understood(Field::Ending, Termination::named)?;
        sheet.tags = tags(self.fields.get(Field::Tags).unwrap_or_default())?;
        Ok(sheet)
    }

    fn understood<T>(
        &self,
        field: Field,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        let refusal =
            |text: &str| RecordError::BadValue { name: field.to_string(), value: excerpt(text) };
        let text = self.fields.get(field).filter(|text| !skip_margin(text).is_empty());
        text.map(|text| value(text, |text| read(text).ok_or_else(|| refusal(text)))).transpose()
    }

    fn player(&self, field: Field) -> Player {
        let name = one_line(self.fields.get(field).unwrap_or_default());
        let level = strip_word(&name, COMPUTER).and_then(|it| it.strip_suffix(')')?.parse().ok());
        let quoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
        match (level.filter(|_| self.version != Some(1)), quoted) {
            (Some(level), _) => Player::Computer(level),
            (None, Some(inside)) => Player::Person(inside.trim().replace("\"\"", "\"")),
            (None, None) => Player::Person(name),
        }
    }

    fn check_score(&self, sheet: &Scoresheet) -> Result<(), RecordError> {
        let Some(stated) = self.fields.get(Field::Score) else { return Ok(()) };
        let (stated, reached) = (&stated[..score_length(stated)], sheet.score());
        let numbers = |score: &str| {
            let numbers = score.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
            Vec::from_iter(numbers.map(|number| number.parse::<u8>().ok()))
        };
        if numbers(stated) == numbers(&reached) {
            return Ok(());
        }
        Err(RecordError::WrongScore { stated: excerpt(stated), reached })
    }
}

/// Reads a value that mail may have wrapped. If only its first line makes sense, the next is at fault.
fn value<T>(text: &str, read: impl Fn(&str) -> Result<T, RecordError>) -> Result<T, RecordError> {
    read(&one_line(text)).map_err(|error| {
        let (first, rest) = split_line(text);
        let next = split_line(skip_margin(rest)).0;
        let is_stray =
            !next.is_empty() && !first.trim_end().ends_with(',') && read(first.trim()).is_ok();
        if is_stray { RecordError::NoLabel(excerpt(next)) } else { error }
    })
}

fn tags(text: &str) -> Result<Vec<(String, String)>, RecordError> {
    let (mut tags, mut rest) = (Vec::new(), skip_margin(text));
    while !rest.is_empty() {
        // Here such a tag would be passed over, and it has a line of its own.
        let tag = tag(rest).filter(|(name, ..)| !is_telling(name));
        let name = Field::Tags.to_string();
        let (name, value, after) =
            tag.ok_or_else(|| RecordError::BadValue { name, value: excerpt(rest) })?;
        if tags.len() == MOST_TAGS {
            return Err(RecordError::TooManyTags(MOST_TAGS));
        }
        tags.push((name.into(), value));
        rest = skip_margin(after);
    }
    Ok(tags)
}

pub fn write(f: &mut fmt::Formatter, sheet: &Scoresheet) -> fmt::Result {
    let (game, rules) = (&sheet.game, sheet.game.rules());
    writeln!(f, "Mancala record {VERSION}")?;
    let [south, north] = sheet.players.each_ref().map(written_player);
    let fields = [
        (Field::Rules, Some(rules.to_string())),
        (Field::South, south),
        (Field::North, north),
        (Field::Date, sheet.date.map(|date| date.to_string())),
        (Field::Result, (!sheet.is_result_evident()).then(|| sheet.verdict().to_string())),
        (Field::Ending, sheet.termination.map(|it| it.name().into())),
        (Field::Start, (*game.start() != Position::start(rules)).then(|| game.start().to_string())),
    ];
    for (field, value) in fields {
        value.map_or(Ok(()), |value| writeln!(f, "{field}: {value}"))?;
    }
    let tags = sheet.tags.iter().filter(|(name, _)| !is_telling(name));
    let tags = Vec::from_iter(tags.map(|(name, value)| written_tag(name, value)));
    if !tags.is_empty() {
        writeln!(f, "{}:\n  {}", Field::Tags, tags.join("\n  "))?;
    }
    writeln!(f, "{}:", Field::Moves)?;
    let notation = Some(Notation::of(rules)).filter(|&it| it == Notation::Landings);
    for line in movetext::lines(sheet, notation.unwrap_or(Notation::Pits), Dialect::Own) {
        writeln!(f, "  {line}")?;
    }
    writeln!(f, "{}: {}", Field::Score, sheet.score())
}

/// A name is in quotation marks if it could be taken for anything else.
fn written_player(player: &Player) -> Option<String> {
    let name = match player {
        Player::Computer(level) => return Some(format!("{COMPUTER}{})", level.number())),
        Player::Person(name) => one_line(&name.replace(LINE_ENDS, " ")),
    };
    let is_label = |word: &str| Field::labelled(word).is_some();
    let is_plain = !name.contains([':', '"'])
        && strip_word(&name, COMPUTER).is_none()
        && !name.to_lowercase().contains("mancala")
        // Mail may put any later word first on a line.
        && !name.split(|c: char| !c.is_alphabetic()).skip(1).any(is_label);
    let name = if is_plain { name } else { format!("\"{}\"", name.replace('"', "\"\"")) };
    Some(name).filter(|name| !name.is_empty())
}
