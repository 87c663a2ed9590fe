//! A game as short text that survives being retyped, mailed or saved by Notepad.

mod decode;
mod fields;

use std::fmt;
use std::str::FromStr;

use mancala_engine::{Game, IllegalMove, NotationError, Position, Rules, RulesError, Side};

pub use fields::Field;
use fields::Fields;

const VERSION: u32 = 1;
const MOVES_PER_LINE: usize = 10;
const NAME_FIELDS: [Field; 2] = [Field::South, Field::North];

/// A game and who played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// By [`Side::index`]; either may be empty. A name is written on one line, with single spaces.
    pub names: [String; 2],
}

/// Why a text is not a record. Quoted input is short and safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("a record is at most 1 MB")]
    TooLarge,
    #[error("this is not a game record; a record has a `Rules:` line and a `Moves:` line")]
    NotARecord,
    #[error("this record has format {0}, which needs a newer version of Mancala")]
    NewerVersion(u32),
    #[error("a record has no line `{0}:`")]
    UnknownField(String),
    #[error("`{0}:` appears twice; open one record at a time")]
    Repeated(Field),
    #[error("the line `{0}:` is missing")]
    Missing(Field),
    #[error("Rules: {0}")]
    Rules(#[from] RulesError),
    #[error("Start: {0}")]
    Start(#[from] NotationError),
    /// Moves count from 1, and each sowing is one.
    #[error("move {number}: `{text}` is not a pit's number")]
    NotAMove { number: usize, text: String },
    #[error("move {number}: {why}")]
    IllegalMove { number: usize, why: IllegalMove },
    /// A move was mistyped or lost, though the rest are legal.
    #[error(
        "the moves lead to {reached}, but the score is given as `{stated}`; \
         check the moves, or remove the `Score:` line"
    )]
    WrongScore { stated: String, reached: String },
}

impl Record {
    /// Longer input is refused unread. Read at most one byte more than this from a file.
    pub const MOST_BYTES: usize = 1_000_000;

    /// Reads a file's contents: UTF-8, UTF-16 or Windows' Western and Turkish code pages.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        if bytes.len() > Record::MOST_BYTES {
            return Err(RecordError::TooLarge);
        }
        read(&decode::text(bytes))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > Record::MOST_BYTES {
            return Err(RecordError::TooLarge);
        }
        read(text)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = &self.game;
        writeln!(f, "Mancala record {VERSION}")?;
        writeln!(f, "{}: {}", Field::Rules, game.rules())?;
        for (field, name) in NAME_FIELDS.iter().zip(&self.names) {
            let name = fields::quoted_if_needed(name);
            if !name.is_empty() {
                writeln!(f, "{field}: {name}")?;
            }
        }
        if *game.start() != Position::start(game.rules()) {
            writeln!(f, "{}: {}", Field::Start, game.start())?;
        }
        writeln!(f, "{}:", Field::Moves)?;
        for line in game.moves().chunks(MOVES_PER_LINE) {
            let pits: Vec<_> = line.iter().map(ToString::to_string).collect();
            writeln!(f, "  {}", pits.join(" "))?;
        }
        writeln!(f, "{}: {}", Field::Score, score(game))
    }
}

fn read(text: &str) -> Result<Record, RecordError> {
    let text = fields::one_line(text);
    let fields = Fields::find(&text)?;
    let rules: Rules = fields.require(Field::Rules)?.parse()?;
    let start = match fields.get(Field::Start) {
        Some(start) => Position::parse(rules, start)?,
        None => Position::start(rules),
    };
    let game = replay(start, fields.require(Field::Moves)?)?;
    if let Some(stated) = fields.get(Field::Score) {
        check_score(&game, stated)?;
    }
    let names = NAME_FIELDS.map(|field| fields::unquoted(fields.get(field).unwrap_or_default()));
    Ok(Record { game, names })
}

fn replay(start: Position, moves: &str) -> Result<Game, RecordError> {
    let mut game = Game::new(start);
    let words = moves.trim_end_matches('.').split([' ', ',', ';']);
    for (number, word) in (1..).zip(words.filter(|word| !word.is_empty())) {
        let pit = word.parse().map_err(|_| RecordError::NotAMove {
            number,
            text: fields::excerpt(word),
        })?;
        game.play(pit)
            .map_err(|why| RecordError::IllegalMove { number, why })?;
    }
    Ok(game)
}

fn stores(game: &Game) -> [u8; 2] {
    Side::BOTH.map(|side| game.position().board().store(side))
}

fn score(game: &Game) -> String {
    let [south, north] = stores(game);
    format!("{south}-{north}")
}

/// Only the first two numbers count, since a mail may go on after them.
fn check_score(game: &Game, stated: &str) -> Result<(), RecordError> {
    let numbers = stated.split(|c: char| !c.is_ascii_digit());
    let numbers = numbers.filter(|number| !number.is_empty()).take(2);
    if numbers.map(str::parse).eq(stores(game).map(Ok)) {
        Ok(())
    } else {
        Err(RecordError::WrongScore {
            stated: fields::excerpt(stated),
            reached: score(game),
        })
    }
}
