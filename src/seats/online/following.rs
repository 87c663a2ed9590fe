//! Following every room at once: which are connected, what comes of their news, and when they end.

use bevy::prelude::ResMut;
use mancala_client::{Presence, Status};
use mancala_protocol::FaultKind;
use mancala_rules::Side;
use mancala_save::Roster;
use mancala_tournament::Verdict;

use super::saved::{RoomId, RoomStatus, SavedRoom};
use super::{Rooms, filing};
use crate::library::Library;

impl Rooms {
    /// Takes in what the servers have said. Returns a room that the player is called to.
    pub(super) fn take_news(
        &mut self,
        library: &mut ResMut<Library>,
        roster: &Roster,
    ) -> Option<RoomId> {
        let mut paired = Vec::new();
        for room in self.clients_mut().filter_map(|it| it.take_news().then_some(&mut it.holder)) {
            filing::file_confirmed(room, library, roster);
            if room.ticket.tournament_view().is_some() {
                paired.push(room.clone());
            }
        }
        for tournament in &paired {
            for board in self.clients_mut().map(|client| &mut client.holder) {
                filing::file_decided(board, &tournament.ticket, library, roster);
            }
        }
        let called = paired
            .iter()
            .filter_map(|it| self.seat_in(it).or_else(|| self.send_back_to(it)))
            .last();
        called.or_else(|| self.seat_taken_by_code())
    }

    /// A guest who joined by the digits has no key, so their own link is known only by being refused.
    fn seat_taken_by_code(&self) -> Option<RoomId> {
        let is_refused = self.status() == Status::Stopped(FaultKind::WrongCode);
        let refused = &self.opened().filter(|_| is_refused)?.ticket;
        let is_it = |room: &&SavedRoom| {
            room.ticket.server() == refused.server()
                && room.ticket.confirmed().is_some_and(|view| view.you == Side::North)
                && refused.code().is_some_and(|code| room.ticket.answers_to(code, None))
        };
        self.listed().find(is_it).map(|room| room.id)
    }

    /// Forgets the rooms that have come to an end, other than the open one.
    pub(super) fn tidy(&mut self) {
        let boards = self.all().filter(|room| room.ticket.purpose().round.is_some());
        let past = boards.filter(|board| self.tournament_at(board).is_none()).map(|board| board.id);
        let (past, open) = (Vec::from_iter(past), self.open);
        self.remove(|client| {
            let (status, room) = (client.status(), &mut client.holder);
            let is_done = room.status == RoomStatus::Left || past.contains(&room.id);
            match status {
                _ if open == Some(room.id) => false,
                // It was only watched, or was never made.
                _ if room.ticket.code().is_none() && room.ticket.purpose().round.is_none() => true,
                Status::Stopped(FaultKind::Gone | FaultKind::Vacated | FaultKind::WrongCode) => {
                    true
                }
                Status::Stopped(_) if !room.ticket.is_admitted() => {
                    room.status = RoomStatus::GivenUp;
                    room.ticket.code().is_none()
                }
                Status::Stopped(_) => is_done,
                Status::Connected => is_done && room.ticket.is_settled(),
                _ => false,
            }
        });
    }

    /// Whether a hosted room has just come to need the app's own server.
    pub(super) fn lacks_host(&self) -> bool {
        let mut rooms = self.clients().filter(|it| it.presence() == Presence::Offline);
        rooms.any(|it| it.holder.hosted.is_some() && it.holder.is_urgent(self.open))
    }

    /// Says how each room is to show to its server.
    pub(super) fn set_presences(&mut self, is_stored: bool) {
        let (open, is_hosting) = (self.open, self.host().is_some());
        for client in self.clients_mut() {
            let room = &client.holder;
            let is_followed = room.may_change() && (room.hosted.is_none() || is_hosting);
            let is_safe =
                is_stored || client.presence() != Presence::Offline || room.is_safe_to_greet();
            let is_running =
                room.ticket.tournament_view().is_some_and(|it| !it.tournament.is_finished());
            client.set_presence(if !is_safe || !is_followed && !room.is_urgent(open) {
                Presence::Offline
            } else if open == Some(room.id) || is_running {
                Presence::Here
            } else {
                Presence::Away
            });
        }
    }

    /// The tournament in whose present round this is the player's board, unless that was called off.
    pub fn tournament_at(&self, board: &SavedRoom) -> Option<&SavedRoom> {
        self.tournament_of(board).filter(|it| {
            let view = it.ticket.tournament_view().filter(|view| !view.tournament.is_finished());
            let is_present = view.is_some_and(|view| {
                view.tournament.latest_round() == board.ticket.round_in(&it.ticket)
            });
            let decision = board.ticket.decision_in(&it.ticket);
            is_present && decision.is_none_or(|result| result.verdict != Verdict::Nobody)
        })
    }

    pub fn tournament_of(&self, board: &SavedRoom) -> Option<&SavedRoom> {
        let mut tournaments = self.listed().filter(|room| room.ticket.tournament_view().is_some());
        tournaments.find(|tournament| board.ticket.round_in(&tournament.ticket).is_some())
    }

    /// The player's board in the latest round of a tournament.
    pub fn board_in(&self, tournament: &SavedRoom) -> Option<&SavedRoom> {
        let round = tournament.ticket.tournament_view()?.tournament.latest_round()?;
        self.all().find(|board| board.ticket.round_in(&tournament.ticket) == Some(round))
    }

    /// Returns the tournament, if the player is at a board of it that it has left behind.
    fn send_back_to(&self, tournament: &SavedRoom) -> Option<RoomId> {
        let board =
            self.opened().filter(|open| open.ticket.round_in(&tournament.ticket).is_some())?;
        self.tournament_at(board).is_none().then_some(tournament.id)
    }

    /// Adds a board that is still to be played. Returns it, if the player is waiting in that tournament.
    fn seat_in(&mut self, tournament: &SavedRoom) -> Option<RoomId> {
        let ticket = tournament.ticket.board().filter(|_| self.board_in(tournament).is_none())?;
        if ticket.decision_in(&tournament.ticket).is_some() {
            return None;
        }
        let board = SavedRoom::new(ticket, tournament.hosted, tournament.owner, self.top_rank());
        self.tournament_at(&board)?;
        let is_waiting = self.opened().is_some_and(|open| {
            open.id == tournament.id || open.ticket.round_in(&tournament.ticket).is_some()
        });
        let id = board.id;
        self.keep(board);
        is_waiting.then_some(id)
    }
}

impl SavedRoom {
    fn is_urgent(&self, open: Option<RoomId>) -> bool {
        open == Some(self.id) || !self.ticket.is_settled()
    }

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
}
