//! Counts the far-away games that wait for the player, without reading the whole library.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use mancala_save::{Pending, SavedMatch};

use crate::library::{Drafts, Library};
use crate::seats::online::Rooms;

pub fn note_unanswered(mut drafts: ResMut<Drafts>, mut library: ResMut<Library>) {
    let library = library.bypass_change_detection();
    for &id in &drafts.unanswered {
        if let Some(line) = library.get(id).cloned() {
            // Both are then among the matches that have been read.
            library.rematch_of(&line);
        }
    }
    let lines = library.by_message().into_iter();
    let waiting = lines.filter(|line| line.pending().is_some_and(Pending::is_own));
    let unanswered = Vec::from_iter(waiting.map(SavedMatch::id));
    if unanswered != drafts.unanswered {
        drafts.unanswered = unanswered;
    }
}

/// In how many far-away games, besides the open one, the player has something to do.
#[derive(SystemParam)]
pub struct TurnsWaiting<'w> {
    rooms: Res<'w, Rooms>,
    drafts: Res<'w, Drafts>,
}

impl TurnsWaiting<'_> {
    pub fn count(&self) -> usize {
        let open = self.drafts.by_message.map(|game| game.line);
        let by_message = self.drafts.unanswered.iter().filter(|&&line| Some(line) != open);
        self.rooms.turns_waiting() + by_message.count()
    }
}
