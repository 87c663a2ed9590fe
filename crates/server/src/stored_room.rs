//! A room: its game, who owns each seat, where they are connected, and how long they have thought.

use std::time::Duration;

use mancala_play::is_default;
use mancala_protocol::{Code, InvitationKey, Room, WatchId};
use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use crate::fleet::ConnectionId;
use crate::record::{CODE_LIFE, Key, Record, State, UNJOINED_LIFE, now};
use crate::uptime::Moment;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRoom {
    pub code: Code,
    /// Until the second seat is taken. Rooms from before there were keys have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<InvitationKey>,
    pub room: Room,
    /// By [`Side::index`].
    #[serde(rename = "links")]
    pub connections: [Option<ConnectionId>; 2],
    /// When the room's clock showed what it does.
    #[serde(default)]
    since: Moment,
    /// The revision of its tournament whose decision and names it has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub told_of: i64,
}

impl State for StoredRoom {
    const KIND: i64 = 0;

    fn open_code(&self, expires: i64) -> Option<Code> {
        // Nothing renews a room with an empty seat, so its expiry tells its age. One without a key
        // lasts only as long as its code.
        let is_fresh = self.invitation.is_none() || now() < expires - UNJOINED_LIFE + CODE_LIFE;
        (self.room.has_empty_seat() && is_fresh).then_some(self.code)
    }
}

impl StoredRoom {
    pub fn new(code: Code, room: Room) -> StoredRoom {
        StoredRoom {
            code,
            invitation: None,
            room,
            connections: [None; 2],
            since: Moment::default(),
            told_of: 0,
        }
    }

    /// For a room whose time runs from the start.
    pub fn begun_at(self, since: Moment) -> StoredRoom {
        StoredRoom { since, ..self }
    }

    /// How long the running clock can go on.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        Some(self.room.running()?.1.saturating_sub(now.since(self.since)))
    }

    /// This room with its clock brought up to `now`.
    pub fn at(&self, now: Moment) -> StoredRoom {
        let mut next = StoredRoom { since: now, ..self.clone() };
        next.room.pass(now.since(self.since));
        next
    }
}

impl Record<StoredRoom> {
    pub fn side_of(&self, key: &Key) -> Side {
        if self.south == *key { Side::South } else { Side::North }
    }

    pub fn has_outlived_its_code(&self) -> bool {
        self.state.room.has_empty_seat() && self.open_code().is_none()
    }

    pub fn with_connection(
        &self,
        side: Side,
        connection: Option<ConnectionId>,
    ) -> Record<StoredRoom> {
        let mut next = self.clone();
        next.state.connections[side.index()] = connection;
        next
    }

    /// The room to send. Nobody is told that time has run out until that is stored.
    pub fn room_at(&self, now: Moment) -> Room {
        let mut room = self.state.room.clone();
        room.advance_for_display(now.since(self.state.since));
        room.with_watch_id(WatchId(self.id.to_be_bytes()))
    }
}
