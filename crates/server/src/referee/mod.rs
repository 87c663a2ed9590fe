//! The database and all that is kept in it. `rooms` and `tournaments` say what may be done there.

mod rooms;
mod tournaments;

use std::sync::Arc;

use tracing::warn;

use crate::fleet::Fleet;
use crate::repository::Repository;
use crate::store::{News, Store, StoreError};
use crate::stored_room::StoredRoom;
use crate::stored_tournament::StoredTournament;
use crate::uptime::Uptime;

pub struct Referee {
    pub store: Arc<Store>,
    pub fleet: Arc<Fleet>,
    pub uptime: Uptime,
    pub rooms: Repository<StoredRoom>,
    pub tournaments: Repository<StoredTournament>,
}

impl Referee {
    pub async fn open(database: &str) -> Result<Referee, StoreError> {
        let (store, fleet) = (Arc::new(Store::open(database).await?), Arc::new(Fleet::new()));
        Ok(Referee {
            uptime: Uptime::start(store.clone()).await?,
            rooms: Repository::new(store.clone(), fleet.clone()),
            tournaments: Repository::new(store.clone(), fleet.clone()),
            store,
            fleet,
        })
    }

    pub async fn close(&self) {
        if let Err(cause) = self.store.retire(self.fleet.own).await {
            warn!(%cause, "cannot tell the other servers that this one is stopping");
        }
    }

    /// Whether a move could be stored. A full disk can still be read.
    pub async fn is_healthy(&self) -> bool {
        !self.store.has_just_failed() && self.uptime.now().await.is_ok()
    }

    /// Passes on what other servers do, for as long as it is polled.
    pub async fn follow_other_servers(&self) {
        self.store.follow(self.fleet.own, |news| self.handle_news(news)).await;
    }

    async fn handle_news(&self, news: News) -> Result<(), StoreError> {
        let changes = match news {
            News::Running(servers) => {
                self.fleet.set_others(servers);
                return Ok(());
            }
            News::Changed(changes) => Some(changes),
            News::Missed => None,
        };
        self.rooms.catch_up(changes.as_deref()).await?;
        self.tournaments.catch_up(changes.as_deref()).await
    }
}
