//! The clients of all rooms, served outside the frame loop so that a still screen can sleep.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;
use mancala_client::{Client, Connection};

use super::file::RoomId;
use crate::platform;

const SERVE_EVERY: Duration = Duration::from_millis(50);

/// Dropping it disconnects them.
#[derive(Default)]
pub struct Lines(Arc<Mutex<Clients>>);

pub struct Clients {
    pub clients: BTreeMap<RoomId, Client>,
    /// The rooms that the server has had news of, since this was last emptied.
    pub changed: BTreeSet<RoomId>,
    /// Whether to connect afresh.
    pub redial: bool,
    is_served: bool,
    began: Instant,
}

impl Default for Clients {
    fn default() -> Clients {
        let (clients, changed, redial, is_served) = Default::default();
        Clients { clients, changed, redial, is_served, began: Instant::now() }
    }
}

impl Lines {
    pub fn lock(&self) -> MutexGuard<'_, Clients> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Nothing runs in the background while there is no client.
    pub fn keep_served(&self) {
        let mut exchange = self.lock();
        if exchange.clients.is_empty() || std::mem::replace(&mut exchange.is_served, true) {
            return;
        }
        let (wanted, mut lines) = (Arc::downgrade(&self.0), Vec::new());
        platform::repeat(SERVE_EVERY, move || {
            wanted.upgrade().is_some_and(|exchange| Lines(exchange).lock().serve(&mut lines))
        });
    }
}

impl Clients {
    /// The time that the clients go by.
    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// Keeps a line to each server. Returns whether there is any.
    fn serve(&mut self, lines: &mut Vec<Connection<RoomId>>) -> bool {
        let (now, redial) = (self.now(), std::mem::take(&mut self.redial));
        let before = Vec::from_iter(self.clients.values().map(|it| (it.news(), it.status())));
        for server in self.clients.values().map(|client| client.ticket().server()) {
            if !lines.iter().any(|line| line.server() == server) {
                lines.push(Connection::new(server.clone()));
            }
        }
        lines.retain_mut(|line| {
            let there =
                self.clients.iter_mut().filter(|it| it.1.ticket().server() == line.server());
            let mut clients = BTreeMap::from_iter(there.map(|(&id, client)| (id, client)));
            let is_wanted = !clients.is_empty();
            if redial {
                line.redial(&mut clients);
            }
            line.serve(&mut clients, now);
            is_wanted
        });
        for ((&id, client), before) in self.clients.iter().zip(before) {
            if (client.news(), client.status()) != before {
                self.changed.insert(id);
                platform::wake();
            }
        }
        self.is_served = !lines.is_empty();
        self.is_served
    }
}
