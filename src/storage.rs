//! Loads the table when the app starts, and stores it after every change.

use bevy::prelude::*;
use mancala_save::{Keeper, SaveError, Shelf, Trouble};

use crate::screens::Notice;
use crate::table::Table;
use crate::words::{Words, say};
use crate::{Flow, Launch};

#[derive(Resource)]
pub struct Storage {
    pub keeper: Keeper,
    untold: Vec<Trouble>,
}

pub fn open(app: &mut App, shelf: Box<dyn Shelf>) {
    let (keeper, save, trouble) = Keeper::open(shelf);
    let mut save = save.unwrap_or_default();
    if let Some(sitting) = app.world().resource::<Launch>().sitting.clone() {
        save.put_by_for(sitting);
    }
    let untold = trouble.into_iter().collect();
    app.insert_resource(Table(save))
        .insert_resource(Storage { keeper, untold })
        .add_systems(Update, store.run_if(resource_changed::<Table>).in_set(Flow::Save))
        .add_systems(Update, (tell, store_files).in_set(Flow::React));
}

fn store(table: Res<Table>, mut storage: ResMut<Storage>) {
    let trouble = storage.keeper.store(&table);
    storage.untold.extend(trouble);
}

fn tell(mut storage: ResMut<Storage>, words: Res<Words>, mut notices: MessageWriter<Notice>) {
    for trouble in storage.untold.drain(..) {
        warn!("{trouble}");
        notices.write(Notice(match trouble {
            Trouble::SetAside { cause, name } => match cause {
                SaveError::Newer(_) => say!(words, "save-newer", file = name),
                SaveError::TooLarge => say!(words, "save-too-large", file = name),
                _ => say!(words, "save-damaged", file = name),
            },
            Trouble::SecondWindow => words.get("save-second-window"),
            Trouble::CannotSave { cause } => say!(words, "save-failed", cause = cause),
        }));
    }
}

fn store_files(mut files: MessageReader<crate::platform::StoreFile>, storage: Res<Storage>) {
    for (file, shelf) in files.read().zip(storage.keeper.shelf()) {
        if let Err(cause) = shelf.write(file.name, &file.text) {
            warn!("{} cannot be stored: {cause}", file.name);
        }
    }
}
