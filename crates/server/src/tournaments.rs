//! A tournament: who owns each place in it, and the rooms that its boards are played in.
//!
//! A board's room is made when someone first asks for it, and its result is copied by whoever sees
//! it first. So no step needs two writes, and a server may die between any two.

use std::sync::Arc;

use mancala_contest::{EntrantId, Order, System, Tournament};
use mancala_protocol::{Act, Code, Fault, Name, Room, TournamentView};
use mancala_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};
use tracing::info;

use crate::hub::Watch;
use crate::record::{IDLE_LIFE, Key, Record, State};
use crate::referee::Referee;
use crate::rooms::StoredRoom;
use crate::shelf::gone;
use crate::store::By;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredTournament {
    /// As the organiser sees it.
    pub bulletin: TournamentView,
    members: Vec<Member>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Member {
    key: Key,
    entrant: EntrantId,
    /// The id of their latest act that took effect.
    done: u32,
}

/// One match of a tournament. Both numbers count from 1.
#[derive(Clone, Copy)]
pub struct Fixture {
    pub round: usize,
    pub board: usize,
}

impl State for StoredTournament {
    const KIND: i64 = 1;

    fn open_code(&self) -> Option<Code> {
        (!self.bulletin.tournament.is_finished()).then_some(self.bulletin.code)
    }
}

impl Record<StoredTournament> {
    /// What the owner of `key` is shown. A place that is vacant is no longer theirs.
    pub fn bulletin_for(&self, key: &Key) -> Result<TournamentView, Fault> {
        let mut bulletin = self.state.bulletin.clone();
        if *key != self.south {
            let member = self.state.members.iter().find(|it| it.key == *key).ok_or_else(gone)?;
            (bulletin.you, bulletin.done) = (Some(member.entrant), member.done);
        }
        Ok(bulletin)
    }

    /// No token hashes to this, so the seat is reached only by way of the tournament.
    fn seat_key(&self, round: usize, entrant: EntrantId) -> Key {
        Key(format!("{}/{round}/{}", self.id, entrant.index()))
    }
}

impl Referee {
    pub async fn find_tournament(
        &self,
        key: &Key,
    ) -> Result<Option<Record<StoredTournament>>, Fault> {
        match self.tournaments.find(By::Key(key)).await? {
            Some(organised) => Ok(Some(organised)),
            None => {
                let entered = self.tournaments.find(By::Member(key)).await?;
                Ok(entered.filter(|record| record.bulletin_for(key).is_ok()))
            }
        }
    }

    /// Every match begins as `model` does.
    pub async fn create_tournament(
        &self,
        key: &Key,
        model: &Room,
        system: System,
    ) -> Result<Record<StoredTournament>, Fault> {
        let make = || {
            let (code, start) = (Code::random(&mut rand::rng()), *model.game().start());
            let bulletin = TournamentView::new(code, start, model.terms(), Tournament::new(system));
            Record::new(key.clone(), IDLE_LIFE, StoredTournament { bulletin, members: Vec::new() })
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
            if record.bulletin_for(key).is_ok() {
                return Ok(None);
            }
            let mut event = record.state.clone();
            let entrant = event.bulletin.tournament.enter(name.as_str())?;
            event.members.push(Member { key: key.clone(), entrant, done: 0 });
            Ok(Some(record.renewed(event)))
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
            let seen = record.bulletin_for(key)?;
            if act.id <= seen.done {
                return Ok(None);
            }
            let mut event = record.state.clone();
            let tournament = seen.after(&act.action).map_err(|fault| fault.refusing(act))?;
            match event.members.iter_mut().find(|member| member.key == *key) {
                Some(member) => member.done = act.id,
                None => event.bulletin.done = act.id,
            }
            event.members.retain(|it| tournament.entrant(it.entrant).is_some_and(|it| !it.vacant));
            event.bulletin.tournament = tournament;
            Ok(Some(record.renewed(event)))
        };
        self.tournaments.change(tournament.latest(), apply).await.map(drop)
    }

    /// The room of the board at which `key` sits in `round`, and its side there.
    pub async fn seat_in_round(
        &self,
        record: &Record<StoredTournament>,
        key: &Key,
        round: usize,
    ) -> Result<(Record<StoredRoom>, Side), Fault> {
        let TournamentView { you, tournament, .. } = record.bulletin_for(key)?;
        let place = || tournament.rounds().get(round.checked_sub(1)?)?.place_of(you?);
        let (index, side) = place().ok_or_else(gone)?;
        Ok((self.room_of(record, Fixture { round, board: index + 1 }).await?, side))
    }

    /// `fixture` must be one of the tournament's.
    pub async fn room_of(
        &self,
        record: &Record<StoredTournament>,
        Fixture { round, board }: Fixture,
    ) -> Result<Record<StoredRoom>, Fault> {
        let TournamentView { code, start, terms, ref tournament, .. } = record.state.bulletin;
        let board = tournament.rounds()[round - 1].boards[board - 1];
        let players = Side::BOTH.map(|side| board.player(side));
        let [south, north] = players.map(|entrant| record.seat_key(round, entrant));
        if let Some(room) = self.rooms.find(By::Key(&south)).await? {
            return Ok(room);
        }
        let name = |id| tournament.entrant(id).map(|it| Name::tidied(&it.name)).unwrap_or_default();
        let make = || {
            let table =
                StoredRoom::new(code, Room::for_tournament(players.map(name), start, terms));
            Record { north: Some(north.clone()), ..Record::new(south.clone(), IDLE_LIFE, table) }
        };
        self.rooms.create(&south, make).await
    }

    /// Enters a result, unless the board has one: the organiser's word stands.
    pub async fn report(
        &self,
        tournament: &Watch<'_, StoredTournament>,
        Fixture { round, board }: Fixture,
        outcome: Outcome,
    ) -> Result<(), Fault> {
        let is_awaited = |record: &Record<StoredTournament>| {
            let rounds = record.state.bulletin.tournament.rounds();
            rounds[round - 1].boards[board - 1].verdict().is_none()
        };
        let enter = |record: &Record<StoredTournament>| {
            let mut event = record.state.clone();
            let verdict = outcome.into();
            event.bulletin.tournament.obey(Order::SetVerdict { round, board, verdict })?;
            Ok(is_awaited(record).then(|| record.renewed(event)))
        };
        if is_awaited(&tournament.latest()) {
            self.tournaments.change(tournament.latest(), enter).await?;
        }
        Ok(())
    }
}
