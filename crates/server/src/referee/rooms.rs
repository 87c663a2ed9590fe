//! What may be done with a room.

use std::sync::Arc;
use std::time::Duration;

use mancala_protocol::{Act, Code, Fault, FaultKind, InvitationKey, Name, Room, WatchId};
use mancala_rules::Side;
use tracing::info;

use super::Referee;
use crate::hub::Watch;
use crate::record::{Key, Record, RecordId, UNJOINED_LIFE, id_of};
use crate::store::By;
use crate::stored_room::StoredRoom;
use crate::uptime::Moment;

impl Referee {
    pub async fn create_room(&self, key: &Key, room: Room) -> Result<Record<StoredRoom>, Fault> {
        let make = || {
            let invitation = InvitationKey::random(&mut rand::rng());
            let mut stored = StoredRoom::new(Code::random(&mut rand::rng()), room.clone());
            stored.invitation = Some(invitation);
            Record { id: id_of(invitation), ..Record::new(key.clone(), UNJOINED_LIFE, stored) }
        };
        let record = self.rooms.create(key, make).await?;
        info!(rules = %room.game().rules(), "room created");
        Ok(record)
    }

    pub async fn room_by_code(&self, code: Code) -> Result<Option<Record<StoredRoom>>, Fault> {
        // A code stays in its row until the next sweep.
        Ok(self.rooms.find(By::Code(code)).await?.filter(|room| room.open_code().is_some()))
    }

    pub async fn room_by_invitation(
        &self,
        invitation: InvitationKey,
    ) -> Result<Option<Record<StoredRoom>>, Fault> {
        let room = self.rooms.find(By::Id(id_of(invitation))).await?;
        Ok(room.filter(|room| room.state.invitation == Some(invitation)))
    }

    /// Takes the empty seat, unless someone else is quicker.
    pub async fn join_room(
        &self,
        room: Record<StoredRoom>,
        key: &Key,
        name: &Name,
    ) -> Result<(), Fault> {
        let claim = |record: &Record<StoredRoom>| {
            let mut next = record.state.clone();
            next.invitation = None;
            let has_joined = next.room.join(name.clone());
            Ok(has_joined.then(|| Record { north: Some(key.clone()), ..record.renewed(next) }))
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
            let mut next = record.state.at(now);
            let after = next.room.after(side, act)?;
            let before = std::mem::replace(&mut next.room, after);
            // An invitation lasts its week, whatever its owner does.
            let keep =
                if before.player(Side::North).is_some() { Record::renewed } else { Record::with };
            Ok((next.room != before).then(|| keep(record, next)))
        };
        self.rooms.change(room.latest(), apply).await
    }

    /// Ends the game if its time has run out, and returns the time. It fails if the room has expired.
    pub async fn keep_time(&self, room: &Watch<'_, StoredRoom>) -> Result<Moment, Fault> {
        self.rooms.check_expiry(room.latest()).await?;
        if room.latest().state.room.play().latest().clock().is_none() {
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
