//! A room: its game, who owns each seat, where they are connected, and how long they have thought.

use std::sync::Arc;
use std::time::Duration;

use mancala_protocol::{Act, Code, Fault, FaultKind, Name, Room, WatchId};
use mancala_rules::Side;
use serde::{Deserialize, Serialize};
use tracing::info;

use crate::fleet::ConnectionId;
use crate::hub::Watch;
use crate::record::{Key, Record, RecordId, State, UNJOINED_LIFE};
use crate::referee::Referee;
use crate::store::By;
use crate::uptime::Moment;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRoom {
    pub code: Code,
    pub room: Room,
    /// By [`Side::index`].
    pub links: [Option<ConnectionId>; 2],
    /// When the room's clock showed what it does.
    #[serde(default)]
    since: Moment,
}

impl State for StoredRoom {
    const KIND: i64 = 0;

    fn open_code(&self) -> Option<Code> {
        self.room.has_empty_seat().then_some(self.code)
    }
}

impl StoredRoom {
    pub fn new(code: Code, room: Room) -> StoredRoom {
        StoredRoom { code, room, links: [None; 2], since: Moment::default() }
    }

    /// How long the running clock can go on.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        Some(self.room.running()?.1.saturating_sub(now.since(self.since)))
    }

    fn at(&self, now: Moment) -> StoredRoom {
        let mut table = StoredRoom { since: now, ..self.clone() };
        table.room.pass(now.since(self.since));
        table
    }
}

impl Record<StoredRoom> {
    pub fn side_of(&self, key: &Key) -> Side {
        if self.south == *key { Side::South } else { Side::North }
    }

    pub fn with_link(&self, side: Side, link: Option<ConnectionId>) -> Record<StoredRoom> {
        let mut next = self.clone();
        next.state.links[side.index()] = link;
        next
    }

    /// The room to send. Nobody is told that time has run out until that is stored.
    pub fn room_at(&self, now: Moment) -> Room {
        let mut room = self.state.room.clone();
        room.advance_for_display(now.since(self.state.since));
        room
    }

    pub fn watch_id(&self) -> WatchId {
        WatchId(self.id.to_be_bytes())
    }
}

impl Referee {
    pub async fn create_room(&self, key: &Key, room: Room) -> Result<Record<StoredRoom>, Fault> {
        let table = || StoredRoom::new(Code::random(&mut rand::rng()), room.clone());
        let record = self.rooms.create(key, || Record::new(key.clone(), UNJOINED_LIFE, table()));
        let record = record.await?;
        info!(rules = %room.game().rules(), "room created");
        Ok(record)
    }

    /// Takes the empty seat, unless someone else is quicker.
    pub async fn join_room(
        &self,
        room: Record<StoredRoom>,
        key: &Key,
        name: &Name,
    ) -> Result<(), Fault> {
        let claim = |record: &Record<StoredRoom>| {
            let mut table = record.state.clone();
            let has_joined = table.room.join(name.clone());
            Ok(has_joined.then(|| Record { north: Some(key.clone()), ..record.renewed(table) }))
        };
        if self.rooms.change(Arc::new(room), claim).await? {
            info!("room joined");
        }
        Ok(())
    }

    pub async fn room_to_watch(&self, id: WatchId) -> Result<Record<StoredRoom>, Fault> {
        let record = self.rooms.find(By::Id(RecordId::from_be_bytes(id.0))).await?;
        record.ok_or_else(|| FaultKind::Gone.because("no room has that link; it may have expired"))
    }

    /// Says whether the act was new. Either way it is stored by the time that this returns.
    pub async fn act(
        &self,
        room: &Watch<'_, StoredRoom>,
        side: Side,
        act: &Act,
    ) -> Result<bool, Fault> {
        let now = self.uptime.now().await?;
        let apply = |record: &Record<StoredRoom>| {
            let mut table = record.state.at(now);
            let after = table.room.after(side, act)?;
            let before = std::mem::replace(&mut table.room, after);
            // An invitation lasts its hour, whatever its owner does.
            let keep =
                if before.player(Side::North).is_some() { Record::renewed } else { Record::with };
            Ok((table.room != before).then(|| keep(record, table)))
        };
        self.rooms.change(room.latest(), apply).await
    }

    /// Ends the game if its time has run out, and returns the time. It fails if the room has expired.
    pub async fn keep_time(&self, room: &Watch<'_, StoredRoom>) -> Result<Moment, Fault> {
        self.rooms.check_expiry(room.latest()).await?;
        if room.latest().state.room.clock().is_none() {
            return Ok(Moment::default());
        }
        let now = self.uptime.now().await?;
        let is_up =
            |record: &Record<StoredRoom>| record.state.time_left(now) == Some(Duration::ZERO);
        if is_up(&room.latest()) {
            let end = |record: &Record<StoredRoom>| {
                Ok(is_up(record).then(|| record.with(record.state.at(now))))
            };
            self.rooms.change(room.latest(), end).await?;
        }
        Ok(now)
    }
}
