//! Following every room at once: which have a client, what comes of their news, and when they end.

use bevy::prelude::ResMut;
use mancala_client::{Client, Status};
use mancala_protocol::FaultKind;
use mancala_save::Roster;

use super::saved::{RoomId, RoomStatus, SavedRoom};
use super::{Rooms, filing};
use crate::library::Library;

impl Rooms {
    /// Takes in what the servers have said. Returns a board that the player is called to.
    pub(super) fn take_news(
        &mut self,
        library: &mut ResMut<Library>,
        roster: &Roster,
    ) -> Option<RoomId> {
        let (mut clients, mut paired) = (self.connections.lock(), Vec::new());
        let changed = std::mem::take(&mut clients.changed);
        for room in self.saved.rooms.iter_mut().filter(|room| changed.contains(&room.id)) {
            if let Some(client) = clients.by_room.get(&room.id) {
                room.ticket.clone_from(client.ticket());
                filing::file_confirmed(room, library, roster);
                if room.ticket.tournament_view().is_some() {
                    paired.push(room.clone());
                }
            }
        }
        drop(clients);
        paired.iter().filter_map(|tournament| self.seat_in(tournament)).last()
    }

    /// Forgets the rooms that have come to an end, other than the open one.
    pub(super) fn tidy(&mut self) {
        let rooms = self.saved().iter().filter(|room| room.ticket.purpose().round.is_some());
        let past = rooms.filter(|board| self.tournament_at(board).is_none()).map(|board| board.id);
        let (past, open) = (Vec::from_iter(past), self.opened().map(|room| room.id));
        let clients = self.connections.lock();
        self.saved.rooms.retain_mut(|room| {
            let status = clients.by_room.get(&room.id).map(Client::status);
            let is_done = room.status == RoomStatus::Left || past.contains(&room.id);
            match status {
                // Its last news must be filed first.
                _ if open == Some(room.id) || clients.changed.contains(&room.id) => true,
                // It was only watched, or was never made.
                _ if room.ticket.code().is_none() && room.ticket.purpose().round.is_none() => false,
                Some(Status::Stopped(FaultKind::Gone | FaultKind::WrongCode)) => false,
                Some(Status::Stopped(_)) if !room.ticket.is_admitted() => room.give_up(),
                Some(Status::Stopped(_)) => !is_done,
                Some(Status::Connected) => !(is_done && room.ticket.is_settled()),
                _ => true,
            }
        });
    }

    /// Gives a client to each room that needs one. It fails if the app cannot start its own server;
    /// the client then waits for it like any other.
    pub(super) fn connect(&mut self, is_stored: bool) -> Result<(), String> {
        let open = self.opened().map(|room| room.id);
        let is_urgent = |room: &SavedRoom| open == Some(room.id) || !room.ticket.is_settled();
        let lacks_host = |room: &SavedRoom| {
            room.hosted.is_some()
                && is_urgent(room)
                && !self.connections.lock().by_room.contains_key(&room.id)
        };
        let hosting = if is_stored && self.saved().iter().any(lacks_host) {
            self.start_hosting().map(drop)
        } else {
            Ok(())
        };

        let mut clients = self.connections.lock();
        let is_wanted = |room: &SavedRoom| {
            is_urgent(room) || room.may_change() && (room.hosted.is_none() || self.host.is_some())
        };
        clients
            .by_room
            .retain(|&id, _| self.saved.rooms.iter().any(|it| it.id == id && is_wanted(it)));
        for room in self.saved.rooms.iter_mut().filter(|room| is_wanted(room)) {
            // A seat that is taken with a token which is then lost can never be had again.
            if !clients.by_room.contains_key(&room.id) && (is_stored || room.is_safe_to_greet()) {
                if let Some(host) = self.host.as_ref().filter(|_| room.hosted.is_some()) {
                    room.ticket.move_to(host.inside.clone());
                }
                clients.by_room.insert(room.id, Client::new(room.ticket.clone()));
            }
            if let Some(client) = clients.by_room.get_mut(&room.id) {
                client.set_away(open != Some(room.id) && room.ticket.tournament_view().is_none());
            }
        }
        drop(clients);
        self.connections.keep_served();
        hosting
    }

    /// The tournament in whose present round this is the player's board.
    pub fn tournament_at(&self, board: &SavedRoom) -> Option<&SavedRoom> {
        self.tournament_of(board).filter(|it| {
            let running =
                it.ticket.tournament_view().map(|it| &it.tournament).filter(|it| !it.is_finished());
            running.map(|it| it.rounds().len()) == board.ticket.purpose().round
        })
    }

    pub fn tournament_of(&self, board: &SavedRoom) -> Option<&SavedRoom> {
        let mut tournaments = self.listed().filter(|room| room.ticket.tournament_view().is_some());
        tournaments.find(|tournament| board.ticket.round_in(&tournament.ticket).is_some())
    }

    /// The player's board in the latest round of a tournament.
    pub fn board_in(&self, tournament: &SavedRoom) -> Option<&SavedRoom> {
        let round = Some(tournament.ticket.tournament_view()?.tournament.rounds().len());
        self.saved().iter().find(|board| board.ticket.round_in(&tournament.ticket) == round)
    }

    /// Adds the board of a new round. Returns it, if the player is waiting in that tournament.
    fn seat_in(&mut self, tournament: &SavedRoom) -> Option<RoomId> {
        let ticket = tournament.ticket.board().filter(|_| self.board_in(tournament).is_none())?;
        let board = SavedRoom::new(ticket, tournament.hosted, tournament.owner);
        self.tournament_at(&board)?;
        let is_waiting = self.opened().is_some_and(|open| {
            open.id == tournament.id || open.ticket.round_in(&tournament.ticket).is_some()
        });
        let id = board.id;
        self.saved.rooms.insert(usize::from(self.opened().is_some()), board);
        is_waiting.then_some(id)
    }
}

impl SavedRoom {
    /// Whether the server may yet have anything to say of it.
    fn may_change(&self) -> bool {
        let is_deserted = self.ticket.confirmed().is_some_and(|view| {
            view.room.player(!view.you).is_some_and(|other| other.left)
                && !view.room.is_in_tournament()
        });
        self.status == RoomStatus::Left || self.status == RoomStatus::Listed && !is_deserted
    }

    /// Whether its token is stored already. A hosted room waits for its server too.
    fn is_safe_to_greet(&self) -> bool {
        self.hosted.is_none()
            && (self.ticket.is_admitted() || self.ticket.purpose().round.is_some())
    }

    /// Stops trying to enter. Returns whether the token is worth keeping: the answer may have been
    /// lost, and then only this token has the seat.
    pub(super) fn give_up(&mut self) -> bool {
        self.status = RoomStatus::GivenUp;
        self.ticket.code().is_some()
    }
}
