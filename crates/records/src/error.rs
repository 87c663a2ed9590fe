//! Why a text is not a record, and what may be amiss with one that opens.

use mancala_rules::{IllegalMove, NotationError, Pit, RulesError};

use crate::{DEEPEST_VARIATION, Field, LARGEST_RECORD_FILE};

/// Why a text is not a record. Quoted input is short and safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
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
    /// A move in the players' own notation. `written` quotes it with the number that it has there.
    #[error("move {number} (`{written}`): {fault}")]
    WrongMove { number: usize, written: String, fault: MoveFault },
    /// From where one game is wanted. A [`Reader`](crate::Reader) reads them all.
    #[error("this file holds {0} games; open one at a time")]
    SeveralGames(usize),
    /// A move was mistyped or lost, though the rest are legal.
    #[error(
        "the moves lead to {reached}, but the score is given as `{stated}`; \
         check the moves, or remove the `Score:` line"
    )]
    WrongScore { stated: String, reached: String },
    #[error("a file of records is at most {} MB", LARGEST_RECORD_FILE / 1_000_000)]
    FileTooLarge,
    #[error("the line `{0}` has no label with a colon, such as `North:`")]
    NoLabel(String),
    #[error("`{0}` is not a tag; a tag looks like `[White \"Aida\"]`")]
    BadTag(String),
    /// Of a tag or a line that changes the meaning.
    #[error("`{value}` cannot be read as the {name}")]
    BadValue { name: String, value: String },
    #[error("the {name} is given both as `{one}` and as `{other}`")]
    Conflict { name: String, one: String, other: String },
    #[error("the tag `{0}` is missing")]
    MissingTag(&'static str),
    #[error("Variant: {0}")]
    Variant(RulesError),
    #[error("FEN: {0}")]
    Fen(NotationError),
    /// `after` counts the moves before it in its line.
    #[error("after move {after}: `{bracket}` has no partner")]
    Unmatched { after: usize, bracket: char },
    #[error("variations lie at most {} deep", DEEPEST_VARIATION)]
    TooDeep,
    #[error("the game has more than {0} moves")]
    TooManyMoves(usize),
    #[error("the game has more than {0} tags")]
    TooManyTags(usize),
    /// From a [`Collection`](crate::Collection), for each game past its last.
    #[error("a collection holds at most {0} games")]
    TooManyGames(usize),
}

/// How a move in the players' notation disagrees with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveFault {
    #[error("this is not a move; a move looks like `76`, `76(10)` or `68X`")]
    Unreadable,
    #[error("the numbering is out of step here; a move is missing or doubled")]
    Numbering,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the last stone lands in pit {0}")]
    Landing(Pit),
    #[error("the store then holds {0}")]
    Store(u8),
    #[error("it makes no tuzdyk")]
    NoClaim,
    #[error("it gains {0}")]
    Gain(u8),
    #[error("that pit is the other player's")]
    OutOfTurn,
    #[error("this is not a move; a move looks like `C`, `e+4` or `f1c2`")]
    NotLetters,
}

/// What the reader of a record that has opened should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Caveat {
    /// It lacks its last line, or the result that ends a game in PGN.
    #[error("the record seems cut short after move {0}")]
    CutShort(usize),
    #[error("the game is over by our rules after move {after}; the record has {more} more")]
    PlayedOn { after: usize, more: usize },
    #[error("the written result is not the one on the board")]
    OtherResult,
    #[error("the comment after move {0} holds moves and a second `{{`, so its `}}` may be missing")]
    OpenComment(usize),
}
