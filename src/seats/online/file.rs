//! `online.json`: the server setting, the rooms with all that is still to be sent, and the
//! tournaments that are run on this device.

use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;
use mancala_client::Ticket;
use mancala_protocol::View;
use mancala_save::{GameId, LARGEST_FILE, Storage};
use serde::{Deserialize, Serialize};

use super::{OfflineTournament, Rooms, filing};
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::platform::StoreFile;
use crate::saving::Saver;
use crate::widgets::{Notice, Typing};

const FILE: &str = "online.json";
/// A new field needs only a default. Raise this for any other change, read the old form too, and
/// add a sample.
const VERSION: u32 = 2;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// As it was typed.
    pub server: String,
    /// The one that was opened last comes first.
    #[serde(rename = "seats")]
    pub rooms: Vec<SavedRoom>,
    /// Whether that one is open, so that the app starts where it stopped.
    pub in_room: bool,
    /// Whether the player has been asked for a name.
    pub asked_name: bool,
    /// The one that was opened last comes first.
    pub classes: Vec<OfflineTournament>,
}

/// A seat, a place in a tournament, or a room that is watched.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    #[serde(skip, default = "RoomId::fresh")]
    pub id: RoomId,
    pub ticket: Ticket,
    /// The port of the app's own server, if the room is on that.
    pub hosted: Option<u16>,
    /// The id of the other player's latest phrase that has been read.
    pub heard: u32,
    #[serde(default)]
    pub filed: Option<Filed>,
    #[serde(default)]
    pub standing: RoomStatus,
}

/// It holds for one run of the app.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct RoomId(u32);

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomStatus {
    #[default]
    Listed,
    /// Kept until the server has been told.
    Left,
    /// Never entered, as far as is known. The same code tries the same token again.
    GivenUp,
}

impl RoomId {
    fn fresh() -> RoomId {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        RoomId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl SavedRoom {
    pub fn new(ticket: Ticket, hosted: Option<u16>) -> SavedRoom {
        let (id, standing) = (RoomId::fresh(), RoomStatus::Listed);
        SavedRoom { id, ticket, hosted, heard: 0, filed: None, standing }
    }

    pub fn is_own_turn(&self) -> bool {
        let is_it = |view: &View| view.room.turn() == Some(view.you);
        match self.ticket.is_settled() {
            true => self.ticket.confirmed().is_some_and(is_it),
            false => self.ticket.expected().as_ref().is_some_and(is_it),
        }
    }
}

/// Where the library has a room's latest game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Filed {
    pub round: u32,
    pub game: GameId,
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u32,
    online: T,
}

/// What is in the file. There is no such resource if writing could destroy something unread.
#[derive(Resource)]
pub struct Stored(Saved);

impl Saved {
    pub fn parse(bytes: &[u8]) -> Option<Saved> {
        let file = (bytes.len() <= LARGEST_FILE).then(|| serde_json::from_slice::<File<_>>(bytes));
        Some(file?.ok().filter(|file| (1..=VERSION).contains(&file.version))?.online)
    }

    pub fn to_text(&self) -> String {
        let file = File { version: VERSION, online: self };
        serde_json::to_string(&file).expect("a room holds only plain data")
    }
}

/// What was saved, and the new name of a file that could not be used.
fn read(storage: &dyn Storage) -> std::io::Result<(Saved, Option<String>)> {
    Ok(match storage.read(FILE)?.as_deref().map(Saved::parse) {
        None => (Saved::default(), None),
        Some(Some(saved)) => (saved, None),
        Some(None) => (Saved::default(), Some(storage.set_aside(FILE)?)),
    })
}

pub fn load(
    (saver, words): (Res<Saver>, Res<Words>),
    (mut rooms, mut library): (ResMut<Rooms>, ResMut<Library>),
    (mut notices, mut commands): (MessageWriter<Notice>, Commands),
) {
    match saver.storage().map(read) {
        Some(Ok((mut saved, set_aside))) => {
            commands.insert_resource(Stored(saved.clone()));
            saved.rooms.iter_mut().rev().for_each(|room| filing::adopt(room, &mut library));
            rooms.saved = saved;
            if let Some(file) = set_aside {
                notices.write(Notice::Warning(say!(words, "online-set-aside", file = file)));
            }
        }
        Some(Err(cause)) => {
            let cause = format!("{FILE}: {cause}");
            notices.write(Notice::Warning(say!(words, "save-failed", cause = cause)));
        }
        // The player has been told that this window saves nothing.
        None => {}
    }
}

pub fn store(
    (rooms, typing): (Res<Rooms>, Res<Typing>),
    stored: Option<ResMut<Stored>>,
    mut files: MessageWriter<StoreFile>,
) {
    let Some(mut stored) = stored.filter(|stored| stored.0 != rooms.saved) else { return };
    if !typing.0 || stored.0.rooms != rooms.saved.rooms || stored.0.classes != rooms.saved.classes {
        stored.0.clone_from(&rooms.saved);
        files.write(StoreFile { name: FILE, text: rooms.saved.to_text() });
    }
}
