//! The seat of a faraway friend, and tournaments. The network is used only while there are rooms.

mod entering;
mod file;
mod filing;
mod following;
mod hosting;
mod network;
mod offline;
mod open_room;
mod requests;
mod rooms;
mod saved;
mod stage;
mod talk;

use bevy::prelude::*;
use mancala_client::{Sockets, Status};
use mancala_protocol::Action;

pub use self::filing::{game_in, watched_game};
pub use self::offline::{OfflineRequest, why_refused};
pub use self::open_room::{OpenBoards, OpenRoom, Room};
pub use self::requests::RoomRequest;
use self::rooms::name_of;
pub use self::rooms::{Plan, Rooms};
pub use self::saved::{OfflineTournament, RoomId, SavedRoom};
pub(super) use self::stage::by_way_of_lobby;
pub use self::talk::{Said, Talk};
use crate::flow::{AddRequest, Flow};
use crate::game::OnlineGame;
use crate::i18n::Words;
use crate::library::Library;
use crate::navigation::{Dialog, History, Navigate, Screen};
use crate::platform::{self, Invited, Launch, ServerFound};
use crate::roster::Roster;
use crate::widgets::Notice;

pub fn plugin(app: &mut App) {
    let rooms = Rooms::new(&app.world().resource::<Launch>().online);
    let handle = (
        requests::accept_server,
        requests::accept_invitations,
        requests::pass_on_intents,
        requests::handle_requests,
        offline::handle_requests,
    )
        .chain();
    let listen =
        (network::receive, handle, tell_of_refusal, keep_name, stage::follow_stage, talk::follow)
            .chain();
    app.insert_resource(rooms)
        .insert_non_send(Sockets::new(platform::wake))
        .init_resource::<OpenRoom>()
        .init_resource::<OpenBoards>()
        .init_resource::<Talk>()
        .add_request::<RoomRequest>()
        .add_request::<OfflineRequest>()
        .add_request::<Invited>()
        .add_request::<ServerFound>()
        .add_systems(Startup, (file::load, requests::open_at_launch).chain())
        .add_systems(PreUpdate, listen.in_set(Flow::Seats))
        .add_systems(
            PreUpdate,
            (stage::hang_up, report, file::store).chain().after(Flow::Navigate).before(Flow::Game),
        )
        .add_systems(PreUpdate, network::send.after(Flow::Save));
}

/// Asks once for a name, and passes on a changed one when it is no longer being typed.
fn keep_name(
    mut rooms: ResMut<Rooms>,
    room: Res<OpenRoom>,
    roster: Res<Roster>,
    history: Res<History>,
    mut navigate: MessageWriter<Navigate>,
) {
    let at_seat = matches!(history.open_screens().next(), Some(Screen::Play | Screen::Invitation))
        && !history.has_dialog();
    let Some(room) = room.0.as_ref().filter(|it| at_seat && !it.view.room.is_in_tournament())
    else {
        return;
    };
    let Some(name) = rooms.opened().map(|saved| name_of(saved.player(&roster))) else { return };
    if name.as_str().is_empty() && !rooms.asked_name {
        rooms.asked_name = true;
        navigate.write(Navigate::Ask(Dialog::Name));
    } else if room.own().is_some_and(|own| own.name != name) {
        rooms.act(Action::Rename { name });
    }
}

/// Only an organiser is told. A room shows by itself what has overtaken an act.
fn tell_of_refusal(
    mut rooms: ResMut<Rooms>,
    words: Res<Words>,
    mut notices: MessageWriter<Notice>,
) {
    if rooms
        .client_mut()
        .is_some_and(|it| it.take_refusal() && it.ticket().tournament_view().is_some())
    {
        notices.write(Notice::Answer(words.get("tournament-refused")));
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
    mut reported: Local<Option<(RoomId, u64, Status)>>,
) {
    let now = rooms.client().map(|client| (client.holder.id, client.revision(), client.status()));
    // A tournament's page shows no clocks.
    let is_watching = rooms.opened().is_some_and(|it| it.ticket.purpose().watch.is_some());
    let mut shown = room
        .iter()
        .map(|it| &it.view.room)
        .chain(boards.iter().map(|(_, it)| it).filter(|_| is_watching));
    let has_clock = shown.any(|room| room.running().is_some());
    if std::mem::replace(&mut *reported, now) == now && !has_clock && !roster.is_changed() {
        return;
    }
    (room.0, *boards) = (Room::of(&rooms), OpenBoards::of(&rooms));
    let (open, library) = (rooms.opened().zip(room.0.as_ref()), library.bypass_change_detection());
    let saved =
        open.and_then(|(saved, room)| filing::match_in(saved, &room.view, library, &roster));
    game.set_if_neq(OnlineGame(saved.map(|saved| saved.latest().view(&roster))));
}
