//! The player's rooms, and what can be done with the one that is open.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use mancala_client::{Address, Client, Connection, Invitation, Status, Ticket};
use mancala_play::{Phrase, Terms};
use mancala_protocol::{Action, Name, Token, WatchId};
use mancala_rules::Position;
use mancala_save::{LineId, Player, PlayerId, Roster};
use mancala_tournament::System;

use super::filing;
use super::hosting::Hosting;
use super::saved::{OfflineTournament, RoomId, RoomStatus, SavedRoom};
use crate::library::Library;
use crate::platform::{Host, OnlineLaunch};

/// Past this, a room whose match is over makes way for a new one. Its games stay in the library.
pub const MOST_ROOMS: usize = 100;

/// Why a room was not made or entered.
pub enum NotOpened {
    /// The app cannot start its own server, for this cause.
    CannotHost(String),
    /// Every one of the [`MOST_ROOMS`] is still in use.
    TooManyRooms,
}

#[derive(Resource)]
pub struct Rooms {
    /// One for each server, which owns the rooms that are there.
    pub(super) connections: Vec<Connection<SavedRoom>>,
    pub(super) open: Option<RoomId>,
    /// As it was typed.
    pub(super) server_setting: String,
    /// Overrides the setting until that is changed.
    pub(super) forced_server: Option<Address>,
    pub(super) usual_server: Option<Address>,
    pub(super) asked_name: bool,
    /// The one that was opened last comes first.
    pub(super) offline: Vec<OfflineTournament>,
    /// Whether those have changed since they were last stored.
    pub(super) offline_changed: bool,
    /// The player who was added, or named, to enter a tournament that has not taken them yet.
    pub(super) newcomer: Option<(RoomId, PlayerId)>,
    hosting: Hosting,
    began: Instant,
}

/// A room or a tournament that is to be made.
#[derive(Clone)]
pub struct Plan {
    pub start: Position,
    pub terms: Terms,
    pub tournament: Option<System>,
    /// That of a tournament.
    pub title: String,
    /// On the app's own server, as it also is if there is no other.
    pub hosted: bool,
}

/// What screens may ask.
impl Rooms {
    /// The one that was opened last comes first.
    pub fn listed(&self) -> impl Iterator<Item = &SavedRoom> {
        let is_listed = |room: &&SavedRoom| room.status == RoomStatus::Listed;
        self.all().filter(is_listed).filter(|room| room.ticket.purpose().watch.is_none())
    }

    pub fn opened(&self) -> Option<&SavedRoom> {
        self.client().map(|client| &client.holder)
    }

    pub fn offline_tournaments(&self) -> &[OfflineTournament] {
        &self.offline
    }

    /// In how many rooms, besides the open one, it is the player's turn.
    pub fn turns_waiting(&self) -> usize {
        self.listed().filter(|room| Some(room.id) != self.open && room.is_own_turn()).count()
    }

    /// The room whose latest match this is.
    pub fn playing(&self, line: LineId) -> Option<RoomId> {
        let has_it = |room: &&SavedRoom| room.filed.is_some_and(|filed| filed.line == Some(line));
        self.listed().find(has_it).map(|room| room.id)
    }

    /// The address by which others reach a room's server.
    pub fn outside<'a>(&'a self, room: &'a SavedRoom) -> &'a Address {
        let host = self.host().filter(|_| room.hosted.is_some());
        host.and_then(|host| host.outside.as_ref()).unwrap_or(room.ticket.server())
    }

    /// Where new rooms are made, and codes are looked up.
    pub fn server(&self) -> Option<Address> {
        self.typed_server().parse().ok().or_else(|| self.usual_server.clone())
    }

    pub fn typed_server(&self) -> String {
        self.forced_server.as_ref().map_or_else(|| self.server_setting.clone(), Address::to_string)
    }

    pub fn can_host(&self) -> bool {
        self.hosting.place.is_some()
    }

    /// The app's own server, once it runs.
    pub fn host(&self) -> Option<&Host> {
        self.hosting.running.as_ref()
    }

    /// That of the open room.
    pub fn status(&self) -> Status {
        self.client().map_or(Status::Connecting, Client::status)
    }

    /// How long the server has told the open room to wait.
    pub fn wait(&self) -> Duration {
        self.client().map_or(Duration::ZERO, |client| client.wait(self.now()))
    }
}

/// What the systems of this module do.
impl Rooms {
    pub(super) fn new(launch: &OnlineLaunch) -> Rooms {
        Rooms {
            connections: Vec::new(),
            open: None,
            server_setting: String::new(),
            forced_server: launch.server.clone(),
            usual_server: OnlineLaunch::built_in_server(),
            asked_name: false,
            offline: Vec::new(),
            offline_changed: false,
            newcomer: None,
            hosting: Hosting { place: launch.hosting.clone(), running: None },
            began: Instant::now(),
        }
    }

    /// The time that the connections go by.
    pub(super) fn now(&self) -> Duration {
        self.began.elapsed()
    }

    pub(super) fn clients(&self) -> impl Iterator<Item = &Client<SavedRoom>> {
        self.connections.iter().flat_map(Connection::clients)
    }

    pub(super) fn clients_mut(&mut self) -> impl Iterator<Item = &mut Client<SavedRoom>> {
        self.connections.iter_mut().flat_map(Connection::clients_mut)
    }

    /// That of the open room.
    pub(super) fn client(&self) -> Option<&Client<SavedRoom>> {
        self.clients().find(|client| Some(client.holder.id) == self.open)
    }

    pub(super) fn client_mut(&mut self) -> Option<&mut Client<SavedRoom>> {
        let open = self.open?;
        self.clients_mut().find(|client| client.holder.id == open)
    }

    /// The open one, and then the latest first.
    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = &SavedRoom> {
        let mut rooms = Vec::from_iter(self.clients().map(|client| &client.holder));
        rooms.sort_by_key(|room| (Some(room.id) != self.open, room.rank));
        rooms.into_iter()
    }

    /// Gives a room to its server's connection.
    pub(super) fn keep(&mut self, room: SavedRoom) {
        let server = room.ticket.server();
        match self.connections.iter_mut().find(|connection| connection.server() == server) {
            Some(connection) => connection.add(room),
            None => self.connections.push_mut(Connection::new(server.clone())).add(room),
        };
    }

    pub(super) fn remove(
        &mut self,
        mut is_meant: impl FnMut(&mut Client<SavedRoom>) -> bool,
    ) -> Vec<SavedRoom> {
        self.connections.iter_mut().flat_map(|it| it.remove(&mut is_meant)).collect()
    }

    /// The rank of a room that comes before all others.
    pub(super) fn top_rank(&self) -> i64 {
        self.clients().map(|client| client.holder.rank - 1).min().unwrap_or(0)
    }

    pub(super) fn create(&mut self, plan: Plan, roster: &Roster) -> Result<(), NotOpened> {
        let (server, port) = match self.server().filter(|_| !plan.hosted) {
            Some(server) => (server, None),
            None => {
                let (inside, port) = self.start_hosting().map_err(NotOpened::CannotHost)?;
                (inside, Some(port))
            }
        };
        let ticket = Ticket::create(server, new_token(), name_of(roster.active()), plan.start);
        self.enter(ticket.on_terms(plan.terms, plan.tournament).titled(&plan.title), port, roster)
    }

    /// One's own invitation, or one that has been used or tried before, leads back to the same seat.
    pub(super) fn join(&mut self, to: Invitation, roster: &Roster) -> Result<(), NotOpened> {
        let is_it = |room: &&SavedRoom| {
            // The guests of a hosted room know its server by another address.
            let is_there = room.hosted.is_some() || *room.ticket.server() == to.server;
            // Another pupil may be holding the device now.
            let is_pupils = room
                .ticket
                .tournament_view()
                .is_some_and(|it| it.you.is_some() && !it.tournament.is_finished());
            is_there
                && !is_pupils
                && room.status != RoomStatus::Left
                && room.ticket.answers_to(to.code, to.key)
        };
        let known = self.all().find(is_it).map(|room| room.id);
        if let Some(id) = known {
            self.open(id, roster);
            return Ok(());
        }
        let mut ticket = Ticket::join(to, new_token(), name_of(roster.active()));
        ticket.set_unsure_of_name(true);
        self.enter(ticket, None, roster)
    }

    pub(super) fn watch(
        &mut self,
        server: Address,
        id: WatchId,
        roster: &Roster,
    ) -> Result<(), NotOpened> {
        self.enter(Ticket::watch(server, new_token(), id), None, roster)
    }

    pub(super) fn open(&mut self, id: RoomId, roster: &Roster) {
        let rank = self.top_rank();
        let Some(client) = self.clients_mut().find(|client| client.holder.id == id) else { return };
        let room = &mut client.holder;
        (room.rank, room.status) = (rank, RoomStatus::Listed);
        room.ticket.rename(name_of(room.player(roster)));
        client.retry();
        self.open = Some(id);
    }

    /// A newer connection has the better right to a seat, so this makes one.
    pub(super) fn retry(&mut self, roster: &Roster) {
        if let Some(id) = self.open {
            self.open(id, roster);
            self.connections.iter_mut().for_each(Connection::redial);
        }
    }

    /// An action that the room has overtaken since it was offered comes to nothing.
    pub(super) fn act(&mut self, action: Action) {
        if let Some(Err(why)) = self.client_mut().map(|client| client.act(action)) {
            debug!("an online action was too late: {why}");
        }
    }

    /// What the other player has said since this was last asked.
    pub(super) fn hear(&mut self) -> Option<Phrase> {
        let room = &mut self.client_mut()?.holder;
        let view = room.ticket.confirmed()?;
        let said = view.room.player(!view.you)?.said.filter(|said| said.id > room.heard)?;
        room.heard = said.id;
        Some(said.phrase)
    }

    pub(in crate::seats) fn close(&mut self) {
        self.open = None;
    }

    /// Gives the open room up. It is kept out of sight until the server has been told.
    pub(super) fn leave(&mut self, library: &mut Library, roster: &Roster) {
        if !matches!(self.status(), Status::Stopped(_)) {
            self.act(Action::Leave);
        }
        let Some(room) = self.client_mut().map(|client| &mut client.holder) else { return };
        filing::file_expected(room, library, roster);
        room.status =
            if room.ticket.is_admitted() { RoomStatus::Left } else { RoomStatus::GivenUp };
        self.close();
    }

    /// Starts the app's own server, and moves its rooms to it. Returns its address and port.
    pub(super) fn start_hosting(&mut self) -> Result<(Address, u16), String> {
        let earlier = self.all().find_map(|room| room.hosted);
        let (inside, port) = self.hosting.start(earlier).map(|it| (it.inside.clone(), it.port))?;
        for mut room in
            self.remove(|it| it.holder.hosted.is_some() && *it.ticket().server() != inside)
        {
            room.ticket.move_to(inside.clone());
            self.keep(room);
        }
        Ok((inside, port))
    }

    fn enter(
        &mut self,
        ticket: Ticket,
        hosted: Option<u16>,
        roster: &Roster,
    ) -> Result<(), NotOpened> {
        self.make_way()?;
        let room = SavedRoom::new(ticket, hosted, Some(roster.active().id()), self.top_rank());
        self.open = Some(room.id);
        self.keep(room);
        Ok(())
    }

    /// Forgets the spent room that has been unopened for longest, if there are too many.
    pub(super) fn make_way(&mut self) -> Result<(), NotOpened> {
        if self.clients().count() >= MOST_ROOMS {
            let spent = self.all().rfind(|room| room.is_spent() && Some(room.id) != self.open);
            let spent = spent.ok_or(NotOpened::TooManyRooms)?.id;
            self.remove(|client| client.holder.id == spent);
        }
        Ok(())
    }
}

pub fn name_of(player: &Player) -> Name {
    Name::tidied(&player.name)
}

/// From the system's secure source, never from the game's seeded chance.
fn new_token() -> Token {
    Token::random(&mut rand::rng())
}
