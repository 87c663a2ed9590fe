//! The browser's WebSocket.

use ewebsock::{Options, WsEvent, WsMessage, WsReceiver, WsSender};
use mancala_protocol::LONGEST_REPLY;

use crate::Event;

/// Closes when it is dropped.
pub struct WebSocket(WsSender, WsReceiver);

impl WebSocket {
    pub fn open(url: String) -> Option<WebSocket> {
        let options = Options { max_incoming_frame_size: LONGEST_REPLY, ..Options::default() };
        let (sender, receiver) = ewebsock::connect(url, options).ok()?;
        Some(WebSocket(sender, receiver))
    }

    pub fn send(&mut self, text: String) {
        self.0.send(WsMessage::Text(text));
    }

    pub fn receive(&self) -> Option<Event> {
        std::iter::from_fn(|| self.1.try_recv()).find_map(|event| match event {
            WsEvent::Opened => Some(Event::Opened),
            WsEvent::Message(WsMessage::Text(text)) => Some(Event::Text(text)),
            WsEvent::Message(_) => None,
            WsEvent::Error(_) | WsEvent::Closed => Some(Event::Closed),
        })
    }
}
