//! The open room, as the screens see it.

use bevy::prelude::*;
use mancala_client::Status;
use mancala_protocol::{Act, Action, Phrase, Player, View};

use super::Rooms;

/// `None` unless a room is open and the server has shown it.
#[derive(Resource, Default, Deref)]
pub struct OpenRoom(pub(super) Option<Room>);

pub struct Room {
    /// With everything that the player has done, confirmed or not.
    pub view: View,
    pub link: Status,
    /// Whether the server has everything that the player has done.
    pub is_settled: bool,
    /// Whether it is on the app's own server.
    pub is_hosted: bool,
    heard: u32,
}

impl Room {
    pub(super) fn of(rooms: &Rooms) -> Option<Room> {
        let (view, saved) = (rooms.expected()?, rooms.first()?);
        let (is_settled, is_hosted) = (saved.ticket.is_settled(), saved.hosted.is_some());
        Some(Room { view, link: rooms.status(), is_settled, is_hosted, heard: saved.heard })
    }

    pub fn own(&self) -> Option<&Player> {
        self.view.room.player(self.view.you)
    }

    pub fn other(&self) -> Option<&Player> {
        self.view.room.player(!self.view.you)
    }

    pub fn other_has_left(&self) -> bool {
        self.other().is_some_and(|other| other.left)
    }

    /// Whether the referee would allow an action now.
    pub fn allows(&self, action: Action) -> bool {
        self.view.room.after(self.view.you, &Act { id: u32::MAX, action }).is_ok()
    }

    /// What the other player has said since this one last did anything.
    pub fn unread_phrase(&self) -> Option<Phrase> {
        self.other()?.said.filter(|said| said.id > self.heard).map(|said| said.phrase)
    }

    /// What this player said, until they do something else.
    pub fn own_phrase(&self) -> Option<Phrase> {
        let own = self.own()?;
        own.said.filter(|said| said.id == own.done).map(|said| said.phrase)
    }
}
