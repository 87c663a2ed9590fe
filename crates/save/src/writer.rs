//! Storing changes, so that no crash loses a game.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use crate::page::{self, Change};
use crate::save_data::{COPY, FILE};
use crate::{LARGEST_FILE, Library, MatchId, SaveData, SaveError, Storage, Trouble};

/// Gathers changes into batches, which any thread can write. Write one batch at a time.
pub struct SaveWriter {
    /// `None` when writing would destroy something.
    storage: Option<Arc<dyn Storage>>,
    /// What has failed waits here too, and goes again with the next change.
    waiting: Writes,
    /// The text of the save as it was last queued.
    save: String,
    has_news: bool,
    /// Why the last batch failed.
    failure: Option<String>,
}

#[derive(Default)]
struct Writes {
    pages: BTreeMap<u8, BTreeMap<MatchId, Change>>,
    files: BTreeMap<File, String>,
}

/// In the order of writing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum File {
    Save,
    Copy,
    Other(String),
}

pub struct Batch {
    storage: Arc<dyn Storage>,
    writes: Writes,
    failure: Option<io::Error>,
}

impl SaveWriter {
    pub(crate) fn new(storage: Option<Arc<dyn Storage>>) -> SaveWriter {
        let (waiting, save) = Default::default();
        SaveWriter { storage, waiting, save, has_news: false, failure: None }
    }

    /// The storage, if this window may write to it.
    pub fn storage(&self) -> Option<&dyn Storage> {
        self.storage.as_deref()
    }

    /// Why the last batch was not stored whole, if it was not.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Queues what has changed in the library.
    pub fn queue_library(&mut self, library: &mut Library) {
        for (id, change) in library.take_changes() {
            self.waiting.add(id, change);
            self.has_news = true;
        }
    }

    /// Queues what has changed in the library, and the save if that has changed.
    pub fn queue_save(&mut self, save: &SaveData, library: &mut Library) {
        let text = save.to_text(library);
        self.queue_library(library);
        if text != self.save {
            self.waiting.files.extend([File::Save, File::Copy].map(|file| (file, text.clone())));
            self.save = text;
        }
        self.has_news |= self.waiting.len() > 0;
    }

    /// Queues a file that is kept beside the save.
    pub fn queue_file(&mut self, name: &str, text: String) {
        self.waiting.files.insert(File::Other(name.into()), text);
        self.has_news = true;
    }

    /// All that waits, if anything has been queued since the last batch.
    pub fn next_batch(&mut self) -> Option<Batch> {
        let storage = self.storage.clone().filter(|_| std::mem::take(&mut self.has_news))?;
        Some(Batch { storage, writes: std::mem::take(&mut self.waiting), failure: None })
    }

    /// Takes back a written batch. Of a run of failures only the first is reported.
    pub fn finish(&mut self, batch: Batch) -> Option<Trouble> {
        let newer = std::mem::replace(&mut self.waiting, batch.writes);
        self.waiting.files.extend(newer.files);
        newer.pages.into_values().flatten().for_each(|(id, change)| self.waiting.add(id, change));
        let before = std::mem::replace(&mut self.failure, batch.failure.map(|it| it.to_string()));
        self.failure.as_ref().filter(|_| before.is_none()).map(Trouble::cannot_save)
    }
}

impl Writes {
    fn add(&mut self, id: MatchId, mut change: Change) {
        let page = self.pages.entry(page::number_of(id)).or_default();
        change.before = page.remove(&id).map_or(change.before, |earlier| earlier.before);
        page.insert(id, change);
    }

    fn len(&self) -> usize {
        self.pages.len() + self.files.len()
    }
}

impl Batch {
    /// Writes what it can, and keeps the rest for [`SaveWriter::finish`].
    pub fn write(mut self) -> Batch {
        let Batch { storage, writes, failure } = &mut self;
        // In full storage, a file that shrinks may make room for one that was refused before it.
        let mut before = usize::MAX;
        while writes.len() < before {
            (before, *failure) = (writes.len(), None);
            writes.pages.retain(|&number, changes| {
                let failed = page::write(&**storage, number, changes).err();
                failed.map(|cause| failure.get_or_insert(cause)).is_some()
            });
            writes.files.retain(|file, text| {
                let name = match file {
                    File::Other(name) => name,
                    // The old save may still hold a game that has failed to reach its page.
                    _ if failure.is_some() => return true,
                    File::Save => FILE,
                    File::Copy => COPY,
                };
                let failed = write_file(&**storage, name, text).err();
                failed.map(|cause| failure.get_or_insert(cause)).is_some()
            });
        }
        self
    }
}

fn write_file(storage: &dyn Storage, name: &str, text: &str) -> io::Result<()> {
    // It would be refused at the next start.
    if text.len() > LARGEST_FILE {
        return Err(io::Error::other(SaveError::TooLarge));
    }
    storage.write(name, text)
}
