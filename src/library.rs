//! Every game, paused or finished, played here or online.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use mancala_records::Collection;
use mancala_save::Tally;

/// The share of a frame that reading may take.
const SLICE: Duration = Duration::from_millis(6);

#[derive(Resource, Deref, DerefMut)]
pub struct Library {
    #[deref]
    games: mancala_save::Library,
    is_read: bool,
}

impl Library {
    pub fn new(games: mancala_save::Library) -> Library {
        Library { games, is_read: false }
    }

    /// Whether every game is in memory. Until a screen wants them all, few are.
    pub fn is_read(&self) -> bool {
        self.is_read
    }
}

/// Results whose games an older version did not keep.
#[derive(Resource, Deref)]
pub struct EarlierResults(pub Vec<Tally>);

/// Reads more games, latest first. A screen that shows them all runs this while it is open.
pub fn read_on(mut library: ResMut<Library>, mut redraw: MessageWriter<RequestRedraw>) {
    let began = Instant::now();
    while !library.is_read && began.elapsed() < SLICE {
        library.is_read = !library.read_more();
        redraw.write(RequestRedraw);
    }
}

/// The games of the file that was last opened. They are not in the library.
#[derive(Resource, Default)]
pub struct OpenCollection(Option<Collection>);

impl OpenCollection {
    pub fn get(&self) -> Option<&Collection> {
        self.0.as_ref()
    }

    pub fn set(&mut self, collection: Option<Collection>) {
        self.0 = collection;
    }
}
