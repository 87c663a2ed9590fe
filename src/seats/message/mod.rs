//! The seat of a friend who plays by message. Its matches lie in the library, and need no network.

mod requests;
mod sending;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use mancala_save::{Pending, SavedMatch};

pub use self::requests::MessageRequest;
pub use self::sending::{Destination, SendTurn};
use super::online::{Rooms, by_way_of_lobby};
use crate::flow::{AddRequest, Flow};
use crate::game::MessageGame;
use crate::library::{Drafts, Library};
use crate::navigation::{History, Navigate, Screen};
use crate::platform::Launch;
use crate::roster::Roster;

pub fn plugin(app: &mut App) {
    let act = (requests::pass_on_intents, requests::handle_requests, sending::send).chain();
    app.init_resource::<OpenLine>()
        .add_request::<MessageRequest>()
        .add_request::<SendTurn>()
        .add_systems(Startup, open_at_launch)
        .add_systems(PreUpdate, act.after(Flow::Seats).before(Flow::Navigate))
        .add_systems(
            PreUpdate,
            (close, note_unanswered.run_if(resource_changed::<Library>), report)
                .chain()
                .after(Flow::Navigate)
                .before(Flow::Game),
        );
}

/// The match by message that is open, as the screens see it.
#[derive(Resource, Default)]
pub struct OpenLine {
    pub line: Option<SavedMatch>,
    /// Whether a later game has begun than the one that is shown, in this match or in its rematch.
    pub has_sequel: bool,
}

fn open_at_launch(
    launch: Res<Launch>,
    drafts: Res<Drafts>,
    mut library: ResMut<Library>,
    mut navigate: MessageWriter<Navigate>,
) {
    if drafts.by_message.is_some_and(|open| library.get(open.line).is_some())
        && !launch.names_a_game()
    {
        navigate.write_batch(by_way_of_lobby(Some(Screen::Play)));
    }
}

/// A match that was only set up goes when its board does.
fn close(
    history: Res<History>,
    rooms: Res<Rooms>,
    mut drafts: ResMut<Drafts>,
    mut library: ResMut<Library>,
) {
    let is_showing =
        history.open_screens().any(|it| it == Screen::Play) && rooms.opened().is_none();
    if let Some(open) = drafts.by_message.filter(|_| !is_showing) {
        drafts.by_message = None;
        if library.get(open.line).is_some_and(SavedMatch::is_blank) {
            library.delete(open.line);
        }
    }
}

fn note_unanswered(mut drafts: ResMut<Drafts>, mut library: ResMut<Library>) {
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

/// Tells the game and the screens how the open match stands.
fn report(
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
