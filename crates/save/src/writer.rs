//! Opening and storing the save, so that nothing is overwritten unread and no crash loses a game.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use crate::save_data::FILE;
use crate::stored::Stored;
use crate::{LARGEST_FILE, Library, SaveData, SaveError, Storage, Trouble};

/// What the storage held.
pub struct Opened {
    /// `None` on a first run, and if the save could not be used.
    pub save: Option<SaveData>,
    pub library: Library,
    pub writer: SaveWriter,
    pub trouble: Option<Trouble>,
}

/// Gathers changes into batches, which any thread can write. Write one batch at a time.
pub struct SaveWriter {
    /// `None` when writing would destroy something.
    storage: Option<Arc<dyn Storage>>,
    /// Files that failed wait here too, and go again with the next change.
    waiting: Files,
    has_news: bool,
    failing: bool,
}

/// Texts by their kind and name. `None` stands for a page that must not be overwritten.
type Files = BTreeMap<(Kind, String), Option<String>>;

/// In the order of writing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Page,
    Save,
    Other,
}

pub struct Batch {
    storage: Arc<dyn Storage>,
    files: Files,
    failure: Option<io::Error>,
}

impl Opened {
    /// Reads all that is there, without claiming the storage or changing anything on it.
    pub fn read_only(storage: Box<dyn Storage>) -> Result<Opened, SaveError> {
        let stored = Stored::read(&*storage)?;
        let mut opened = Opened::new(storage.into(), false, stored, None);
        opened.library.read_all();
        Ok(opened)
    }

    fn new(
        storage: Arc<dyn Storage>,
        may_write: bool,
        stored: Option<Stored>,
        trouble: Option<Trouble>,
    ) -> Opened {
        let next_id = match &stored {
            Some(Stored::Latest(save)) => save.next_id,
            _ => Default::default(),
        };
        let mut library = Library::open(storage.clone(), may_write, next_id);
        let mut save = stored.map(|stored| match stored {
            Stored::Version1(old) => old.migrate(&mut library),
            Stored::Latest(save) => save,
        });
        if let Some(save) = save.as_mut().filter(|save| save.current.has_begun()) {
            library.register(&mut save.current);
        }
        let storage = may_write.then_some(storage);
        let writer = SaveWriter { storage, waiting: Files::new(), has_news: false, failing: false };
        Opened { save, library, writer, trouble }
    }
}

impl SaveWriter {
    /// Claims the storage and loads what is on it.
    pub fn open(mut storage: Box<dyn Storage>) -> Opened {
        let (stored, trouble) = match (storage.claim(), Stored::read(&*storage)) {
            (Ok(true), Ok(stored)) => (stored, None),
            (Ok(true), Err(SaveError::Unreadable(cause))) => {
                (None, Some(Trouble::cannot_save(cause)))
            }
            (Ok(true), Err(cause)) => match storage.set_aside(FILE) {
                Ok(name) => (None, Some(Trouble::SetAside { cause, name })),
                Err(error) => (None, Some(Trouble::cannot_save(format!("{cause}; {error}")))),
            },
            (Ok(false), stored) => (stored.ok().flatten(), Some(Trouble::SecondWindow)),
            (Err(cause), stored) => (stored.ok().flatten(), Some(Trouble::cannot_save(cause))),
        };
        let may_write = matches!(trouble, None | Some(Trouble::SetAside { .. }));
        Opened::new(storage.into(), may_write, stored, trouble)
    }

    /// The storage, if this window may write to it.
    pub fn storage(&self) -> Option<&dyn Storage> {
        self.storage.as_deref()
    }

    /// Queues the save, and the library's changed pages.
    pub fn queue_save(&mut self, mut save: SaveData, library: &mut Library) {
        save.next_id = library.next_id;
        for (name, text) in library.take_changes() {
            self.queue(Kind::Page, name, text);
        }
        self.queue(Kind::Save, FILE.into(), Some(save.to_text()));
    }

    /// Queues a file that is kept beside the save.
    pub fn queue_file(&mut self, name: &str, text: String) {
        self.queue(Kind::Other, name.into(), Some(text));
    }

    /// All that waits, if anything has been queued since the last batch.
    pub fn next_batch(&mut self) -> Option<Batch> {
        let storage = self.storage.clone().filter(|_| std::mem::take(&mut self.has_news))?;
        Some(Batch { storage, files: std::mem::take(&mut self.waiting), failure: None })
    }

    /// Takes back a written batch. Of a run of failures only the first is reported.
    pub fn finish(&mut self, batch: Batch) -> Option<Trouble> {
        for (file, text) in batch.files {
            self.waiting.entry(file).or_insert(text);
        }
        let failed_before = std::mem::replace(&mut self.failing, batch.failure.is_some());
        batch.failure.filter(|_| !failed_before).map(Trouble::cannot_save)
    }

    fn queue(&mut self, kind: Kind, name: String, text: Option<String>) {
        self.waiting.insert((kind, name), text);
        self.has_news = true;
    }
}

impl Batch {
    /// Writes what it can, and keeps the rest for [`SaveWriter::finish`].
    pub fn write(mut self) -> Batch {
        // In full storage, a file that shrinks may make room for one that was refused before it.
        let mut before = usize::MAX;
        while self.files.len() < before {
            before = self.files.len();
            self.failure = None;
            self.files.retain(|(kind, name), text| {
                // The old save still holds any game that has failed to reach its page.
                if *kind == Kind::Save && self.failure.is_some() {
                    return true;
                }
                let Err(cause) = write_file(&*self.storage, name, text.as_deref()) else {
                    return false;
                };
                self.failure.get_or_insert(cause);
                true
            });
        }
        self
    }
}

fn write_file(storage: &dyn Storage, name: &str, text: Option<&str>) -> io::Result<()> {
    match text {
        None => Err(io::Error::other(format!("{name} cannot be read"))),
        // It would be refused at the next start.
        Some(text) if text.len() > LARGEST_FILE => {
            Err(io::Error::other(format!("{name} would be larger than 1 MB")))
        }
        Some(text) => storage.write(name, text),
    }
}
