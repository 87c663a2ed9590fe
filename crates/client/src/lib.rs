//! One player's end of an online game. [`Client`] decides and has no socket or clock; a
//! [`Connection`] carries the messages of all the clients of one server.

mod address;
mod client;
mod connection;
mod ticket;
#[cfg_attr(target_family = "wasm", path = "transport/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "transport/native.rs")]
mod transport;

pub use address::{Address, AddressError, Invitation, LinkError};
pub use client::{Client, Command, Event, Status};
pub use connection::Connection;
pub use ticket::{TakenBack, Ticket};
