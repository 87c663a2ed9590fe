//! The real sockets of a player's connections.

use std::borrow::BorrowMut;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::transport::{Wake, WebSocket};
use crate::{Command, Connection, Event, Ticket};

/// At most one to each server. Nothing here blocks, and dropping it closes them.
pub struct Sockets {
    by_url: HashMap<String, WebSocket>,
    wake: Wake,
}

impl Sockets {
    /// `wake` is called, from any thread, whenever there is something to receive.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Sockets {
        Sockets { by_url: HashMap::new(), wake: Arc::new(wake) }
    }

    /// Call this before [`Sockets::send`], or an answer that has arrived may be thought overdue.
    pub fn receive(&self, connection: &mut Connection<impl BorrowMut<Ticket>>, now: Duration) {
        let socket = self.by_url.get(&connection.server().socket_url());
        while let Some(event) = socket.and_then(WebSocket::receive) {
            connection.handle(event, now);
        }
    }

    /// Does all that the connection wants done.
    pub fn send(&mut self, connection: &mut Connection<impl BorrowMut<Ticket>>, now: Duration) {
        while let Some(command) = connection.poll(now) {
            let url = connection.server().socket_url();
            match command {
                Command::Connect => match WebSocket::open(url.clone(), self.wake.clone()) {
                    Some(socket) => drop(self.by_url.insert(url, socket)),
                    None => connection.handle(Event::Closed, now),
                },
                Command::Send(message) => {
                    if let Some(socket) = self.by_url.get_mut(&url) {
                        socket.send(message.to_json());
                    }
                }
                Command::Disconnect => drop(self.by_url.remove(&url)),
            }
        }
    }
}
