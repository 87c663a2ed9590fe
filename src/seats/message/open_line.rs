//! What is open, as the screens see it.

use bevy::prelude::*;
use mancala_save::SavedMatch;

use crate::game::MessageGame;
use crate::library::{Drafts, Library};
use crate::roster::Roster;

/// The match by message that is open, as the screens see it.
#[derive(Resource, Default)]
pub struct OpenLine {
    pub line: Option<SavedMatch>,
    /// Whether a later game has begun than the one that is shown, in this match or in its rematch.
    pub has_sequel: bool,
}

/// Tells the game and the screens how the open match stands.
pub fn report(
    drafts: Res<Drafts>,
    roster: Res<Roster>,
    mut library: ResMut<Library>,
    mut game: ResMut<MessageGame>,
    mut open: ResMut<OpenLine>,
) {
    if !(drafts.is_changed() || roster.is_changed() || library.is_changed()) {
        return;
    }
    let library = library.bypass_change_detection();
    let line = drafts.by_message.and_then(|id| library.get(id.line)).cloned();
    let shown = drafts.by_message.zip(line.as_ref()).and_then(|(id, line)| line.game(id.index));
    game.set_if_neq(MessageGame(shown.map(|shown| shown.view(&roster))));
    let has_sequel = shown.is_some_and(|shown| {
        shown.index < shown.of.play().latest_index() || library.rematch_of(shown.of).is_some()
    });
    *open = OpenLine { line, has_sequel };
}
