//! `online.json`: the server setting and the rooms, each with any move that is still to be sent.

use bevy::prelude::*;
use mancala_client::Ticket;
use mancala_save::{GameId, LARGEST_FILE, Storage};
use serde::{Deserialize, Serialize};

use super::{Rooms, filing};
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::platform::StoreFile;
use crate::saving::Saver;
use crate::widgets::{Notice, Typing};

const FILE: &str = "online.json";
/// A new field needs only a default. Raise this for any other change, read the old form too, and
/// add a sample.
const VERSION: u32 = 1;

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
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub ticket: Ticket,
    /// The port of the app's own server, if the room is on that.
    pub hosted: Option<u16>,
    /// The id of the other player's latest phrase that has been read.
    pub heard: u32,
    #[serde(default)]
    pub filed: Option<Filed>,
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
        Some(file?.ok().filter(|file| file.version == VERSION)?.online)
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
    if !typing.0 || stored.0.rooms != rooms.saved.rooms {
        stored.0.clone_from(&rooms.saved);
        files.write(StoreFile { name: FILE, text: rooms.saved.to_text() });
    }
}
