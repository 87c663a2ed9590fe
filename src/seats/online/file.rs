//! Reads `online.json` when the app starts, and stores each change.

use bevy::prelude::*;
use mancala_save::Storage;

use super::saved::Saved;
use super::{Rooms, filing};
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::platform::StoreFile;
use crate::roster::Roster;
use crate::saving::Saver;
use crate::widgets::{Notice, Typing};

const FILE: &str = "online.json";

/// What is in the file. There is no such resource if writing could destroy something unread.
#[derive(Resource)]
pub struct Stored(Saved);

/// What was saved, and the new name of a file that could not be used.
fn read(storage: &dyn Storage) -> std::io::Result<(Saved, Option<String>)> {
    Ok(match storage.read(FILE)?.as_deref().map(Saved::parse) {
        None => (Saved::default(), None),
        Some(Some(saved)) => (saved, None),
        Some(None) => (Saved::default(), Some(storage.set_aside(FILE)?)),
    })
}

pub fn load(
    saver: Res<Saver>,
    words: Res<Words>,
    mut rooms: ResMut<Rooms>,
    mut library: ResMut<Library>,
    roster: Res<Roster>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    match saver.storage().map(read) {
        Some(Ok((mut saved, set_aside))) => {
            commands.insert_resource(Stored(saved.clone()));
            filing::adopt(&mut saved.rooms, &mut library, &roster);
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
    rooms: Res<Rooms>,
    typing: Res<Typing>,
    stored: Option<ResMut<Stored>>,
    mut files: MessageWriter<StoreFile>,
) {
    let Some(mut stored) = stored.filter(|stored| stored.0 != rooms.saved) else { return };
    if !typing.0 || stored.0.rooms != rooms.saved.rooms || stored.0.offline != rooms.saved.offline {
        stored.0.clone_from(&rooms.saved);
        files.write(StoreFile { name: FILE, text: rooms.saved.to_text() });
    }
}
