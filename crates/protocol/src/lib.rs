//! The messages between Mancala and its server, and the rooms that they describe.
//! `docs/protocol.md` is the reference. No sockets or clock.

mod bulletin;
mod envelope;
mod fault;
mod message;
mod room;
mod words;

pub use bulletin::TournamentView;
pub use envelope::{Channel, Envelope, MOST_CHANNELS};
pub use fault::{Fault, FaultKind};
pub use message::{Entry, Hello, LONGEST_REQUEST, Purpose, Reply, Request, VERSION, View};
pub use room::{Act, Action, Phrase, Player, Remark, Room, TakeBack, Terms};
pub use words::{Code, Name, Token, WatchId, WordError};
