//! Opening the storage, in whichever version it was written, so that nothing is overwritten unread.

use std::sync::Arc;

use crate::format::{File, checked_text, damaged, version_of};
use crate::released::{OldData, OldSave};
use crate::save_data::{COPY, FILE, StoredSave, VERSION};
use crate::{Library, SaveData, SaveError, SaveWriter, Storage, Trouble};

/// What the storage held.
pub struct Opened {
    /// `None` on a first run, and if nothing of the save could be used.
    pub save: Option<SaveData>,
    pub library: Library,
    pub writer: SaveWriter,
    pub troubles: Vec<Trouble>,
}

enum Stored {
    Old(Box<OldSave>),
    Latest(Box<StoredSave>),
}

impl Opened {
    /// Claims the storage and loads what is on it.
    pub fn claim(mut storage: Box<dyn Storage>) -> Opened {
        let trouble = match storage.claim() {
            Ok(true) => None,
            Ok(false) => Some(Trouble::SecondWindow),
            Err(cause) => Some(Trouble::cannot_save(cause)),
        };
        let mut opened = Opened::load(storage.into(), trouble.is_none());
        opened.troubles.splice(..0, trouble);
        opened
    }

    /// Loads what is there, without claiming the storage or changing anything on it.
    pub fn read_only(storage: Box<dyn Storage>) -> Opened {
        Opened::load(storage.into(), false)
    }

    fn load(storage: Arc<dyn Storage>, mut may_write: bool) -> Opened {
        let (stored, trouble) = read_save(&*storage, may_write);
        may_write &= !matches!(trouble, Some(Trouble::CannotSave { .. }));
        let mut library = Library::open(storage.clone(), may_write);
        let mut writer = SaveWriter::new(may_write.then(|| storage.clone()));
        let mut troubles = Vec::from_iter(trouble);
        let (mut save, old_save) = match stored {
            Some(Stored::Latest(stored)) => (Some(stored.with_match_from(&mut library)), None),
            Some(Stored::Old(old)) => (None, Some(*old)),
            None => (None, None),
        };
        if let Some(mut old) = OldData::read(&*storage, old_save) {
            let migrated = old.migrate(save.take(), &mut library);
            writer.queue_save(save.insert(migrated), &mut library);
            // The old pages go only once all that they held is stored anew.
            let failure = writer.next_batch().map(|batch| writer.finish(batch.write()));
            troubles.extend(old.retire(&*storage, matches!(failure, Some(None))));
            troubles.extend(failure.flatten());
        }
        Opened { save, library, writer, troubles }
    }
}

/// The save, or else its last good copy.
fn read_save(storage: &dyn Storage, may_write: bool) -> (Option<Stored>, Option<Trouble>) {
    let copy = || Stored::read(storage, COPY).ok().flatten();
    match Stored::read(storage, FILE) {
        Ok(stored) => (stored.or_else(copy), None),
        Err(cause) => match (Trouble::with_file(storage, may_write, FILE, cause), copy()) {
            (Trouble::SetAside { name, .. }, Some(copy)) => {
                (Some(copy), Some(Trouble::Restored { name }))
            }
            (trouble, copy) => (copy, Some(trouble)),
        },
    }
}

impl Stored {
    /// Checks all of it, down to every move of every game.
    fn read(storage: &dyn Storage, name: &str) -> Result<Option<Stored>, SaveError> {
        let Some(bytes) = storage.read(name)? else { return Ok(None) };
        let text = &checked_text(&bytes)?;
        Ok(Some(match version_of(text, VERSION)? {
            VERSION => Stored::Latest(ron::from_str::<File<_>>(text).map_err(damaged)?.save),
            version => Stored::Old(OldSave::parse(version, text)?.into()),
        }))
    }
}
