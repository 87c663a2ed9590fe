//! The messages between Mancala and its server, and the rooms that they describe.
//! `docs/protocol.md` is the reference. No sockets or clock.

mod action;
mod envelope;
mod fault;
mod message;
mod player;
mod room;
mod tournament_view;
mod wire;
mod words;
mod written_room;

pub use action::{Act, Action};
pub use envelope::{Channel, Envelope, MOST_CHANNELS};
pub use fault::{Fault, FaultKind};
pub use message::{
    Entry, Hello, LONGEST_REPLY, LONGEST_REQUEST, Purpose, Reply, Request, VERSION, View,
};
pub use player::{Player, Remark};
pub use room::Room;
pub use tournament_view::{TournamentView, Wish};
pub use words::{Code, InvitationKey, Name, Token, WatchId, WordError};
