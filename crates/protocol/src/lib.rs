//! The messages between Mancala and its server, and the rooms that they describe.
//! `docs/protocol.md` is the reference. No sockets or clock.

mod fault;
mod message;
mod room;
mod words;

pub use fault::{Fault, FaultKind};
pub use message::{Entry, Hello, LONGEST_REQUEST, Reply, Request, VERSION, View};
pub use room::{Act, Action, Phrase, Player, Remark, Room, TakeBack};
pub use words::{Code, Name, Token, WordError};
