//! Reads `online.json` when the app starts, stores each change, and does the same for a backup.

use bevy::prelude::*;
use mancala_save::Storage;

use super::saved::Saved;
use super::{OfflineRequest, RoomRequest, Rooms, SavedRoom, filing};
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::navigation::{History, Screen};
use crate::platform::{Launch, StoreFile};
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
    launch: Res<Launch>,
    mut requests: MessageWriter<RoomRequest>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    match saver.storage().map(read) {
        Some(Ok((mut saved, set_aside))) => {
            (0..).zip(&mut saved.rooms).for_each(|(rank, room)| room.rank = rank);
            commands.insert_resource(Stored(saved.clone()));
            let resumed = saved.rooms.first().filter(|_| saved.in_room && !launch.names_a_game());
            requests.write_batch(resumed.map(|room| RoomRequest::Open(room.id)));
            (rooms.server_setting, rooms.asked_name) = (saved.server, saved.asked_name);
            let is_class_open = saved.in_class && !launch.names_a_game();
            if is_class_open {
                commands.write_message(OfflineRequest::Open(0));
            }
            rooms.offline = saved.offline;
            saved.rooms.into_iter().for_each(|room| rooms.keep(room));
            rooms.adopt(&mut library, &roster);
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
    mut rooms: ResMut<Rooms>,
    history: Res<History>,
    typing: Res<Typing>,
    stored: Option<ResMut<Stored>>,
    mut files: MessageWriter<StoreFile>,
) {
    let Some(Stored(saved)) = stored.map(ResMut::into_inner) else { return };
    let in_class = history.open_screens().any(|screen| screen == Screen::OfflineTournament);
    let has_other_classes =
        std::mem::take(&mut rooms.offline_changed) || in_class != saved.in_class;
    let has_other_rooms = has_other_classes || !rooms.all().eq(&saved.rooms);
    let has_other_choices = (&rooms.server_setting, rooms.open.is_some(), rooms.asked_name)
        != (&saved.server, saved.in_room, saved.asked_name);
    if has_other_rooms || has_other_choices && !typing.0 {
        *saved = Saved { in_class, ..rooms.to_saved() };
        files.write(StoreFile { name: FILE, text: saved.to_text() });
    }
}

impl Rooms {
    /// As text, for a backup. Whoever has the seats can play in them.
    pub fn export(&self, with_seats: bool) -> String {
        let mut saved = self.to_saved();
        saved.rooms.retain(|_| with_seats);
        saved.to_text()
    }

    /// Adds the rooms of a backup that are not here, once its games are in the library. Returns
    /// whether none was left out.
    pub fn import(
        &mut self,
        text: &str,
        library: &mut Library,
        roster: &mancala_save::Roster,
    ) -> bool {
        let Some(theirs) = Saved::parse(text.as_bytes()) else { return false };
        let mut is_whole = true;
        if self.server_setting.is_empty() {
            self.server_setting = theirs.server;
        }
        for tournament in theirs.offline {
            is_whole &= self.merge_offline(tournament);
        }
        // A hosted room lives on the device that hosts it.
        let can_move = |room: &SavedRoom| room.hosted.is_none() && room.ticket.code().is_some();
        for room in theirs.rooms.into_iter().filter(can_move) {
            if self.clients().any(|known| known.ticket().has_seat_of(&room.ticket)) {
                continue;
            }
            let rank = self.all().map(|known| known.rank + 1).max().unwrap_or(0);
            match self.make_way() {
                Ok(()) => self.keep(SavedRoom { rank, ..room }),
                Err(_) => is_whole = false,
            }
        }
        self.adopt(library, roster);
        is_whole
    }

    fn adopt(&mut self, library: &mut Library, roster: &mancala_save::Roster) {
        let mut rooms = Vec::from_iter(self.clients_mut().map(|client| &mut client.holder));
        rooms.sort_by_key(|room| room.rank);
        filing::adopt(rooms, library, roster);
    }

    fn to_saved(&self) -> Saved {
        Saved {
            server: self.server_setting.clone(),
            rooms: self.all().cloned().collect(),
            in_room: self.open.is_some(),
            asked_name: self.asked_name,
            offline: self.offline.clone(),
            in_class: false,
        }
    }
}
