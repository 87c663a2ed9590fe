//! Someone who only looks at a room.

use std::convert::Infallible;
use std::time::Duration;

use mancala_protocol::{FaultKind, Reply};

use super::{End, Session};
use crate::hub::Watch;
use crate::stored_room::StoredRoom;

/// A room that is sent as a `board`, which has no code in it.
pub struct Onlooker<'a> {
    pub room: Watch<'a, StoredRoom>,
    number: usize,
    shown: Option<i64>,
}

impl<'a> Onlooker<'a> {
    pub fn new(room: Watch<'a, StoredRoom>, number: usize) -> Onlooker<'a> {
        Onlooker { room, number, shown: None }
    }
}

impl Session<'_> {
    pub(super) async fn watch(&mut self, room: Watch<'_, StoredRoom>) -> Result<Infallible, End> {
        let mut onlooker = Onlooker::new(room, 1);
        loop {
            let time_left = self.show_board(&mut onlooker).await?;
            if let Some(act) = self.next_act(onlooker.room.changed(), time_left).await? {
                let refusal = FaultKind::NotYours.because("a watcher only watches");
                self.refuse(refusal.refusing(&act)).await?;
            }
        }
    }

    /// Sends the room if it has changed. Returns how long its clock can run.
    pub(super) async fn show_board(&self, it: &mut Onlooker<'_>) -> Result<Option<Duration>, End> {
        let now = self.shared.referee.keep_time(&it.room).await?;
        let record = it.room.latest();
        if it.shown.replace(record.revision) != Some(record.revision) {
            let room = Box::new(record.room_at(now));
            self.reply(Reply::Board { number: it.number, room }).await?;
        }
        Ok(record.state.time_left(now))
    }
}
