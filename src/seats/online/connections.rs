//! The clients of all rooms, served outside the frame loop so that a still screen can sleep.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;
use mancala_client::{Client, Connection};

use super::saved::RoomId;
use crate::platform;

const SERVE_EVERY: Duration = Duration::from_millis(50);

/// Dropping it disconnects them.
#[derive(Default)]
pub struct Connections(Arc<Mutex<Clients>>);

pub struct Clients {
    pub by_room: BTreeMap<RoomId, Client>,
    /// The rooms that the server has had news of, since this was last emptied.
    pub changed: BTreeSet<RoomId>,
    /// Whether to connect afresh.
    pub redial: bool,
    is_served: bool,
    began: Instant,
}

impl Default for Clients {
    fn default() -> Clients {
        Clients {
            by_room: BTreeMap::new(),
            changed: BTreeSet::new(),
            redial: false,
            is_served: false,
            began: Instant::now(),
        }
    }
}

impl Connections {
    pub fn lock(&self) -> MutexGuard<'_, Clients> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Nothing runs in the background while there is no client.
    pub fn keep_served(&self) {
        let mut clients = self.lock();
        if clients.by_room.is_empty() || std::mem::replace(&mut clients.is_served, true) {
            return;
        }
        let (wanted, mut connections) = (Arc::downgrade(&self.0), Vec::new());
        platform::repeat(SERVE_EVERY, move || {
            wanted
                .upgrade()
                .is_some_and(|clients| Connections(clients).lock().serve(&mut connections))
        });
    }
}

impl Clients {
    /// The time that the clients go by.
    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// Keeps a connection to each server. Returns whether there is any.
    fn serve(&mut self, connections: &mut Vec<Connection<RoomId>>) -> bool {
        let (now, redial) = (self.now(), std::mem::take(&mut self.redial));
        let before = Vec::from_iter(self.by_room.values().map(|it| (it.news(), it.status())));
        for server in self.by_room.values().map(|client| client.ticket().server()) {
            if !connections.iter().any(|connection| connection.server() == server) {
                connections.push(Connection::new(server.clone()));
            }
        }
        connections.retain_mut(|connection| {
            let there =
                self.by_room.iter_mut().filter(|it| it.1.ticket().server() == connection.server());
            let mut clients = BTreeMap::from_iter(there.map(|(&id, client)| (id, client)));
            let is_wanted = !clients.is_empty();
            if redial {
                connection.redial(&mut clients);
            }
            connection.serve(&mut clients, now);
            is_wanted
        });
        for ((&id, client), before) in self.by_room.iter().zip(before) {
            if (client.news(), client.status()) != before {
                self.changed.insert(id);
                platform::wake();
            }
        }
        self.is_served = !connections.is_empty();
        self.is_served
    }
}
