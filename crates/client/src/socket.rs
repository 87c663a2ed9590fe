//! A client's WebSocket, natively or in a browser.

use std::time::Duration;

use crate::transport::WebSocket;
use crate::{Client, Command, Event};

/// Far more than the longest game needs.
pub(crate) const LONGEST_REPLY: usize = 1 << 16;

#[derive(Default)]
pub struct Socket(Option<WebSocket>);

impl Socket {
    /// Gives the client what has arrived, and does what it asks. It never blocks.
    pub fn serve(&mut self, client: &mut Client, now: Duration) {
        while let Some(event) = self.0.as_ref().and_then(WebSocket::receive) {
            client.handle(event, now);
        }
        while let Some(command) = client.poll(now) {
            match (command, &mut self.0) {
                (Command::Connect, _) => self.connect(client, now),
                (Command::Send(text), Some(connection)) => connection.send(text),
                (Command::Send(_) | Command::Disconnect, _) => self.0 = None,
            }
        }
    }

    fn connect(&mut self, client: &mut Client, now: Duration) {
        self.0 = WebSocket::open(client.ticket().server().socket_url());
        if self.0.is_none() {
            client.handle(Event::Closed, now);
        }
    }
}
