//! This server among those that share its database, and the connections that they hold.

use std::sync::atomic::{AtomicU64, Ordering};

use mancala_protocol::Channel;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::record::{ServerId, random_id, since_1970};

/// One connection, or one channel of it. Of two, the greater is the newer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ConnectionId {
    /// In microseconds since 1970; no two connections of a server have the same.
    opened: u64,
    #[serde(default)]
    channel: Channel,
    server: ServerId,
}

impl ConnectionId {
    pub fn on_channel(self, channel: Channel) -> ConnectionId {
        ConnectionId { channel, ..self }
    }
}

pub struct Fleet {
    pub own: ServerId,
    /// The others that are running.
    others: watch::Sender<Vec<ServerId>>,
    latest_opened: AtomicU64,
}

impl Fleet {
    pub fn new() -> Fleet {
        Fleet { own: random_id(), others: Default::default(), latest_opened: AtomicU64::new(0) }
    }

    pub fn new_connection(&self) -> ConnectionId {
        self.latest_opened.fetch_max(since_1970().as_micros() as u64, Ordering::Relaxed);
        let opened = self.latest_opened.fetch_add(1, Ordering::Relaxed);
        ConnectionId { opened, channel: 0, server: self.own }
    }

    pub fn set_others(&self, running: Vec<ServerId>) {
        if *self.others.borrow() != running {
            self.others.send_replace(running);
        }
    }

    pub fn has_others(&self) -> bool {
        !self.others.borrow().is_empty()
    }

    /// Changes whenever a server starts or stops.
    pub fn comings_and_goings(&self) -> watch::Receiver<Vec<ServerId>> {
        self.others.subscribe()
    }

    /// A connection is left in its record when its server dies, so it counts only while that one runs.
    pub fn is_live(&self, connection: ConnectionId) -> bool {
        connection.server == self.own || self.others.borrow().contains(&connection.server)
    }
}
