//! The browser's WebSocket.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use ewebsock::{Options, WsEvent, WsMessage, WsSender};

use crate::Event;

pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Closes when it is dropped.
pub struct WebSocket(WsSender, Receiver<Event>);

impl WebSocket {
    pub fn open(url: String, wake: Wake) -> Option<WebSocket> {
        let (happened, events) = mpsc::channel();
        let report = move |event: WsEvent| {
            let event = match event {
                WsEvent::Opened => Event::Opened,
                WsEvent::Message(WsMessage::Text(text)) => Event::of_text(&text),
                WsEvent::Message(_) => return ControlFlow::Continue(()),
                WsEvent::Error(_) | WsEvent::Closed => Event::Closed,
            };
            if happened.send(event).is_ok() {
                wake();
            }
            ControlFlow::Continue(())
        };
        let sender = ewebsock::ws_connect(url, Options::default(), Box::new(report)).ok()?;
        Some(WebSocket(sender, events))
    }

    pub fn send(&mut self, text: String) {
        self.0.send(WsMessage::Text(text));
    }

    pub fn receive(&self) -> Option<Event> {
        self.1.try_recv().ok()
    }
}
