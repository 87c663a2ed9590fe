//! Games as text: our own format, and those of other programs. `docs/records.md` describes them.
//!
//! A [`Reader`] finds each game. `own` or `pgn` reads what stands around its moves, `replay` plays
//! them into a [`Tree`], and the whole is a [`Scoresheet`].
//!
//! ```
//! use mancala_records::Scoresheet;
//!
//! let sheet: Scoresheet = "Rules: kalah  Moves: 3 6 2".parse()?;
//! assert_eq!(sheet.game.moves().len(), 3);
//! # Ok::<(), mancala_records::RecordError>(())
//! ```

mod collection;
mod comment;
mod dialect;
mod error;
mod field;
mod fields;
mod format;
mod landmarks;
mod letter;
mod limits;
mod mark;
mod movetext;
mod note;
mod own;
mod pgn;
mod position;
mod reader;
mod replay;
mod result;
mod sequel;
mod sheet;
mod signs;
mod tags;
mod text;
mod tokens;
mod tree;
mod writer;
mod written;

pub use collection::{Collection, Continuation, Listing};
pub use error::{Caveat, MoveFault, RecordError};
pub use field::Field;
pub use format::RecordFormat;
pub use letter::{Letter, LetterError, Recipient};
pub use limits::{DEEPEST_VARIATION, LARGEST_RECORD_FILE};
pub use mark::Mark;
pub use position::{read_position, write_position};
pub use reader::Reader;
pub use sheet::{Player, Scoresheet};
pub use text::{Encoding, UnknownEncoding};
pub use tree::{Entry, NodeId, Tree};
pub use written::{written_move, written_pit};
