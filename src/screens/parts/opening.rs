//! Opens a text of records: one game on the analysis board, and several as a collection.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Ui;
use mancala_records::{Collection, Encoding, LARGEST_RECORD_FILE, Reader, RecordError, Scoresheet};

use super::OpenScreen;
use super::refusal::{caveat, refusal};
use crate::flow::{AddRequest, Flow, stay_awake};
use crate::i18n::{Words, say};
use crate::library::OpenCollection;
use crate::navigation::{History, Navigate, Screen};
use crate::platform::Job;
use crate::widgets::{Canvas, Icon, Notice, Row};

/// Bytes. So few are read within a frame.
const SMALL: usize = 32_000;

pub fn plugin(app: &mut App) {
    let systems = (tell, finish, open, stay_awake.run_if(resource_exists::<Opening>));
    app.init_resource::<OpenCollection>()
        .init_resource::<Source>()
        .init_resource::<PendingNotice>()
        .add_request::<Open>()
        .add_systems(Update, systems.chain().in_set(Flow::Present).in_set(OpenRecords));
}

/// The systems that read [`Open`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpenRecords;

#[derive(Message)]
pub enum Open {
    Text(Arc<[u8]>),
    /// The open collection's file, in this encoding.
    Again(Encoding),
    Game(Box<Scoresheet>),
}

/// The open collection's file, for as long as its encoding is in doubt.
#[derive(Resource, Default)]
pub struct Source(Option<(Arc<[u8]>, Encoding)>);

impl Source {
    pub fn doubted_encoding(&self) -> Option<Encoding> {
        self.0.as_ref().map(|&(_, encoding)| encoding)
    }
}

/// This resource exists while a large file is being read.
#[derive(Resource)]
pub struct Opening {
    job: Job<Result<Read, RecordError>>,
    /// The bits of an `f32`.
    progress: Arc<AtomicU32>,
}

impl Opening {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Ordering::Relaxed))
    }
}

struct Read {
    collection: Collection,
    source: Source,
}

/// A notice for the screen that is being opened. It waits a frame, as a change of screen ends notices.
#[derive(Resource, Default)]
struct PendingNotice(Option<String>);

/// Reads one more game with each call, and answers after the last.
fn reading(
    bytes: Arc<[u8]>,
    encoding: Encoding,
    progress: Arc<AtomicU32>,
) -> impl FnMut() -> Option<Result<Read, RecordError>> {
    let mut begun: Option<Collection> = None;
    move || {
        let begin = || Reader::new(&bytes, encoding).map(Collection::new);
        let mut collection = match begun.take().map_or_else(begin, Ok) {
            Ok(collection) => collection,
            Err(error) => return Some(Err(error)),
        };
        if collection.read_next() {
            progress.store(collection.reader().progress().to_bits(), Ordering::Relaxed);
            begun = Some(collection);
            return None;
        }
        let is_in_doubt = collection.reader().is_garbled() || encoding != Encoding::default();
        let source = Source(is_in_doubt.then(|| (bytes.clone(), encoding)));
        Some(Ok(Read { collection, source }))
    }
}

/// Where what has been read goes.
#[derive(SystemParam)]
struct Outlets<'w> {
    collection: ResMut<'w, OpenCollection>,
    source: ResMut<'w, Source>,
    pending_notice: ResMut<'w, PendingNotice>,
    screens: MessageWriter<'w, OpenScreen>,
    navigate: MessageWriter<'w, Navigate>,
    words: Res<'w, Words>,
}

impl Outlets<'_> {
    /// Returns whether it is a collection. Anything else leaves the open one as it is.
    fn take(&mut self, read: Result<Read, RecordError>) -> bool {
        let Read { collection, source } = match read {
            Ok(read) => read,
            Err(error) => {
                self.pending_notice.0 = Some(refusal(&self.words, &error));
                return false;
            }
        };
        match (collection.games().len(), collection.faults()) {
            (0, [(_, fault)]) if source.0.is_none() => {
                self.pending_notice.0 = Some(refusal(&self.words, fault))
            }
            (1, []) if source.0.is_none() => {
                collection.scoresheet(0).into_iter().for_each(|it| self.game(it))
            }
            _ => {
                *self.source = source;
                self.collection.set(Some(collection));
                return true;
            }
        }
        false
    }

    fn game(&mut self, sheet: Scoresheet) {
        self.pending_notice.0 = sheet.caveats.first().map(|&it| caveat(&self.words, it));
        self.screens.write(OpenScreen::Record(sheet.into(), 0));
    }
}

fn open(
    mut opens: MessageReader<Open>,
    screen: Res<State<Screen>>,
    mut outlets: Outlets,
    mut commands: Commands,
) {
    for open in opens.read() {
        let (bytes, encoding) = match (open, &outlets.source.0) {
            (Open::Text(bytes), _) => (bytes.clone(), Encoding::default()),
            (Open::Again(encoding), Some((bytes, _))) => (bytes.clone(), *encoding),
            (Open::Again(_), None) => continue,
            (Open::Game(sheet), _) => {
                outlets.game((**sheet).clone());
                continue;
            }
        };
        let is_slow = (SMALL..=LARGEST_RECORD_FILE).contains(&bytes.len());
        let progress = Arc::<AtomicU32>::default();
        let mut slice = reading(bytes, encoding, progress.clone());
        let is_listed = if is_slow {
            commands.insert_resource(Opening { job: Job::spawn(slice), progress });
            true
        } else {
            commands.remove_resource::<Opening>();
            std::iter::repeat_with(&mut slice)
                .flatten()
                .next()
                .is_some_and(|read| outlets.take(read))
        };
        if is_listed && *screen != Screen::Collection {
            outlets.navigate.write(Navigate::Open(Screen::Collection));
        } else if is_listed && matches!(open, Open::Text(_)) {
            outlets.navigate.write(Navigate::Replace(Screen::Collection));
        }
        commands.write_message(RequestRedraw);
    }
}

fn finish(
    opening: Option<ResMut<Opening>>,
    history: Res<History>,
    mut outlets: Outlets,
    mut commands: Commands,
) {
    let Some(mut opening) = opening else { return };
    // Going back calls it off.
    if history.open_screens().next() != Some(Screen::Collection) {
        return commands.remove_resource::<Opening>();
    }
    if let Some(read) = opening.job.take() {
        commands.remove_resource::<Opening>();
        if !outlets.take(read) {
            outlets.navigate.write(Navigate::Back);
        }
    }
}

fn tell(mut pending_notice: ResMut<PendingNotice>, mut notices: MessageWriter<Notice>) {
    if let Some(text) = pending_notice.0.take() {
        notices.write(Notice::Answer(text));
    }
}

/// The way back to the open collection, if there is one.
pub fn collection_row(ui: &mut Ui, canvas: &Canvas, open: &OpenCollection) {
    let Some(collection) = open.get() else { return };
    let words = canvas.words();
    let detail = say!(words, "collection-size", games = collection.games().len());
    if Row::new(words.get("collection")).icon(Icon::Folder).detail(detail).link(ui) {
        canvas.send(Navigate::Open(Screen::Collection));
    }
}
