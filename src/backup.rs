//! Exports everything as one file, and imports such a file without overwriting anything.

use bevy::prelude::*;
use mancala_save::{Backup, LeftOut, LineId, Merged, SaveData, SaveError};

use crate::flow::{AddRequest, Flow};
use crate::game::Intent;
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::platform::PlatformRequest;
use crate::roster::Roster;
use crate::saving::{OnceStored, SaveParts};
use crate::seats::online::Rooms;
use crate::settings::ChangeSettings;
use crate::widgets::Notice;

pub fn plugin(app: &mut App) {
    app.add_request::<Export>()
        .add_request::<Import>()
        .add_systems(Update, (export, import).in_set(Flow::Present));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub enum Export {
    /// Without the online seats, so that it is safe to leave about.
    ToKeep,
    ToMove,
}

/// With the file's bytes.
#[derive(Message)]
pub struct Import(pub Vec<u8>);

fn export(
    mut exports: MessageReader<Export>,
    parts: SaveParts,
    mut library: ResMut<Library>,
    rooms: Res<Rooms>,
    words: Res<Words>,
    mut requests: MessageWriter<PlatformRequest>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(is_to_move) = exports.read().last().map(|&it| it == Export::ToMove) else { return };
    if let Ok(text) = Backup::write(&parts.gather(), &mut library, &rooms.export(is_to_move)) {
        let name = if is_to_move { "mancala-new-device" } else { "mancala-backup" };
        requests.write(PlatformRequest::save_dated(name, "txt", text));
    } else {
        notices.write(Notice::Answer(words.get("export-too-large")));
    }
}

fn import(
    mut files: MessageReader<Import>,
    parts: SaveParts,
    mut library: ResMut<Library>,
    mut rooms: ResMut<Rooms>,
    words: Res<Words>,
    mut commands: Commands,
) {
    for Import(bytes) in files.read() {
        let import = match Backup::read(bytes) {
            Ok(import) => import,
            Err(cause) => {
                commands.write_message(Notice::Answer(words.get(refusal(bytes, &cause))));
                continue;
            }
        };
        let (mut save, online, left_out) = (parts.gather(), import.online.clone(), import.left_out);
        let on_board = import.on_board;
        let chosen = save.roster.active().choices.clone();
        let merged = import.merge_into(&mut save, &mut library);
        let has_rooms = rooms.import(&online, &mut library, &save.roster);
        let player = save.roster.active();
        let is_own =
            |line: &LineId| library.if_read(*line).is_some_and(|it| it.belongs_to(player.id()));
        // A board on which nothing has begun goes on where the other device left off.
        let left_off = on_board.filter(|line| merged.has_brought(line.of)).filter(is_own);
        if let Some(line) = left_off.filter(|_| !save.current.has_begun()) {
            commands.write_message(Intent::Resume(line));
        } else if player.choices != chosen {
            commands.write_message(Intent::Redeal);
        }
        let SaveData { roster, settings, .. } = save;
        commands.insert_resource(Roster(roster));
        commands.write_message(ChangeSettings(settings));
        commands.write_message(OnceStored::say(move |words| {
            report(words, &merged, left_out, has_rooms)
        }));
    }
}

fn refusal(bytes: &[u8], cause: &SaveError) -> &'static str {
    match cause {
        _ if !Backup::is_one(bytes) => "import-not-one",
        SaveError::TooLarge => "import-too-large",
        SaveError::Newer(_) => "import-newer",
        SaveError::Damaged(_) | SaveError::Unreadable(_) => "import-damaged",
    }
}

/// What was left out comes first, since that is what the player must act on.
fn report(words: &Words, merged: &Merged, left_out: LeftOut, has_rooms: bool) -> String {
    let counted = |id, games: usize| (games > 0).then(|| say!(words, id, games = games));
    let faults = [
        left_out.is_cut_off.then(|| words.get("import-cut-off")),
        counted("import-games-damaged", left_out.damaged),
        counted("merged-too-long", merged.too_long),
        (!has_rooms).then(|| words.get("import-rooms-left-out")),
    ];
    let mut sentences = Vec::from_iter(faults.into_iter().flatten());
    let done = if sentences.is_empty() { "import-done" } else { "import-partly-done" };
    sentences.push(say!(words, done, games = merged.added));
    sentences.extend(counted("merged-updated", merged.updated));
    sentences.extend(counted("merged-differing", merged.differing));
    sentences.join(" ")
}
