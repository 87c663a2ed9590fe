//! What may be done with a tournament, and the rooms that its boards are played in.
//!
//! A board's room is made when someone first asks for it, and its result is copied by whoever sees
//! it first. So no step needs two writes, and a server may die between any two.

use std::sync::Arc;

use mancala_protocol::{Act, Code, Fault, Name, Room, TournamentView};
use mancala_rules::{Outcome, Side};
use mancala_tournament::{Order, System, Tournament};
use tracing::info;

use super::Referee;
use crate::hub::Watch;
use crate::record::{IDLE_LIFE, Key, Record};
use crate::repository::gone;
use crate::store::By;
use crate::stored_room::StoredRoom;
use crate::stored_tournament::{Fixture, Member, StoredTournament};

impl Referee {
    pub async fn find_tournament(
        &self,
        key: &Key,
    ) -> Result<Option<Record<StoredTournament>>, Fault> {
        match self.tournaments.find(By::Key(key)).await? {
            Some(organised) => Ok(Some(organised)),
            None => {
                let entered = self.tournaments.find(By::Member(key)).await?;
                Ok(entered.filter(|record| record.view_for(key).is_ok()))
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
            let view = TournamentView {
                code: Code::random(&mut rand::rng()),
                you: None,
                done: 0,
                start: *model.game().start(),
                terms: model.play().terms(),
                tournament: Tournament::new(system),
            };
            Record::new(key.clone(), IDLE_LIFE, StoredTournament { view, members: Vec::new() })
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
            if record.view_for(key).is_ok() {
                return Ok(None);
            }
            let mut next = record.state.clone();
            let entrant = next.view.tournament.enter(name.as_str())?;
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
            let tournament = seen.after(&act.action).map_err(|fault| fault.refusing(act))?;
            match next.members.iter_mut().find(|member| member.key == *key) {
                Some(member) => member.done = act.id,
                None => next.view.done = act.id,
            }
            next.members.retain(|it| tournament.entrant(it.entrant).is_some_and(|it| !it.vacant));
            next.view.tournament = tournament;
            Ok(Some(record.renewed(next)))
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
        let TournamentView { you, tournament, .. } = record.view_for(key)?;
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
        let TournamentView { code, start, terms, ref tournament, .. } = record.state.view;
        let board = tournament.rounds()[round - 1].boards[board - 1];
        let players = Side::BOTH.map(|side| board.player(side));
        let [south, north] = players.map(|entrant| record.seat_key(round, entrant));
        if let Some(room) = self.rooms.find(By::Key(&south)).await? {
            return Ok(room);
        }
        let name = |id| tournament.entrant(id).map(|it| Name::tidied(&it.name)).unwrap_or_default();
        let make = || {
            let stored =
                StoredRoom::new(code, Room::for_tournament(players.map(name), start, terms));
            Record { north: Some(north.clone()), ..Record::new(south.clone(), IDLE_LIFE, stored) }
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
            let rounds = record.state.view.tournament.rounds();
            rounds[round - 1].boards[board - 1].verdict().is_none()
        };
        let enter = |record: &Record<StoredTournament>| {
            let mut next = record.state.clone();
            let verdict = outcome.into();
            next.view.tournament.handle_order(Order::SetVerdict { round, board, verdict })?;
            Ok(is_awaited(record).then(|| record.renewed(next)))
        };
        if is_awaited(&tournament.latest()) {
            self.tournaments.change(tournament.latest(), enter).await?;
        }
        Ok(())
    }
}
