//! What passes between a [`Connection`](crate::Connection) and its socket.

use mancala_protocol::{Channel, Envelope, Reply, Request};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Connect,
    Send(Message),
    /// Drop the socket, and report nothing more from it.
    Disconnect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    On(Channel, Request),
    Bye(Channel),
    Ping,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    /// With no reply if it could not be read.
    Reply(Option<Channel>, Option<Reply>),
    Closed,
}

impl Message {
    pub fn to_json(&self) -> String {
        match self {
            Message::On(channel, request) => Envelope::address(request.to_json(), Some(*channel)),
            Message::Bye(channel) => Envelope::bye(*channel),
            Message::Ping => Request::Ping.to_json(),
        }
    }
}

impl Event {
    pub fn of_text(text: &str) -> Event {
        Event::Reply(Envelope::of(text).channel, Reply::parse(text).ok())
    }
}
