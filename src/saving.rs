//! Loads everything when the app starts, and stores each change off the frame's thread.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use mancala_save::{Batch, Opened, SaveData, SaveError, SaveWriter, SavedGame, Storage, Trouble};

use crate::flow::{AddRequest, Flow, stay_awake};
use crate::game::{Chosen, CurrentGame, LocalGame, OnlineGame};
use crate::i18n::{Words, say};
use crate::library::{EarlierResults, Library};
use crate::platform::{self, Launch, StoreFile};
use crate::settings::{Learning, Preferences};
use crate::widgets::{InputPaused, Notice, Typing};

/// Puts what is stored into the resources that the other plugins build on.
pub fn open(app: &mut App, storage: Box<dyn Storage>) {
    let Opened { save, library, writer, trouble } = SaveWriter::open(storage);
    let is_first_run = save.is_none() && trouble.is_none();
    let SaveData { current, choices, settings, mut progress, earlier_results, .. } =
        save.unwrap_or_default();
    // Flags and invitations say what to play, which is all that a newcomer is asked.
    progress.newcomer =
        (progress.newcomer || is_first_run) && !app.world().resource::<Launch>().names_a_game();
    let troubles = trouble.into_iter().collect();
    let saving =
        (queue_changes, write, publish, tell, stay_awake.run_if(resource_removed::<Saving>));
    app.insert_resource(LocalGame(current))
        .insert_resource(Chosen(choices))
        .insert_resource(Preferences(settings))
        .insert_resource(Learning(progress))
        .insert_resource(Library::new(library))
        .insert_resource(EarlierResults(earlier_results))
        .insert_resource(Saver { writer, troubles, is_behind: false })
        .add_request::<StoreFile>()
        .add_systems(PreUpdate, saving.chain().in_set(Flow::Save))
        .add_systems(Last, flush.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

#[derive(Resource)]
pub struct Saver {
    writer: SaveWriter,
    troubles: Vec<Trouble>,
    /// Whether a change is waiting for a pause in typing.
    is_behind: bool,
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
    local: Res<'w, LocalGame>,
    chosen: Res<'w, Chosen>,
    preferences: Res<'w, Preferences>,
    learning: Res<'w, Learning>,
    earlier_results: Res<'w, EarlierResults>,
}

impl SaveParts<'_> {
    pub fn gather(&self) -> SaveData {
        let mut save = SaveData::default();
        save.current.clone_from(&self.local);
        save.choices.clone_from(&self.chosen);
        save.settings.clone_from(&self.preferences);
        save.progress.clone_from(&self.learning);
        save.earlier_results.clone_from(&self.earlier_results);
        save
    }
}

fn queue_changes(
    parts: SaveParts,
    mut library: ResMut<Library>,
    mut files: MessageReader<StoreFile>,
    typing: Res<Typing>,
    mut saver: ResMut<Saver>,
) {
    for file in files.read() {
        saver.writer.queue_file(file.name, file.text.clone());
    }
    saver.is_behind |= parts.preferences.is_changed() || parts.earlier_results.is_changed();
    let played = parts.local.is_changed() || parts.chosen.is_changed();
    let is_urgent = played || parts.learning.is_changed() || library.has_changes();
    if is_urgent || saver.is_behind && !typing.0 {
        saver.writer.queue_save(parts.gather(), library.bypass_change_detection());
        saver.is_behind = false;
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
    local: Res<LocalGame>,
    online: Res<OnlineGame>,
    saving: Option<Res<Saving>>,
    mut current: ResMut<CurrentGame>,
    mut paused: ResMut<InputPaused>,
) {
    let latest = online.0.as_ref().unwrap_or(&local.0);
    paused.0 = saving.is_some() && plays_on(&current, latest);
    if !paused.0 && current.0 != *latest {
        current.0.clone_from(latest);
    }
}

/// Whether `later` is `earlier` with more moves, or with its ending.
fn plays_on(earlier: &SavedGame, later: &SavedGame) -> bool {
    let progress = |saved: &SavedGame| (saved.game.moves().len(), saved.ending().is_some());
    (later.opponent, later.game.start()) == (earlier.opponent, earlier.game.start())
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
    saver.writer.queue_save(parts.gather(), &mut library);
    saver.writer.next_batch().map(Batch::write);
}

fn tell(
    mut saver: ResMut<Saver>,
    mut library: ResMut<Library>,
    words: Res<Words>,
    mut notices: MessageWriter<Notice>,
) {
    for trouble in saver.troubles.drain(..) {
        notices.write(warning(&words, trouble, "save"));
    }
    for trouble in library.bypass_change_detection().take_troubles() {
        notices.write(warning(&words, trouble, "library"));
    }
}

/// `about` begins the ids of the messages for a file that was set aside.
fn warning(words: &Words, trouble: Trouble, about: &str) -> Notice {
    warn!("{trouble}");
    Notice::Warning(match trouble {
        Trouble::SetAside { cause, name } => {
            let why = match cause {
                SaveError::Newer(_) => "newer",
                SaveError::TooLarge => "too-large",
                SaveError::Unreadable(_) | SaveError::Damaged(_) => "damaged",
            };
            say!(words, &format!("{about}-{why}"), file = name)
        }
        Trouble::SecondWindow => words.get("save-second-window"),
        Trouble::CannotSave { cause } => say!(words, "save-failed", cause = cause),
    })
}
