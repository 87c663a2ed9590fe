//! A client's WebSocket, natively or in a browser.

use std::time::Duration;

use ewebsock::{Options, WsEvent, WsMessage, WsReceiver, WsSender};

use crate::{Client, Command, Event};

/// Far more than the longest game needs.
const LONGEST_REPLY: usize = 1 << 16;

#[derive(Default)]
pub struct Socket(Option<(WsSender, WsReceiver)>);

impl Socket {
    /// Gives the client what has arrived, and does what it asks. It never blocks.
    pub fn serve(&mut self, client: &mut Client, now: Duration) {
        while let Some(event) = self.0.as_ref().and_then(|(_, from)| from.try_recv()) {
            match event {
                WsEvent::Opened => client.handle(Event::Opened, now),
                WsEvent::Message(WsMessage::Text(text)) => client.handle(Event::Text(text), now),
                WsEvent::Message(_) => {}
                WsEvent::Error(_) | WsEvent::Closed => client.handle(Event::Closed, now),
            }
        }
        while let Some(command) = client.poll(now) {
            match (command, &mut self.0) {
                (Command::Connect, _) => self.connect(client, now),
                (Command::Send(text), Some((to, _))) => to.send(WsMessage::Text(text)),
                (Command::Send(_) | Command::Disconnect, _) => self.0 = None,
            }
        }
    }

    fn connect(&mut self, client: &mut Client, now: Duration) {
        let options = Options {
            max_incoming_frame_size: LONGEST_REPLY,
            // Natively, a message waits this long to be sent; less would cost battery.
            read_timeout: Some(Duration::from_millis(40)),
            ..Options::default()
        };
        self.0 = ewebsock::connect(client.ticket().server().socket_url(), options).ok();
        if self.0.is_none() {
            client.handle(Event::Closed, now);
        }
    }
}
