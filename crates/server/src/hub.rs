//! The latest that this server knows of the rooms and servers that its players care about.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use crate::record::{Link, Record, RoomId, ServerId};

/// Watchers get only the latest value, so nothing queues up behind a slow one.
pub struct Hub {
    pub id: ServerId,
    rooms: Mutex<HashMap<RoomId, Watched>>,
    /// The other servers that are running.
    peers: watch::Sender<Vec<ServerId>>,
}

struct Watched {
    latest: watch::Sender<Arc<Record>>,
    watchers: usize,
}

/// Follows one room, which the hub holds for as long as anyone does.
pub struct Watch<'a> {
    hub: &'a Hub,
    room: watch::Receiver<Arc<Record>>,
    peers: watch::Receiver<Vec<ServerId>>,
}

impl Hub {
    pub fn new(id: ServerId) -> Hub {
        Hub { id, rooms: Mutex::default(), peers: watch::Sender::default() }
    }

    pub fn watch(&self, record: Record) -> Watch<'_> {
        let mut rooms = self.rooms();
        let watched = rooms.entry(record.id).or_insert_with(|| Watched {
            latest: watch::Sender::new(Arc::new(record)),
            watchers: 0,
        });
        watched.watchers += 1;
        Watch { hub: self, room: watched.latest.subscribe(), peers: self.peers.subscribe() }
    }

    /// Tells a room's watchers of a stored record, unless they know of a later one.
    pub fn publish(&self, record: &Arc<Record>) {
        if let Some(watched) = self.rooms().get(&record.id) {
            watched.latest.send_if_modified(|known| {
                let is_news = record.revision > known.revision;
                if is_news {
                    *known = record.clone();
                }
                is_news
            });
        }
    }

    pub fn watched_rooms(&self) -> Vec<RoomId> {
        self.rooms().keys().copied().collect()
    }

    pub fn set_peers(&self, running: Vec<ServerId>) {
        if *self.peers.borrow() != running {
            self.peers.send_replace(running);
        }
    }

    /// A link is left in its record when its server dies, so it counts only while that one runs.
    pub fn is_live(&self, link: Link) -> bool {
        link.server == self.id || self.peers.borrow().contains(&link.server)
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomId, Watched>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Watch<'_> {
    pub fn latest(&self) -> Arc<Record> {
        self.room.borrow().clone()
    }

    /// Waits until the room, or the set of running servers, has changed.
    pub async fn changed(&mut self) {
        // Neither sender can be dropped while this watch borrows the hub.
        let _ = tokio::select! {
            changed = self.room.changed() => changed,
            changed = self.peers.changed() => changed,
        };
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let id = self.latest().id;
        if let Entry::Occupied(mut watched) = self.hub.rooms().entry(id) {
            watched.get_mut().watchers -= 1;
            if watched.get().watchers == 0 {
                watched.remove();
            }
        }
    }
}
