//! Every match, paused or finished, played here or online, and the drafts beside them.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use mancala_records::Collection;

/// The share of a frame that reading may take.
const SLICE: Duration = Duration::from_millis(6);

/// Until a screen wants all of it, little is in memory.
#[derive(Resource, Deref, DerefMut)]
pub struct Library(pub mancala_save::Library);

#[derive(Resource, Deref, DerefMut)]
pub struct Drafts(pub mancala_save::Drafts);

/// Reads more of the library. A screen that needs all of it runs this while it is open.
pub fn read_on(mut library: ResMut<Library>, mut redraw: MessageWriter<RequestRedraw>) {
    let began = Instant::now();
    while !library.is_read() && began.elapsed() < SLICE {
        library.read_more();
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
