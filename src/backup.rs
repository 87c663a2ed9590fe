//! Exports everything as one file, and imports such a file without overwriting anything.

use bevy::prelude::*;
use mancala_save::{Backup, SaveError};

use crate::flow::{AddRequest, Flow};
use crate::i18n::{Words, say};
use crate::library::{EarlierResults, Library};
use crate::platform::PlatformRequest;
use crate::saving::SaveParts;
use crate::seats::online::Rooms;
use crate::settings::{ChangeSettings, Learnt};
use crate::widgets::Notice;

pub fn plugin(app: &mut App) {
    app.add_request::<Export>()
        .add_request::<Import>()
        .add_systems(Update, (export.run_if(on_message::<Export>), import).in_set(Flow::Present));
}

#[derive(Message)]
pub struct Export;

/// With the file's bytes.
#[derive(Message)]
pub struct Import(pub Vec<u8>);

fn export(
    parts: SaveParts,
    mut library: ResMut<Library>,
    rooms: Res<Rooms>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let text = Backup::new(&parts.gather(), &mut library, rooms.export()).to_text();
    requests.write(PlatformRequest::save_dated("mancala-backup", "txt", text));
}

fn import(
    mut files: MessageReader<Import>,
    parts: SaveParts,
    mut library: ResMut<Library>,
    mut rooms: ResMut<Rooms>,
    mut settings: MessageWriter<ChangeSettings>,
    mut learnt: MessageWriter<Learnt>,
    words: Res<Words>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for Import(bytes) in files.read() {
        notices.write(Notice::Answer(match Backup::from_bytes(bytes) {
            Err(SaveError::TooLarge) => words.get("import-too-large"),
            Err(SaveError::Newer(_)) => words.get("import-newer"),
            Err(_) if !Backup::is_one(bytes) => words.get("import-not-one"),
            Err(SaveError::Damaged(cause)) => say!(words, "import-damaged", cause = cause),
            Err(cause) => say!(words, "import-damaged", cause = cause.to_string()),
            Ok(backup) => {
                let (mut save, online) = (parts.gather(), backup.online.clone());
                let added = backup.merge_into(&mut save, &mut library);
                rooms.import(&online, &mut library);
                commands.insert_resource(EarlierResults(save.earlier_results));
                settings.write(ChangeSettings(save.settings));
                learnt.write(Learnt(save.progress));
                say!(words, "import-done", games = added)
            }
        }));
    }
}
