//! One player's end of an online game. [`Client`] decides and has no socket or clock; [`Socket`]
//! carries its messages, and [`Connection`] those of many.

mod address;
mod client;
mod line;
mod socket;
mod ticket;
#[cfg_attr(target_family = "wasm", path = "transport/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "transport/native.rs")]
mod transport;

pub use address::{Address, AddressError};
pub use client::{Client, Command, Event, Status};
pub use line::Connection;
pub use socket::Socket;
pub use ticket::{TakenBack, Ticket};
