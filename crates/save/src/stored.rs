//! Reading `save.ron`, in whichever version it was written.

use crate::format::{File, checked_text, damaged, version_of};
use crate::save_data::{FILE, VERSION};
use crate::version_1::Version1;
use crate::{LARGEST_FILE, Opponent, SaveData, SaveError, Storage};

impl SaveData {
    /// Reads the save, changing nothing.
    pub fn read(storage: &dyn Storage) -> Result<Option<SaveData>, SaveError> {
        Ok(Stored::read(storage)?.map(|stored| match stored {
            Stored::Version1(old) => old.without_games(),
            Stored::Latest(save) => save,
        }))
    }
}

pub(crate) enum Stored {
    Version1(Version1),
    Latest(SaveData),
}

impl Stored {
    pub fn read(storage: &dyn Storage) -> Result<Option<Stored>, SaveError> {
        storage.read(FILE)?.map(|bytes| Stored::from_bytes(&bytes)).transpose()
    }

    /// Checks all of it, down to every move of every game.
    fn from_bytes(bytes: &[u8]) -> Result<Stored, SaveError> {
        let text = &checked_text(bytes, LARGEST_FILE)?;
        let stored = match version_of(text, VERSION)? {
            1 => Stored::Version1(ron::from_str::<File<_>>(text).map_err(damaged)?.save),
            _ => Stored::Latest(ron::from_str::<File<_>>(text).map_err(damaged)?.save),
        };
        let (Stored::Version1(Version1 { table: current, .. })
        | Stored::Latest(SaveData { current, .. })) = &stored;
        match current.opponent {
            Opponent::Online => Err(damaged("the game on the board has no room")),
            _ => Ok(stored),
        }
    }
}
