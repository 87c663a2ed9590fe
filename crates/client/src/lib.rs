//! One player's end of online games. A [`Connection`] owns the tickets for one server, each in a
//! [`Client`], and decides what to send. It has no socket or clock: [`Sockets`] carry its messages.

mod address;
mod client;
mod connection;
mod message;
mod sockets;
mod ticket;
#[cfg_attr(target_family = "wasm", path = "transport/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "transport/native.rs")]
mod transport;

pub use address::{Address, AddressError, Invitation, LinkError};
pub use client::{Client, Presence, Status};
pub use connection::Connection;
pub use message::{Command, Event, Message};
pub use sockets::Sockets;
pub use ticket::{TakenBack, Ticket};
