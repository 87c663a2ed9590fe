//! What is open, as the screens see it.

use bevy::prelude::*;
use mancala_client::{Status, TakenBack};
use mancala_play::Offers;
use mancala_protocol::{Act, Action, Player, View};

use super::Rooms;

/// `None` unless a room is open and the server has shown it.
#[derive(Resource, Default, Deref)]
pub struct OpenRoom(pub(super) Option<Room>);

/// The room that is watched, or the boards of the open tournament, each with its number.
#[derive(Resource, Default, Deref)]
pub struct OpenBoards(pub(super) Vec<(usize, mancala_protocol::Room)>);

pub struct Room {
    /// With everything that the player has done, confirmed or not.
    pub view: View,
    pub connection: Status,
    /// Whether the server has everything that the player has done.
    pub is_settled: bool,
    /// Whether it is on the app's own server.
    pub is_hosted: bool,
    pub taken_back: Option<TakenBack>,
    /// Whether the other player has just turned down a draw.
    pub draw_declined: bool,
}

impl Room {
    pub(super) fn of(rooms: &Rooms) -> Option<Room> {
        let (saved, client) = rooms.opened().zip(rooms.client())?;
        let (mut view, ticket) = (saved.ticket.expected()?, &saved.ticket);
        view.room.advance_for_display(client.age(rooms.now()));
        let (is_settled, is_hosted) = (ticket.is_settled(), saved.hosted.is_some());
        Some(Room {
            view,
            connection: rooms.status(),
            is_settled,
            is_hosted,
            taken_back: ticket.taken_back(),
            draw_declined: ticket.draw_declined(),
        })
    }

    pub fn own(&self) -> Option<&Player> {
        self.view.room.player(self.view.you)
    }

    pub fn other(&self) -> Option<&Player> {
        self.view.room.player(!self.view.you)
    }

    /// What the player has offered, and what the other has.
    pub fn offers(&self) -> [Offers; 2] {
        [self.view.you, !self.view.you].map(|side| self.view.room.play().requests().of(side))
    }

    pub fn other_has_left(&self) -> bool {
        self.other().is_some_and(|other| other.left)
    }

    /// Whether the referee would allow an action now.
    pub fn allows(&self, action: Action) -> bool {
        self.view.room.after(self.view.you, &Act { id: u32::MAX, action }).is_ok()
    }
}

impl OpenBoards {
    pub(super) fn of(rooms: &Rooms) -> OpenBoards {
        let boards = rooms.client().into_iter().flat_map(|client| client.boards(rooms.now()));
        OpenBoards(Vec::from_iter(boards.map(|(number, room, age)| {
            let mut room = room.clone();
            room.advance_for_display(age);
            (number, room)
        })))
    }
}
