//! `online.json`: the server setting and the seats, each with any move that is still to be sent.

use bevy::prelude::*;
use mancala_client::Ticket;
use mancala_save::{LARGEST_FILE, Shelf};
use serde::{Deserialize, Serialize};

use super::Online;
use crate::screens::Notice;
use crate::storage::Storage;
use crate::words::{Words, say};

const FILE: &str = "online.json";
/// Raise this with any change to a stored type, read the old form too, and add a sample.
const VERSION: u32 = 1;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// As it was typed.
    pub server: String,
    /// The one that was opened last comes first.
    pub seats: Vec<Seat>,
    /// Whether that one is open, so that the app starts where it stopped.
    pub in_room: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub ticket: Ticket,
    /// The port of the app's own server, if the room is on that.
    pub hosted: Option<u16>,
    /// The id of the other player's latest phrase that has been read.
    pub heard: u32,
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u32,
    online: T,
}

/// What is on the shelf. There is no such resource if writing could destroy something unread.
#[derive(Resource, Default)]
pub struct Stored {
    saved: Saved,
    failing: bool,
}

fn parse(bytes: &[u8]) -> Option<Saved> {
    let file = (bytes.len() <= LARGEST_FILE).then(|| serde_json::from_slice::<File<Saved>>(bytes));
    let file = file?.ok().filter(|file| file.version == VERSION)?;
    Some(file.online)
}

/// What was saved, and the new name of a file that could not be used.
fn read(shelf: &dyn Shelf) -> std::io::Result<(Saved, Option<String>)> {
    Ok(match shelf.read(FILE)?.as_deref().map(parse) {
        None => (Saved::default(), None),
        Some(Some(saved)) => (saved, None),
        Some(None) => (Saved::default(), Some(shelf.set_aside(FILE)?)),
    })
}

pub fn load(
    (storage, words): (Res<Storage>, Res<Words>),
    mut online: ResMut<Online>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    match storage.keeper.shelf().map(read) {
        Some(Ok((saved, set_aside))) => {
            online.saved = saved.clone();
            commands.insert_resource(Stored { saved, ..default() });
            if let Some(file) = set_aside {
                notices.write(Notice(say!(words, "online-set-aside", file = file)));
            }
        }
        Some(Err(cause)) => {
            let cause = format!("{FILE}: {cause}");
            notices.write(Notice(say!(words, "save-failed", cause = cause)));
        }
        // The player has been told that this window saves nothing.
        None => {}
    }
}

pub fn store(
    (storage, words, online): (Res<Storage>, Res<Words>, Res<Online>),
    stored: Option<ResMut<Stored>>,
    mut notices: MessageWriter<Notice>,
) {
    let stale = stored.filter(|stored| stored.saved != online.saved);
    let Some((shelf, mut stored)) = storage.keeper.shelf().zip(stale) else {
        return;
    };
    stored.saved = online.saved.clone();
    let file = File { version: VERSION, online: &online.saved };
    let text = serde_json::to_string(&file).expect("a seat holds only plain data");
    let written = shelf.write(FILE, &text);
    let failed_before = std::mem::replace(&mut stored.failing, written.is_err());
    if let (Err(cause), false) = (written, failed_before) {
        let cause = cause.to_string();
        notices.write(Notice(say!(words, "save-failed", cause = cause)));
        crate::platform::wake();
    }
}
