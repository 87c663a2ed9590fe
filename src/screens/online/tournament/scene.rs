//! The tournament that is on show, and what can be asked of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use mancala_protocol::{Action, Room, TournamentView};
use mancala_tournament::{EntrantId, Order, Round, Tournament};

use crate::i18n::{Words, say};
use crate::navigation::Screen;
use crate::seats::online::{OfflineRequest, OpenBoards, RoomRequest, Rooms, SavedRoom};
use crate::settings::Outfit;
use crate::widgets::{Button, Canvas};

/// All that the parts of the page read.
pub struct Scene<'a> {
    pub canvas: &'a Canvas<'a, 'a>,
    pub words: &'a Words,
    pub outfit: &'a Outfit,
    pub tournament: &'a Tournament,
    /// `None` on wooden boards.
    pub online: Option<Online<'a>>,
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
            Screen::OfflineTournament => {
                Some(&self.rooms.offline_tournaments().first()?.tournament)
            }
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
        })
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
        self.tournament.entrant(id).map_or("", |entrant| &entrant.name)
    }

    /// The room of a board of the latest round.
    pub fn live(&self, board: usize) -> Option<&Room> {
        let mut boards = self.online.as_ref()?.boards.iter();
        boards.find(|(number, _)| *number == board).map(|(_, room)| room)
    }

    pub fn organise(&self, order: Order) {
        if self.online.is_some() {
            self.canvas.send(RoomRequest::Act(Action::Organise { order }));
        } else {
            self.canvas.send(OfflineRequest::Organise(order));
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

    /// The button that starts another round, unless this one is in play or nobody is left to pair.
    pub fn start_button(&self) -> Button {
        let rounds = self.tournament.rounds();
        let can = rounds.iter().all(Round::is_over) && self.tournament.players().count() > 1;
        Button::new(say!(self.words, "tournament-start", round = rounds.len() + 1)).enabled(can)
    }

    pub fn start_round(&self) {
        self.organise(Order::StartRound(self.tournament.rounds().len() + 1));
    }
}
