//! Opening the storage, in whichever version it was written, so that nothing is overwritten unread.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::format::{File, checked_text, damaged, version_of};
use crate::released::{OldData, OldSave};
use crate::save_data::{COPY, FILE, StoredSave, VERSION};
use crate::{
    Library, Participant, Player, PlayerId, Roster, SaveData, SaveError, SaveWriter, Settings,
    Storage, Trouble,
};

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
        opened.save = opened.save.or_else(|| from_library(&mut opened.library));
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
            // An earlier version that has been run since has left the copy alone, and so the players.
            Some(Stored::Old(old)) => match Stored::read(&*storage, COPY) {
                Ok(Some(Stored::Latest(copy))) => {
                    (Some(copy.with_match_from(&mut library)), Some(*old))
                }
                _ => (None, Some(*old)),
            },
            None => (None, None),
        };
        if let Some(old) = OldData::read(&*storage, old_save) {
            let (migrated, met) = old.migrate(save, &mut library, &mut writer);
            save = Some(migrated);
            troubles.extend(met);
        }
        Opened { save, library, writer, troubles }
    }
}

/// Where the save is lost, the matches still tell who played them, though not under what name.
fn from_library(library: &mut Library) -> Option<SaveData> {
    library.read_all();
    let mut games = BTreeMap::<PlayerId, usize>::new();
    for id in library.games().flat_map(|game| game.of.players()).filter_map(Participant::player) {
        *games.entry(id).or_default() += 1;
    }
    let mut ids = Vec::from_iter(games.keys().copied());
    ids.sort_by_key(|id| games[id]);
    let mut roster = Roster::of(Player::new(ids.pop()?, ""));
    for id in ids.into_iter().rev() {
        roster.add(Player::new(id, ""));
    }
    Some(SaveData::new(roster, Settings::default()))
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
