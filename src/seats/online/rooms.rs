//! The player's rooms, and what can be done with the one that is open.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use mancala_client::{Address, Client, Status, Ticket};
use mancala_play::Phrase;
use mancala_play::Terms;
use mancala_protocol::{Action, Code, Name, Token, WatchId};
use mancala_rules::Position;
use mancala_save::{LineId, Player, Roster};
use mancala_tournament::System;

use super::connections::Connections;
use super::filing;
use super::saved::{MOST_OFFLINE, OfflineTournament, RoomId, RoomStatus, Saved, SavedRoom};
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
    pub(super) saved: Saved,
    /// Whether the first of them is open.
    is_open: bool,
    /// Overrides the setting until that is changed.
    forced_server: Option<Address>,
    usual_server: Option<Address>,
    hosting: Option<(SocketAddr, PathBuf)>,
    pub(super) host: Option<Host>,
    pub(super) connections: Connections,
}

/// A room or a tournament that is to be made.
#[derive(Clone, Copy)]
pub struct Plan {
    pub start: Position,
    pub terms: Terms,
    pub tournament: Option<System>,
    /// On the app's own server, as it also is if there is no other.
    pub hosted: bool,
}

/// What screens may ask.
impl Rooms {
    /// The one that was opened last comes first.
    pub fn listed(&self) -> impl Iterator<Item = &SavedRoom> {
        let is_listed = |room: &&SavedRoom| room.status == RoomStatus::Listed;
        self.saved().iter().filter(is_listed).filter(|room| room.ticket.purpose().watch.is_none())
    }

    pub fn opened(&self) -> Option<&SavedRoom> {
        self.saved.rooms.first().filter(|_| self.is_open)
    }

    pub fn offline_tournaments(&self) -> &[OfflineTournament] {
        &self.saved.offline
    }

    /// In how many rooms, besides the open one, it is the player's turn.
    pub fn turns_waiting(&self) -> usize {
        let open = self.opened().map(|room| room.id);
        self.listed().filter(|room| Some(room.id) != open && room.is_own_turn()).count()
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
        self.forced_server.as_ref().map_or_else(|| self.saved.server.clone(), Address::to_string)
    }

    pub fn can_host(&self) -> bool {
        self.hosting.is_some()
    }

    /// The app's own server, once it runs.
    pub fn host(&self) -> Option<&Host> {
        self.host.as_ref()
    }

    /// That of the open room.
    pub fn status(&self) -> Status {
        self.ask_open(|client, _| client.status()).unwrap_or(Status::Connecting)
    }

    /// How long the server has told the open room to wait.
    pub fn wait(&self) -> Duration {
        self.ask_open(Client::wait).unwrap_or_default()
    }

    /// The rooms as text, for a backup.
    pub fn export(&self) -> String {
        self.saved.to_text()
    }

    /// Adds the rooms of a backup that are not here, once its games are in the library. Returns
    /// whether none was left out.
    pub fn import(&mut self, text: &str, library: &mut Library, roster: &Roster) -> bool {
        let Some(theirs) = Saved::parse(text.as_bytes()) else { return false };
        let mut is_whole = true;
        if self.saved.server.is_empty() {
            self.saved.server = theirs.server;
        }
        for tournament in theirs.offline {
            match self.offline_tournaments() {
                known if known.contains(&tournament) => {}
                known if known.len() < MOST_OFFLINE => self.saved.offline.push(tournament),
                _ => is_whole = false,
            }
        }
        // A hosted room lives on the device that hosts it.
        for room in theirs.rooms.into_iter().filter(|room| room.hosted.is_none()) {
            let is_new = |code| self.find(room.ticket.server(), code).is_none();
            if !room.ticket.code().is_some_and(is_new) {
                continue;
            }
            match self.make_way() {
                Ok(()) => self.saved.rooms.push(room),
                Err(_) => is_whole = false,
            }
        }
        filing::adopt(&mut self.saved.rooms, library, roster);
        is_whole
    }
}

/// What the systems of this module do.
impl Rooms {
    pub(super) fn new(launch: &OnlineLaunch) -> Rooms {
        let built_in = || option_env!("MANCALA_SERVER")?.parse().ok();
        Rooms {
            saved: Saved::default(),
            is_open: false,
            forced_server: launch.server.clone(),
            usual_server: launch.usual_server.clone().or_else(built_in),
            hosting: launch.hosting.clone(),
            host: None,
            connections: Connections::default(),
        }
    }

    pub(super) fn saved(&self) -> &[SavedRoom] {
        &self.saved.rooms
    }

    /// Whether a room was open when the app last stopped.
    pub(super) fn was_open(&self) -> bool {
        self.saved.in_room
    }

    pub(super) fn open_mut(&mut self) -> Option<&mut SavedRoom> {
        self.saved.rooms.first_mut().filter(|_| self.is_open)
    }

    /// Asks the open room's client, which is also given its time.
    pub(super) fn ask_open<T>(&self, ask: impl FnOnce(&Client, Duration) -> T) -> Option<T> {
        let clients = self.connections.lock();
        Some(ask(clients.by_room.get(&self.opened()?.id)?, clients.now()))
    }

    pub(super) fn set_server(&mut self, typed: String) {
        (self.saved.server, self.forced_server) = (typed, None);
    }

    pub(super) fn create(&mut self, plan: Plan, player: &Player) -> Result<(), NotOpened> {
        let (server, port) = match self.server().filter(|_| !plan.hosted) {
            Some(server) => (server, None),
            None => {
                let host = self.start_hosting().map_err(NotOpened::CannotHost)?;
                (host.inside.clone(), Some(host.port))
            }
        };
        let ticket = Ticket::create(server, new_token(), name_of(player), plan.start);
        self.add(SavedRoom::new(
            ticket.on_terms(plan.terms, plan.tournament),
            port,
            Some(player.id()),
        ))
    }

    /// One's own invitation, or one that has been used or tried before, leads back to the same seat.
    pub(super) fn join(
        &mut self,
        server: Address,
        code: Code,
        roster: &Roster,
    ) -> Result<(), NotOpened> {
        if let Some(id) = self.find(&server, code) {
            self.open(id, roster);
            return Ok(());
        }
        let ticket = Ticket::join(server, new_token(), name_of(roster.active()), code);
        self.add(SavedRoom::new(ticket, None, Some(roster.active().id())))
    }

    pub(super) fn watch(
        &mut self,
        server: Address,
        id: WatchId,
        player: &Player,
    ) -> Result<(), NotOpened> {
        self.add(SavedRoom::new(Ticket::watch(server, new_token(), id), None, Some(player.id())))
    }

    /// Makes a saved room the first, and opens it.
    pub(super) fn open(&mut self, id: RoomId, roster: &Roster) {
        let Some(index) = self.saved().iter().position(|room| room.id == id) else { return };
        self.saved.rooms[..=index].rotate_right(1);
        (self.is_open, self.saved.in_room) = (true, true);
        self.saved.rooms[0].status = RoomStatus::Listed;
        self.try_again(roster);
    }

    /// A newer connection has the better right to a seat, so this makes one.
    pub(super) fn retry(&mut self, roster: &Roster) {
        self.try_again(roster);
        self.connections.lock().redial = true;
    }

    /// An action that the room has overtaken since it was offered comes to nothing.
    pub(super) fn act(&mut self, action: Action) {
        let Some(room) = self.saved.rooms.first_mut().filter(|_| self.is_open) else { return };
        let mut clients = self.connections.lock();
        let Some(client) = clients.by_room.get_mut(&room.id) else { return };
        if let Err(why) = client.act(action) {
            debug!("an online action was too late: {why}");
        }
        room.ticket.clone_from(client.ticket());
    }

    /// What the other player has said since this was last asked.
    pub(super) fn hear(&mut self) -> Option<Phrase> {
        let room = self.open_mut()?;
        let view = room.ticket.confirmed()?;
        let said = view.room.player(!view.you)?.said.filter(|said| said.id > room.heard)?;
        room.heard = said.id;
        Some(said.phrase)
    }

    pub(in crate::seats) fn close(&mut self) {
        (self.is_open, self.saved.in_room) = (false, false);
    }

    /// Gives the open room up. It is kept out of sight until the server has been told.
    pub(super) fn leave(&mut self, library: &mut Library, roster: &Roster) {
        if !matches!(self.status(), Status::Stopped(_)) {
            self.act(Action::Leave);
        }
        let Some(room) = self.open_mut() else { return };
        filing::file_expected(room, library, roster);
        if room.ticket.is_admitted() {
            room.status = RoomStatus::Left;
        } else if !room.give_up() {
            self.saved.rooms.remove(0);
        }
        self.close();
    }

    fn try_again(&mut self, roster: &Roster) {
        let is_stopped = matches!(self.status(), Status::Stopped(_));
        let Some(room) = self.open_mut() else { return };
        room.ticket.rename(name_of(room.player(roster)));
        let id = room.id;
        let mut clients = self.connections.lock();
        match clients.by_room.get_mut(&id) {
            // A new client is made, with the new name.
            Some(_) if is_stopped => {
                clients.by_room.remove(&id);
            }
            Some(client) => client.retry(),
            None => {}
        }
    }

    /// The guests of a hosted room know its server by another address.
    fn find(&self, server: &Address, code: Code) -> Option<RoomId> {
        let is_there = |room: &&SavedRoom| room.hosted.is_some() || room.ticket.server() == server;
        let is_own = |room: &&SavedRoom| {
            room.status != RoomStatus::Left && room.ticket.purpose().round.is_none()
        };
        let mut rooms = self.saved().iter().filter(is_there).filter(is_own);
        rooms.find(|room| room.ticket.code() == Some(code)).map(|room| room.id)
    }

    /// The app's own server runs from its first use until the app closes. It returns to the port
    /// at which the latest guest is looking for it.
    pub(super) fn start_hosting(&mut self) -> Result<&Host, String> {
        let host = match (self.host.take(), self.hosting.clone()) {
            (Some(running), _) => running,
            (None, Some((mut listen, folder))) => {
                let earlier = self.saved().iter().find_map(|room| room.hosted);
                listen.set_port(earlier.unwrap_or(listen.port()));
                Host::start(listen, &folder)?
            }
            (None, None) => return Err("this device cannot run a server".into()),
        };
        Ok(self.host.insert(host))
    }

    fn add(&mut self, room: SavedRoom) -> Result<(), NotOpened> {
        self.make_way()?;
        self.saved.rooms.insert(0, room);
        (self.is_open, self.saved.in_room) = (true, true);
        Ok(())
    }

    /// Forgets the spent room that has been unopened for longest, if there are too many.
    fn make_way(&mut self) -> Result<(), NotOpened> {
        if self.saved().len() >= MOST_ROOMS {
            let is_open = |index| self.is_open && index == 0;
            let spent =
                (0..self.saved().len()).rfind(|&at| self.saved()[at].is_spent() && !is_open(at));
            self.saved.rooms.remove(spent.ok_or(NotOpened::TooManyRooms)?);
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
