//! What may be done with a tournament, and the rooms that its boards are played in.
//!
//! A board's room is made when someone first asks for it, and whoever first sees that a room and its
//! tournament disagree settles that. So no step needs two writes, and a server may die between any two.

use std::sync::Arc;

use mancala_protocol::{Act, Code, Fault, Name, Room, Wish};
use mancala_rules::Side;
use mancala_tournament::{Fixture, Logbook, Refusal, System, Tournament};
use tracing::info;

use super::Referee;
use crate::hub::Watch;
use crate::record::{IDLE_LIFE, Key, Record};
use crate::repository::gone;
use crate::store::By;
use crate::stored_room::StoredRoom;
use crate::stored_tournament::{Held, Member, StoredTournament};

impl Referee {
    pub async fn find_tournament(
        &self,
        key: &Key,
    ) -> Result<Option<Record<StoredTournament>>, Fault> {
        match self.tournaments.find(By::Key(key)).await? {
            Some(organised) => Ok(Some(organised)),
            None => Ok(self.tournaments.find(By::Member(key)).await?.filter(|it| it.knows(key))),
        }
    }

    /// Every match begins as `model` does.
    pub async fn create_tournament(
        &self,
        key: &Key,
        model: &Room,
        system: System,
    ) -> Result<Record<StoredTournament>, Fault> {
        let (start, terms) = (*model.game().start(), model.play().terms());
        let sets = terms.format.sets();
        let make = || {
            let (code, logbook) = (Code::random(&mut rand::rng()), Logbook::new(system, sets));
            let held = Held { code, done: 0, start, terms, logbook };
            Record::new(key.clone(), IDLE_LIFE, StoredTournament { held, members: Vec::new() })
        };
        let record = self.tournaments.create(key, make).await?;
        info!(rules = %model.game().rules(), "tournament created");
        Ok(record)
    }

    pub async fn enter_tournament(
        &self,
        record: Record<StoredTournament>,
        key: &Key,
        name: &Name,
    ) -> Result<Record<StoredTournament>, Fault> {
        let enter = |record: &Record<StoredTournament>| {
            if record.knows(key) {
                return Ok(None);
            } else if record.state.members.len() >= Tournament::LONGEST_LIST {
                return Err(Refusal::Full.into());
            }
            let mut next = record.state.clone();
            let entrant = next.held.logbook.join(name.as_str())?;
            next.members.push(Member { key: key.clone(), entrant, done: 0 });
            Ok(Some(record.renewed(next)))
        };
        // Tried first, so that a refusal stores nothing.
        enter(&record)?;
        self.store.add_member(key, record.id).await?;
        self.tournaments.change(Arc::new(record), enter).await?;
        self.find_tournament(key).await?.ok_or_else(gone)
    }

    pub async fn act_in_tournament(
        &self,
        tournament: &Watch<'_, StoredTournament>,
        key: &Key,
        act: &Act,
    ) -> Result<(), Fault> {
        let apply = |record: &Record<StoredTournament>| {
            let seen = record.view_for(key)?;
            if act.id <= seen.done {
                return Ok(None);
            }
            let mut next = record.state.clone();
            let logbook = &mut next.held.logbook;
            let done = seen.wish(&act.action).and_then(|wish| match wish {
                Wish::Order(order) => Ok(logbook.organise(order, &mut rand::rng())?),
                Wish::Leave(entrant) => Ok(logbook.leave(entrant)?),
                Wish::Nothing => Ok(()),
            });
            done.map_err(|fault| fault.refusing(act))?;
            match next.members.iter_mut().find(|member| member.key == *key) {
                Some(member) => member.done = act.id,
                None => next.held.done = act.id,
            }
            Ok(Some(record.renewed(next)))
        };
        self.tournaments.change(tournament.latest(), apply).await.map(drop)
    }

    pub async fn room_of(
        &self,
        record: &Record<StoredTournament>,
        fixture: Fixture,
    ) -> Result<Record<StoredRoom>, Fault> {
        let Held { code, start, terms, ref logbook, .. } = record.state.held;
        let board = logbook.board_at(fixture).ok_or_else(gone)?;
        let [south, north] =
            Side::BOTH.map(|side| record.seat_key(fixture.round, board.player(side)));
        if let Some(room) = self.rooms.find(By::Key(&south)).await? {
            return Ok(room);
        }
        let now = self.uptime.now().await?;
        let make = || {
            let room = Room::for_tournament(names_at(logbook, fixture), start, terms);
            let stored = StoredRoom::new(code, room).begun_at(now);
            Record { north: Some(north.clone()), ..Record::new(south.clone(), IDLE_LIFE, stored) }
        };
        self.rooms.create(&south, make).await
    }

    /// Gives a board's room its tournament's names and decision, and the tournament the room's result.
    pub async fn settle(
        &self,
        tournament: &Watch<'_, StoredTournament>,
        fixture: Fixture,
        room: &Watch<'_, StoredRoom>,
    ) -> Result<(), Fault> {
        let record = tournament.latest();
        let logbook = record.logbook();
        if logbook.board_at(fixture).is_none() {
            return Ok(());
        }
        let told = |stored: &StoredRoom| {
            let mut room = stored.room.clone();
            room.rule(logbook.decision(fixture));
            room.rename(names_at(logbook, fixture));
            // Another server may have told it of a later revision already.
            (stored.told_of < record.revision && room != stored.room).then_some(room)
        };
        if told(&room.latest().state).is_some() {
            let now = self.uptime.now().await?;
            let tell = |old: &Record<StoredRoom>| {
                let mut next = old.state.at(now);
                let Some(room) = told(&next) else { return Ok(None) };
                (next.room, next.told_of) = (room, record.revision);
                Ok(Some(old.with(next)))
            };
            self.rooms.change(room.latest(), tell).await?;
        }
        let result = room.latest().state.room.own_result();
        if let Some(result) = result.filter(|_| logbook.decision(fixture).is_none()) {
            let report = |record: &Record<StoredTournament>| {
                let mut next = record.state.clone();
                Ok(next.held.logbook.report(fixture, result).ok().map(|()| record.renewed(next)))
            };
            self.tournaments.change(record.clone(), report).await?;
        }
        Ok(())
    }
}

fn names_at(tournament: &Tournament, fixture: Fixture) -> [Name; 2] {
    let name =
        |side| Some(Name::tidied(tournament.name(tournament.board_at(fixture)?.player(side))));
    Side::BOTH.map(|side| name(side).unwrap_or_default())
}
