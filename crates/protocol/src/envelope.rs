//! Channels, by which one connection does the work of many.

use serde::{Deserialize, Serialize};

/// Each is used once on a connection, and is higher than all before it.
pub type Channel = u32;

/// The most that a connection may have open.
pub const MOST_CHANNELS: usize = 128;

/// What a message says of where it is going. One that cannot be read has no channel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Envelope {
    pub channel: Option<Channel>,
    #[serde(rename = "type", default)]
    kind: String,
}

impl Envelope {
    const BYE: &str = "bye";

    pub fn of(message: &str) -> Envelope {
        serde_json::from_str(message).unwrap_or_default()
    }

    /// The JSON of a request or a reply, with its channel added.
    pub fn address(message: String, channel: Option<Channel>) -> String {
        match channel.zip(message.strip_prefix('{')) {
            Some((channel, fields)) => format!(r#"{{"channel":{channel},{fields}"#),
            None => message,
        }
    }

    /// The message with which a client closes a channel.
    pub fn bye(channel: Channel) -> String {
        let bye = Envelope { channel: Some(channel), kind: Envelope::BYE.into() };
        serde_json::to_string(&bye).expect("an envelope holds only plain data")
    }

    pub fn is_bye(&self) -> bool {
        self.kind == Envelope::BYE
    }
}
