//! The tournament that is on show, and what can be asked of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;
use mancala_protocol::{Action, Room, TournamentView};
use mancala_tournament::{Act, EntrantId, Order, Refusal, Tournament};

use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::outfit::Outfit;
use crate::platform;
use crate::seats::online::{
    OfflineRequest, OfflineTournament, OpenBoards, RoomRequest, Rooms, SavedRoom, why_refused,
};
use crate::widgets::{Canvas, Notice};

/// All that the parts of the page read.
pub struct Scene<'a> {
    pub canvas: &'a Canvas<'a, 'a>,
    pub words: &'a Words,
    pub outfit: &'a Outfit,
    pub tournament: &'a Tournament,
    /// `None` on wooden boards.
    pub online: Option<Online<'a>>,
    offline: Option<&'a OfflineTournament>,
}

pub struct Online<'a> {
    pub rooms: &'a Rooms,
    pub room: &'a SavedRoom,
    pub view: &'a TournamentView,
    pub boards: &'a OpenBoards,
}

/// Where a [`Scene`] comes from.
#[derive(SystemParam)]
pub struct Sources<'w> {
    outfit: Res<'w, Outfit>,
    rooms: Res<'w, Rooms>,
    boards: Res<'w, OpenBoards>,
    screen: Res<'w, State<Screen>>,
}

impl Sources<'_> {
    /// `None` unless a tournament's page is showing.
    pub fn tournament(&self) -> Option<&Tournament> {
        match self.screen.get() {
            Screen::OfflineTournament => Some(&self.offline()?.logbook),
            Screen::Tournament => Some(&self.online()?.view.tournament),
            _ => None,
        }
    }

    pub fn scene<'a>(&'a self, canvas: &'a Canvas) -> Option<Scene<'a>> {
        Some(Scene {
            canvas,
            words: canvas.words(),
            outfit: &self.outfit,
            tournament: self.tournament()?,
            online: self.online(),
            offline: self.offline(),
        })
    }

    fn offline(&self) -> Option<&OfflineTournament> {
        self.rooms
            .offline_tournaments()
            .first()
            .filter(|_| *self.screen == Screen::OfflineTournament)
    }

    fn online(&self) -> Option<Online<'_>> {
        let room = self.rooms.opened().filter(|_| *self.screen == Screen::Tournament)?;
        Some(Online {
            rooms: &self.rooms,
            room,
            view: room.ticket.tournament_view()?,
            boards: &self.boards,
        })
    }
}

impl Scene<'_> {
    /// `None` for the organiser.
    pub fn you(&self) -> Option<EntrantId> {
        self.online.as_ref()?.view.you
    }

    pub fn name(&self, id: EntrantId) -> &str {
        self.tournament.name(id)
    }

    pub fn date(&self) -> Option<Date> {
        self.offline.and_then(|offline| offline.date).or_else(platform::today)
    }

    pub fn undoable(&self) -> Vec<(usize, Act)> {
        let online = self.online.as_ref().map(|online| online.view.undoable.clone());
        online.or(self.offline.map(|offline| offline.logbook.undoable())).unwrap_or_default()
    }

    /// Whether all the rounds that it needs have been started.
    pub fn is_played_out(&self) -> bool {
        let (rounds, players) = (self.tournament.rounds().len(), self.tournament.players().count());
        rounds > 0 && (rounds >= self.tournament.planned_rounds() || players < 2)
    }

    /// The room of a board of the latest round.
    pub fn live(&self, board: usize) -> Option<&Room> {
        let mut boards = self.online.as_ref()?.boards.iter();
        boards.find(|(number, _)| *number == board).map(|(_, room)| room)
    }

    /// Gives an order, or says why it cannot be given. Returns whether it was.
    pub fn organise(&self, order: Order) -> bool {
        if let Err(refusal) = self.check(&order) {
            self.canvas.send(Notice::Answer(why_refused(
                self.words,
                self.tournament,
                &order,
                refusal,
            )));
            return false;
        }
        if self.online.is_some() {
            self.canvas.send(Notice::Resolved);
            self.canvas.send(RoomRequest::Act(Action::Organise { order }));
        } else {
            self.canvas.send(OfflineRequest::Organise(order));
        }
        true
    }

    /// Gives an order from a sheet, and closes that.
    pub fn conclude(&self, order: Order) {
        if self.organise(order) {
            self.canvas.send(Navigate::Back);
        }
    }

    /// A server would say only that it refuses, so the search for a pairing is made here too.
    fn check(&self, order: &Order) -> Result<(), Refusal> {
        match order {
            Order::StartRound(_) if self.online.is_some() => {
                self.tournament.next_round(&mut rand::rng()).map(drop)
            }
            _ => self.tournament.check(order),
        }
    }

    /// Deletes it, closes it or withdraws from it.
    pub fn leave(&self) {
        if self.online.is_some() {
            self.canvas.send(RoomRequest::Leave(None));
        } else {
            self.canvas.send(OfflineRequest::Delete);
        }
    }

    pub fn start_label(&self) -> String {
        say!(self.words, "tournament-start", round = self.tournament.rounds().len() + 1)
    }

    pub fn start_order(&self) -> Order {
        Order::StartRound(self.tournament.rounds().len() + 1)
    }
}
