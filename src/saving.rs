//! Loads everything when the app starts, and stores each change off the frame's thread.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy::window::RequestRedraw;
use mancala_save::{
    Batch, GameView, LineId, Merged, Opened, SaveData, SaveError, SaveWriter, Storage, Trouble,
};

use crate::flow::{AddRequest, Flow, stay_awake};
use crate::game::{CurrentGame, LocalMatch, MessageGame, OnlineGame};
use crate::i18n::{Words, say};
use crate::library::{Drafts, Library};
use crate::platform::{self, Launch, StoreFile};
use crate::roster::Roster;
use crate::settings::Preferences;
use crate::widgets::{InputPaused, Notice, Typing};

/// Puts what is stored into the resources that the other plugins build on.
pub fn open(app: &mut App, storage: Box<dyn Storage>) {
    let Opened { save, mut library, writer, troubles } = Opened::claim(storage);
    let is_first_run = save.is_none() && troubles.is_empty();
    let SaveData { current, mut roster, settings, drafts } = save.unwrap_or_default();
    library.update(&current);
    // Flags and invitations say what to play, which is all that a newcomer is asked.
    let newcomer = &mut roster.active_mut().progress.newcomer;
    *newcomer = (*newcomer || is_first_run) && !app.world().resource::<Launch>().names_a_game();
    let saver = Saver { writer, troubles, is_behind: false, on_board: None, promises: Vec::new() };
    let saving =
        (queue_changes, write, publish, tell, stay_awake.run_if(resource_removed::<Saving>));
    app.insert_resource(LocalMatch(current))
        .insert_resource(Roster(roster))
        .insert_resource(Preferences(settings))
        .insert_resource(Drafts(drafts))
        .insert_resource(Library(library))
        .insert_resource(saver)
        .add_request::<StoreFile>()
        .add_request::<OnceStored>()
        .add_systems(PreUpdate, saving.chain().in_set(Flow::Save))
        .add_systems(Last, flush.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

/// What to tell the player once all changes so far are stored. If they cannot be, that is told instead.
#[derive(Message, Clone)]
pub struct OnceStored {
    /// The change may be one of language.
    text: Arc<dyn Fn(&Words) -> String + Send + Sync>,
    /// It is taken back if it cannot be stored, so that there is room to play on.
    merged: Option<Merged>,
}

impl OnceStored {
    pub fn say(text: impl Fn(&Words) -> String + Send + Sync + 'static) -> OnceStored {
        OnceStored { text: Arc::new(text), merged: None }
    }

    /// What came of keeping some records.
    pub fn kept(merged: Merged) -> OnceStored {
        let Merged { added, updated, known, differing, too_long, .. } = merged;
        let text = move |words: &Words| {
            let rest = [
                ("merged-updated", updated),
                ("merged-known", known),
                ("merged-differing", differing),
                ("merged-too-long", too_long),
            ];
            let parts =
                [("merged-added", added)].into_iter().chain(rest.into_iter().filter(|it| it.1 > 0));
            Vec::from_iter(parts.map(|(id, games)| say!(words, id, games = games))).join(" ")
        };
        OnceStored { merged: Some(merged), ..OnceStored::say(text) }
    }
}

#[derive(Resource)]
pub struct Saver {
    writer: SaveWriter,
    troubles: Vec<Trouble>,
    /// Whether a change is waiting for a pause in typing.
    is_behind: bool,
    /// The match in the library that the save names. A move in that changes only its page.
    on_board: Option<LineId>,
    promises: Vec<OnceStored>,
}

impl Saver {
    /// The storage, if this window may write to it.
    pub fn storage(&self) -> Option<&dyn Storage> {
        self.writer.storage()
    }
}

/// This resource exists while changes are being written. The app wakes when they have been.
#[derive(Resource, Clone)]
pub struct Saving(Arc<Mutex<Write>>);

#[derive(Default)]
struct Write {
    waiting: Option<Batch>,
    done: Option<Batch>,
}

impl Saving {
    /// Writes the batch, unless another thread has. It waits for one that is at it.
    fn write(&self) {
        let mut write = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(batch) = write.waiting.take() {
            write.done = Some(batch.write());
        }
    }

    fn take_written(&self) -> Option<Batch> {
        self.0.try_lock().ok()?.done.take()
    }
}

/// The resources that `save.ron` is made of.
#[derive(SystemParam)]
pub struct SaveParts<'w> {
    local: Res<'w, LocalMatch>,
    roster: Res<'w, Roster>,
    preferences: Res<'w, Preferences>,
    drafts: Res<'w, Drafts>,
}

impl SaveParts<'_> {
    pub fn gather(&self) -> SaveData {
        SaveData {
            current: self.local.0.clone(),
            roster: self.roster.0.clone(),
            settings: self.preferences.0.clone(),
            drafts: self.drafts.0.clone(),
        }
    }
}

fn queue_changes(
    parts: SaveParts,
    mut library: ResMut<Library>,
    mut files: MessageReader<StoreFile>,
    mut promises: MessageReader<OnceStored>,
    typing: Res<Typing>,
    mut saver: ResMut<Saver>,
) {
    let library = library.bypass_change_detection();
    for file in files.read() {
        saver.writer.queue_file(file.name, file.text.clone());
    }
    saver.promises.extend(promises.read().cloned());
    saver.is_behind |=
        parts.preferences.is_changed() || parts.roster.is_changed() || parts.drafts.is_changed();
    let on_board = library.if_read(parts.local.id()).map(|kept| kept.id());
    let has_new_board =
        parts.local.is_changed() && (on_board.is_none() || on_board != saver.on_board);
    if has_new_board || saver.is_behind && !typing.0 {
        saver.writer.queue_save(&parts.gather(), library);
        (saver.is_behind, saver.on_board) = (false, on_board);
    } else {
        saver.writer.queue_library(library);
    }
}

fn write(mut saver: ResMut<Saver>, saving: Option<Res<Saving>>, mut commands: Commands) {
    if let Some(saving) = saving {
        let Some(batch) = saving.take_written() else { return };
        let trouble = saver.writer.finish(batch);
        saver.troubles.extend(trouble);
        commands.remove_resource::<Saving>();
    }
    if let Some(batch) = saver.writer.next_batch() {
        let saving = Saving(Arc::new(Mutex::new(Write { waiting: Some(batch), done: None })));
        commands.insert_resource(saving.clone());
        let work = async move {
            saving.write();
            platform::wake();
        };
        IoTaskPool::get().spawn(work).detach();
    }
}

/// Hands the game to the screens. A move waits until it is stored, and the player's input with it.
fn publish(
    local: Res<LocalMatch>,
    roster: Res<Roster>,
    online: Res<OnlineGame>,
    by_message: Res<MessageGame>,
    saving: Option<Res<Saving>>,
    mut current: ResMut<CurrentGame>,
    mut paused: ResMut<InputPaused>,
) {
    let is_far_changed = online.is_changed() || by_message.is_changed();
    if !(paused.0 || local.is_changed() || roster.is_changed() || is_far_changed) {
        return;
    }
    let far_away = online.0.as_ref().or(by_message.0.as_ref()).cloned();
    let latest = far_away.unwrap_or_else(|| local.latest().view(&roster));
    paused.0 = saving.is_some() && plays_on(&current, &latest);
    if !paused.0 {
        current.set_if_neq(CurrentGame(latest));
    }
}

/// Whether `later` is `earlier` with more moves, or with its ending.
fn plays_on(earlier: &GameView, later: &GameView) -> bool {
    let progress = |saved: &GameView| (saved.game.moves().len(), saved.ending().is_some());
    later.id == earlier.id
        && later.game.moves().starts_with(earlier.game.moves())
        && progress(later) > progress(earlier)
}

/// Closing the window waits for what is not yet written.
fn flush(
    parts: SaveParts,
    mut library: ResMut<Library>,
    mut saver: ResMut<Saver>,
    saving: Option<Res<Saving>>,
) {
    let under_way = saving.and_then(|saving| {
        saving.write();
        saving.take_written()
    });
    under_way.and_then(|batch| saver.writer.finish(batch));
    saver.writer.queue_save(&parts.gather(), &mut library);
    saver.writer.next_batch().map(Batch::write);
}

fn tell(
    mut saver: ResMut<Saver>,
    saving: Option<Res<Saving>>,
    mut library: ResMut<Library>,
    words: Res<Words>,
    mut notices: MessageWriter<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Saver { writer, troubles, promises, .. } = &mut *saver;
    for OnceStored { text, merged } in promises.extract_if(.., |_| saving.is_none()) {
        if writer.storage().is_some() && writer.failure().is_none() {
            notices.write(Notice::Answer(text(&words)));
            continue;
        }
        let id = if merged.is_some() { "keep-failed" } else { "import-not-stored" };
        notices.write(Notice::Answer(words.get(id)));
        if let Some(merged) = merged {
            library.revert(merged);
            redraw.write(RequestRedraw);
        }
    }
    notices.write_batch(troubles.drain(..).filter_map(|trouble| warning(&words, trouble)));
    let troubles = library.bypass_change_detection().take_troubles().into_iter();
    notices.write_batch(troubles.filter_map(|trouble| warning(&words, trouble)));
}

fn warning(words: &Words, trouble: Trouble) -> Option<Notice> {
    warn!("{trouble}");
    Some(Notice::Warning(match trouble {
        Trouble::SetAside { cause, name } => {
            let about = if name.ends_with("save.ron") { "save" } else { "library" };
            let why = match cause {
                SaveError::Newer(_) => "newer",
                SaveError::TooLarge => "too-large",
                SaveError::Unreadable(_) | SaveError::Damaged(_) => "damaged",
            };
            say!(words, &format!("{about}-{why}"), file = name)
        }
        Trouble::Restored { name } => say!(words, "save-restored", file = name),
        Trouble::SecondWindow => words.get("save-second-window"),
        Trouble::CannotSave { cause } => say!(words, "save-failed", cause = cause),
        // The player has been told why this window does not write.
        Trouble::Skipped { .. } => return None,
    }))
}
