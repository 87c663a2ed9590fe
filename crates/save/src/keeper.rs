//! Loading and storing the save so that nothing is ever overwritten unread.

use crate::{Save, SaveError, Shelf};

const FILE: &str = "save.ron";

/// Something about saving that the player must be told.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// The old save could not be used. It is kept unchanged under another name.
    #[error("{cause}; it is kept as {name}")]
    SetAside { cause: SaveError, name: String },
    /// Another window has the shelf, so this one saves nothing.
    #[error("another window has the save, so this one saves nothing")]
    SecondWindow,
    /// Play goes on unsaved.
    #[error("cannot save: {cause}")]
    CannotSave { cause: String },
}

pub struct Keeper {
    /// `None` when writing would destroy something.
    shelf: Option<Box<dyn Shelf>>,
    failing: bool,
}

impl Save {
    /// Reads the save on a shelf, changing nothing.
    pub fn read(shelf: &dyn Shelf) -> Result<Option<Save>, SaveError> {
        let bytes = shelf.read(FILE)?;
        bytes.map(|bytes| Save::from_bytes(&bytes)).transpose()
    }
}

impl Keeper {
    /// Claims the shelf and loads what is on it.
    pub fn open(mut shelf: Box<dyn Shelf>) -> (Keeper, Option<Save>, Option<Trouble>) {
        let claim = shelf.claim();
        let (save, trouble) = match (claim, Save::read(&*shelf)) {
            (Ok(true), Ok(save)) => (save, None),
            (Ok(true), Err(SaveError::Unreadable(cause))) => (None, Some(cannot_save(cause))),
            (Ok(true), Err(cause)) => match shelf.set_aside(FILE) {
                Ok(name) => (None, Some(Trouble::SetAside { cause, name })),
                Err(error) => (None, Some(cannot_save(format!("{cause}; {error}")))),
            },
            (Ok(false), save) => (save.ok().flatten(), Some(Trouble::SecondWindow)),
            (Err(cause), save) => (save.ok().flatten(), Some(cannot_save(cause))),
        };
        let may_write = matches!(trouble, None | Some(Trouble::SetAside { .. }));
        let keeper = Keeper { shelf: may_write.then_some(shelf), failing: false };
        (keeper, save, trouble)
    }

    /// Writes the save. Of a run of failures only the first is reported.
    pub fn store(&mut self, save: &Save) -> Option<Trouble> {
        let written = self.shelf.as_ref()?.write(FILE, &save.to_text());
        let failed_before = std::mem::replace(&mut self.failing, written.is_err());
        written.err().filter(|_| !failed_before).map(cannot_save)
    }

    /// The shelf, if this window may write to it.
    pub fn shelf(&self) -> Option<&dyn Shelf> {
        self.shelf.as_deref()
    }
}

fn cannot_save(cause: impl ToString) -> Trouble {
    Trouble::CannotSave { cause: cause.to_string() }
}
