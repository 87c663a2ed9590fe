//! The seat of a friend who plays by message. Its matches lie in the library, and need no network.

mod open_line;
mod requests;
mod sending;
mod waiting;

use bevy::prelude::*;
use mancala_save::SavedMatch;

pub use self::open_line::OpenLine;
pub use self::requests::MessageRequest;
pub use self::sending::{Destination, SendTurn};
pub use self::waiting::TurnsWaiting;
use super::online::{Rooms, by_way_of_lobby};
use crate::flow::{AddRequest, Flow};
use crate::library::{Drafts, Library};
use crate::navigation::{History, Navigate, Screen};
use crate::platform::Launch;

pub fn plugin(app: &mut App) {
    let act = (requests::pass_on_intents, requests::handle_requests, sending::send).chain();
    let count = waiting::note_unanswered.run_if(resource_changed::<Library>);
    let follow = (close, count, open_line::report).chain();
    app.init_resource::<OpenLine>()
        .add_request::<MessageRequest>()
        .add_request::<SendTurn>()
        .add_systems(Startup, open_at_launch)
        .add_systems(PreUpdate, act.after(Flow::Seats).before(Flow::Navigate))
        .add_systems(PreUpdate, follow.after(Flow::Navigate).before(Flow::Game));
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
