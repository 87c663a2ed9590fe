//! The seat of a faraway friend, and tournaments. The network is used only while there are rooms.

mod connections;
mod file;
mod filing;
mod following;
mod offline;
mod open_room;
mod requests;
mod rooms;
mod saved;
mod stage;
mod talk;

use bevy::prelude::*;
use mancala_protocol::Action;
use mancala_rules::Side;

pub use self::filing::{game_in, watched_game};
pub use self::offline::OfflineRequest;
pub use self::open_room::{OpenBoards, OpenRoom, Room};
pub use self::requests::RoomRequest;
use self::requests::cannot_host;
use self::rooms::name_of;
pub use self::rooms::{Plan, Rooms};
pub use self::saved::{RoomId, SavedRoom};
pub(super) use self::stage::by_way_of_lobby;
pub use self::talk::Talk;
use crate::flow::{AddRequest, Flow};
use crate::game::OnlineGame;
use crate::i18n::Words;
use crate::library::Library;
use crate::navigation::{Dialog, History, Navigate, Screen};
use crate::platform::{Invited, Launch};
use crate::roster::Roster;
use crate::saving::Saving;
use crate::widgets::Notice;

pub fn plugin(app: &mut App) {
    let rooms = Rooms::new(&app.world().resource::<Launch>().online);
    let handle = (
        requests::accept_invitations,
        requests::pass_on_intents,
        requests::handle_requests,
        offline::handle_requests,
    )
        .chain();
    let listen = (connect, handle, keep_name, stage::follow_stage, talk::follow).chain();
    app.insert_resource(rooms)
        .init_resource::<OpenRoom>()
        .init_resource::<OpenBoards>()
        .init_resource::<Talk>()
        .add_request::<RoomRequest>()
        .add_request::<OfflineRequest>()
        .add_request::<Invited>()
        .add_systems(Startup, (file::load, requests::open_at_launch).chain())
        .add_systems(PreUpdate, listen.in_set(Flow::Seats))
        .add_systems(
            PreUpdate,
            (stage::hang_up, report, file::store).chain().after(Flow::Navigate).before(Flow::Game),
        );
}

fn connect(
    mut rooms: ResMut<Rooms>,
    mut library: ResMut<Library>,
    roster: Res<Roster>,
    saving: Option<Res<Saving>>,
    words: Res<Words>,
    mut notices: MessageWriter<Notice>,
    mut requests: MessageWriter<RoomRequest>,
) {
    if let Some(board) = rooms.take_news(&mut library, &roster) {
        requests.write(RoomRequest::Open(board));
    }
    if let Err(cause) = rooms.connect(saving.is_none()) {
        notices.write(cannot_host(&words, cause));
    }
}

/// Asks a guest once for a name, and passes on a changed one when it is no longer being typed.
fn keep_name(
    mut rooms: ResMut<Rooms>,
    room: Res<OpenRoom>,
    roster: Res<Roster>,
    history: Res<History>,
    mut navigate: MessageWriter<Navigate>,
) {
    let at_board = history.open_screens().next() == Some(Screen::Play) && !history.has_dialog();
    let Some(room) = room.0.as_ref().filter(|it| at_board && !it.view.room.is_in_tournament())
    else {
        return;
    };
    let Some(name) = rooms.opened().map(|saved| name_of(saved.player(&roster))) else { return };
    if name.as_str().is_empty() && room.view.you == Side::North && !rooms.saved.asked_name {
        rooms.saved.asked_name = true;
        navigate.write(Navigate::Ask(Dialog::Name));
    } else if room.own().is_some_and(|own| own.name != name) {
        rooms.act(Action::Rename { name });
    }
}

/// Tells the game and the screens how the open room stands.
fn report(
    rooms: Res<Rooms>,
    roster: Res<Roster>,
    mut library: ResMut<Library>,
    mut game: ResMut<OnlineGame>,
    mut room: ResMut<OpenRoom>,
    mut boards: ResMut<OpenBoards>,
) {
    (room.0, *boards) = (Room::of(&rooms), OpenBoards::of(&rooms));
    let (open, library) = (rooms.opened().zip(room.0.as_ref()), library.bypass_change_detection());
    let saved =
        open.and_then(|(saved, room)| filing::match_in(saved, &room.view, library, &roster));
    game.set_if_neq(OnlineGame(saved.map(|saved| saved.latest().view(&roster))));
}
