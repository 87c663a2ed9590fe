//! Each WebSocket message is one of these, as JSON.

use mancala_play::{Terms, is_default};
use mancala_rules::Side;
use mancala_tournament::System;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use crate::wire::LowerCase;
use crate::{
    Act, Code, Fault, FaultKind, InvitationKey, Name, Room, Token, TournamentView, WatchId,
};

/// Raised by any change that an existing client or server would misread. The server takes a greeting
/// of any earlier one too.
pub const VERSION: u32 = 2;

/// In bytes.
pub const LONGEST_REQUEST: usize = 1024;
/// In bytes. The largest tournament needs less than half of it.
pub const LONGEST_REPLY: usize = 1 << 22;

/// From a client to the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Hello(Hello),
    Act(Act),
    Ping,
}

/// The first message of a connection or a channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The earliest version that will do.
    pub version: u32,
    /// The latest that the client speaks, if that is another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub up_to: u32,
    pub token: Token,
    /// How to get a seat if the token has none yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enter: Option<Entry>,
    /// Follows the room without showing as there, and without taking it from another device.
    #[serde(default, skip_serializing_if = "is_default")]
    pub away: bool,
    #[serde(flatten)]
    pub purpose: Purpose,
}

/// What a greeting asks for beyond a plain room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Purpose {
    /// For what is created.
    #[serde(skip_serializing_if = "is_default")]
    pub terms: Terms,
    /// Creates a tournament in place of a room.
    #[serde(skip_serializing_if = "is_default")]
    pub tournament: Option<System>,
    /// Goes to one's board in this round of the token's tournament.
    #[serde(skip_serializing_if = "is_default")]
    pub round: Option<usize>,
    /// Which pairing of that round is meant. Without it, the present one.
    #[serde(skip_serializing_if = "is_default")]
    pub attempt: Option<u16>,
    /// Has a tournament refuse the name, so that the client can ask who is entering.
    #[serde(skip_serializing_if = "is_default")]
    pub unsure_of_name: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub watch: Option<WatchId>,
}

impl Hello {
    /// The latest version that its sender and this build both speak.
    pub fn agreed_version(&self) -> u32 {
        self.version.max(self.up_to).min(VERSION)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// Opens a room and takes its South seat.
    Create {
        #[serde(default)]
        name: Name,
        rules: String,
        /// The position, which also says who starts. Without it, the usual start.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        start: Option<String>,
    },
    /// Takes a room's North seat.
    Join {
        #[serde(default)]
        name: Name,
        code: Code,
        /// With it the code is ignored, since by now that may be another room's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<InvitationKey>,
    },
}

/// From the server to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    State(Box<View>),
    Error(Fault),
    Pong,
    /// The first answer to a greeting, from version 2 on.
    Welcome {
        version: u32,
    },
    Tournament(Box<TournamentView>),
    /// A room for those who only look: the one that is watched, or an organiser's board, from 1.
    Board {
        number: usize,
        room: Box<Room>,
    },
    /// A message from a later server, which a client ignores.
    #[serde(other)]
    Unknown,
}

/// A room as one of its players sees it.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    #[serde_as(as = "LowerCase")]
    pub you: Side,
    pub code: Code,
    /// For the host's link, while the other seat is empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<InvitationKey>,
    /// Only the key claims the empty seat now, and the code may lead to another room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub code_expired: bool,
    pub other_connected: bool,
    pub room: Room,
}

impl Request {
    pub fn parse(text: &str) -> Result<Request, Fault> {
        if text.len() > LONGEST_REQUEST {
            return Err(Fault::too_large());
        }
        let malformed = |cause| FaultKind::Malformed.because(cause);
        let json: serde_json::Value = serde_json::from_str(text).map_err(malformed)?;
        // The version comes first: another version's greeting may have any shape.
        if let Some(version) = json.get("version").and_then(serde_json::Value::as_u64) {
            check_version(version)?;
        }
        Request::deserialize(json).map_err(malformed)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request holds only plain data")
    }
}

fn check_version(version: u64) -> Result<(), Fault> {
    let kind = match version {
        0 => FaultKind::ClientTooOld,
        _ if version > VERSION.into() => FaultKind::ClientTooNew,
        _ => return Ok(()),
    };
    Err(kind.because(format!(
        "the client needs version {version} of the protocol, and this server speaks 1 to {VERSION}"
    )))
}

impl Fault {
    pub fn too_large() -> Fault {
        FaultKind::TooLarge.because(format!("a message is at most {LONGEST_REQUEST} bytes"))
    }
}

impl Reply {
    /// Reads a reply and checks all of it, down to every move of its game.
    pub fn parse(text: &str) -> Result<Reply, Fault> {
        serde_json::from_str(text).map_err(|cause| FaultKind::Malformed.because(cause))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a reply holds only plain data")
    }
}
