//! The records of one kind, changed safely against other connections and other servers.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use mancala_protocol::{Fault, FaultKind};
use tracing::warn;

use crate::fleet::Fleet;
use crate::hub::{Hub, Watch};
use crate::record::{Key, Record, RecordId, State, now};
use crate::store::{By, Store, StoreError};

/// How often a write is tried that keeps losing a race, or keeps drawing a code that is in use.
const ATTEMPTS: usize = 100;

pub struct Repository<S> {
    store: Arc<Store>,
    fleet: Arc<Fleet>,
    hub: Hub<S>,
}

impl From<StoreError> for Fault {
    fn from(cause: StoreError) -> Fault {
        warn!(%cause, "database failure");
        FaultKind::Unavailable.because("the server cannot reach its database; try again")
    }
}

pub fn gone() -> Fault {
    FaultKind::Gone.because("that token has no seat; its room may have expired")
}

pub fn busy() -> Fault {
    FaultKind::Unavailable.because("the server is busy; try again")
}

impl<S: State> Repository<S> {
    pub fn new(store: Arc<Store>, fleet: Arc<Fleet>) -> Repository<S> {
        Repository { store, fleet, hub: Hub::new() }
    }

    pub fn in_use(&self) -> usize {
        self.hub.watched().len()
    }

    pub async fn find(&self, by: By<'_>) -> Result<Option<Record<S>>, Fault> {
        Ok(self.store.find(by).await?)
    }

    /// Stores what `make` gives, unless `key` has a record by now. Each try has a new code.
    pub async fn create(
        &self,
        key: &Key,
        make: impl Fn() -> Record<S>,
    ) -> Result<Record<S>, Fault> {
        for _ in 0..ATTEMPTS {
            let record = make();
            if self.store.insert(&record).await? {
                return Ok(record);
            } else if let Some(made_meanwhile) = self.find(By::Key(key)).await? {
                return Ok(made_meanwhile);
            }
        }
        Err(busy())
    }

    /// It reads the record again, which may have changed before anyone was there to be told.
    pub async fn follow(&self, record: Record<S>) -> Result<Watch<'_, S>, Fault> {
        let (id, watch) = (record.id, self.hub.watch(record));
        self.reload(id).await?.ok_or_else(gone)?;
        Ok(watch)
    }

    /// Stores what `edit` makes of a record, and says whether it made anything. `record` may be out
    /// of date, so nothing is refused or left undone on its word alone.
    pub async fn change(
        &self,
        mut record: Arc<Record<S>>,
        edit: impl Fn(&Record<S>) -> Result<Option<Record<S>>, Fault>,
    ) -> Result<bool, Fault> {
        for attempt in 0..ATTEMPTS {
            match edit(&record) {
                Ok(Some(mut next)) => {
                    next.revision += 1;
                    if self.store.update(&next, self.fleet.has_others()).await? {
                        self.hub.publish(&Arc::new(next));
                        return Ok(true);
                    }
                }
                unchanged if attempt > 0 => return unchanged.map(|_| false),
                _ => {}
            }
            record = self.reload(record.id).await?.ok_or_else(gone)?;
        }
        Err(busy())
    }

    pub async fn check_expiry(&self, record: Arc<Record<S>>) -> Result<(), Fault> {
        if record.expires <= now() {
            self.reload(record.id).await?.ok_or_else(gone)?;
        }
        Ok(())
    }

    /// Reads those of these revisions that are news to someone here. With `None`, any may be.
    pub async fn catch_up(&self, changes: Option<&[(RecordId, i64)]>) -> Result<(), StoreError> {
        const AT_ONCE: usize = 8;
        let stale = match changes {
            None => self.hub.watched(),
            Some(changes) => {
                let news = changes.iter().filter(|&&(id, it)| self.hub.is_behind(id, it));
                news.map(|&(id, _)| id).collect()
            }
        };
        let reload = |id| async move { self.reload(id).await.map(drop) };
        stream::iter(stale).map(Ok).try_for_each_concurrent(AT_ONCE, reload).await
    }

    async fn reload(&self, id: RecordId) -> Result<Option<Arc<Record<S>>>, StoreError> {
        let record = self.store.find(By::Id(id)).await?.map(Arc::new);
        Ok(record.inspect(|record| self.hub.publish(record)))
    }
}
