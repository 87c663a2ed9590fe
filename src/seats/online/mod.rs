//! The seat of a faraway friend, and tournaments. The network is used only while there are rooms.

mod classes;
mod file;
mod filing;
mod following;
mod lines;
mod open_room;
mod rooms;
mod talk;

use bevy::prelude::*;
use mancala_client::{Address, Status};
use mancala_protocol::{Action, Code, Name, WatchId};
use mancala_rules::Side;

pub use self::classes::{OfflineRequest, OfflineTournament};
pub use self::file::{RoomId, SavedRoom};
pub use self::filing::{format_of, game_from, game_in, terms_of};
pub use self::open_room::{OpenBoards, OpenRoom, Room};
pub use self::rooms::{Plan, Rooms};
pub use self::talk::{Said, Talk};
use crate::flow::{AddRequest, Flow};
use crate::game::{Intent, OnlineGame};
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::navigation::{Dialog, History, Navigate, Screen};
use crate::platform::{Invited, Launch};
use crate::saving::Saving;
use crate::settings::Preferences;
use crate::widgets::Notice;

pub fn plugin(app: &mut App) {
    let rooms = Rooms::new(&app.world().resource::<Launch>().online);
    let obey = (accept_invitations, pass_on_intents, obey, classes::obey).chain();
    let listen = (connect, obey, keep_name, follow_stage, talk::follow).chain();
    app.insert_resource(rooms)
        .init_resource::<OpenRoom>()
        .init_resource::<OpenBoards>()
        .init_resource::<Talk>()
        .add_request::<RoomRequest>()
        .add_request::<OfflineRequest>()
        .add_request::<Invited>()
        .add_systems(Startup, (file::load, open_at_launch).chain())
        .add_systems(PreUpdate, listen.in_set(Flow::Seats))
        .add_systems(
            PreUpdate,
            (hang_up, report, file::store).chain().after(Flow::Navigate).before(Flow::Game),
        );
}

#[derive(Message, Clone)]
pub enum RoomRequest {
    Create(Plan),
    Join(Address, Code),
    Watch(Address, WatchId),
    Open(RoomId),
    Act(Action),
    Retry,
    /// Gives the open room up, and goes to the lobby and then to this screen.
    Leave(Option<Screen>),
    /// As it has been typed so far.
    SetServer(String),
}

impl RoomRequest {
    /// Follows the first link in `text`, to play or to watch.
    pub fn by_link(text: &str) -> Option<RoomRequest> {
        let join =
            Address::find_invitation(text).map(|(server, code)| RoomRequest::Join(server, code));
        join.or_else(|| {
            Address::find_watch_link(text).map(|(server, id)| RoomRequest::Watch(server, id))
        })
    }
}

/// The screens that show the open room, one for each stage of it.
fn is_rooms(screen: Screen) -> bool {
    use Screen::*;
    matches!(screen, Connecting | Invitation | Play | Watch | Tournament)
}

fn stage(rooms: &Rooms) -> Screen {
    let Some(ticket) = rooms.opened().map(|room| &room.ticket) else { return Screen::Connecting };
    let has_board = || rooms.ask_open(|client, now| client.boards(now).count() > 0) == Some(true);
    match ticket.confirmed() {
        _ if matches!(rooms.status(), Status::Stopped(_)) => Screen::Connecting,
        Some(view) if view.room.has_empty_seat() => Screen::Invitation,
        Some(_) => Screen::Play,
        None if ticket.bulletin().is_some() => Screen::Tournament,
        None if has_board() => Screen::Watch,
        None => Screen::Connecting,
    }
}

/// Back from a room always leads to the lobby.
fn by_way_of_lobby(screen: Option<Screen>) -> impl Iterator<Item = Navigate> {
    [Navigate::Home, Navigate::Open(Screen::Lobby)].into_iter().chain(screen.map(Navigate::Open))
}

fn own_name(preferences: &Preferences) -> Name {
    Name::tidied(&preferences.names[0])
}

fn open_at_launch(
    (launch, rooms, words): (Res<Launch>, Res<Rooms>, Res<Words>),
    mut requests: MessageWriter<RoomRequest>,
    (mut navigate, mut notices): (MessageWriter<Navigate>, MessageWriter<Notice>),
) {
    match (launch.online.join, rooms.server()) {
        (Some(code), Some(server)) => _ = requests.write(RoomRequest::Join(server, code)),
        (Some(_), None) => {
            notices.write(Notice::Answer(words.get("online-code-needs-server")));
            navigate.write_batch(by_way_of_lobby(None));
        }
        (None, Some(server)) if let Some(id) = launch.online.watch => {
            requests.write(RoomRequest::Watch(server, id));
        }
        (None, _) if launch.online.cut_off_link => {
            notices.write(Notice::Answer(words.get("online-link-cut-off")));
            navigate.write_batch(by_way_of_lobby(None));
        }
        (None, _) if rooms.was_open() && launch.initial_game.is_none() => {
            requests.write_batch(rooms.saved().first().map(|room| RoomRequest::Open(room.id)));
        }
        (None, _) => {}
    }
}

fn accept_invitations(
    (mut links, words): (MessageReader<Invited>, Res<Words>),
    (mut requests, mut notices): (MessageWriter<RoomRequest>, MessageWriter<Notice>),
) {
    for Invited(link) in links.read() {
        match RoomRequest::by_link(link) {
            Some(request) => _ = requests.write(request),
            None => _ = notices.write(Notice::Answer(words.get("online-link-cut-off"))),
        }
    }
}

/// The play screen asks for the same things whoever the opponent is.
fn pass_on_intents(
    mut intents: MessageReader<Intent>,
    online: Res<OnlineGame>,
    mut requests: MessageWriter<RoomRequest>,
) {
    for intent in intents.read() {
        let Some(saved) = &online.0 else { continue };
        requests.write(RoomRequest::Act(match *intent {
            Intent::Sow { from, pit } if from == *saved.game.position() => {
                Action::Move { number: saved.game.moves().len() + 1, pit }
            }
            Intent::Undo => Action::AskTakeBack,
            Intent::Count => Action::Count,
            Intent::Rematch => Action::Rematch,
            _ => continue,
        }));
    }
}

fn obey(
    mut requests: MessageReader<RoomRequest>,
    (mut rooms, mut library): (ResMut<Rooms>, ResMut<Library>),
    (preferences, words): (Res<Preferences>, Res<Words>),
    (mut navigate, mut notices): (MessageWriter<Navigate>, MessageWriter<Notice>),
) {
    for request in requests.read().cloned() {
        let (name, before) = (own_name(&preferences), rooms.opened().map(|room| room.id));
        let leads_in = matches!(request, RoomRequest::Join(..) | RoomRequest::Open(_));
        match request {
            RoomRequest::Create(plan) => {
                notices
                    .write_batch(rooms.create(plan, name).err().map(|it| cannot_host(&words, it)));
            }
            RoomRequest::Join(server, code) => rooms.join(server, code, name),
            RoomRequest::Watch(server, id) => rooms.watch(server, id),
            RoomRequest::Open(id) => rooms.open(id, name),
            RoomRequest::Act(action) => {
                // A rematch takes the finished game out of the room, perhaps before it is confirmed.
                if let Some(room) = rooms.open_mut().filter(|_| action == Action::Rematch) {
                    filing::file_expected(room, &mut library);
                }
                rooms.act(action);
            }
            RoomRequest::Retry => rooms.retry(name),
            RoomRequest::Leave(next) => {
                rooms.leave(&mut library);
                navigate.write_batch(by_way_of_lobby(next));
            }
            RoomRequest::SetServer(typed) => rooms.set_server(typed),
        }
        if rooms.opened().is_some_and(|room| leads_in || before != Some(room.id)) {
            navigate.write_batch(by_way_of_lobby(Some(stage(&rooms))));
        }
    }
}

fn cannot_host(words: &Words, cause: String) -> Notice {
    Notice::Warning(say!(words, "online-cannot-host", cause = cause))
}

fn connect(
    (mut rooms, mut library): (ResMut<Rooms>, ResMut<Library>),
    (saving, words): (Option<Res<Saving>>, Res<Words>),
    (mut notices, mut requests): (MessageWriter<Notice>, MessageWriter<RoomRequest>),
) {
    requests.write_batch(rooms.take_news(&mut library).map(RoomRequest::Open));
    if let Err(cause) = rooms.connect(saving.is_none()) {
        notices.write(cannot_host(&words, cause));
    }
}

/// Asks a guest once for a name, and passes on a changed one when it is no longer being typed.
fn keep_name(
    (mut rooms, room): (ResMut<Rooms>, Res<OpenRoom>),
    (preferences, history): (Res<Preferences>, Res<History>),
    mut navigate: MessageWriter<Navigate>,
) {
    let at_board = history.open_screens().next() == Some(Screen::Play) && !history.has_dialog();
    let Some(room) = room.0.as_ref().filter(|it| at_board && !it.view.room.is_in_tournament())
    else {
        return;
    };
    let name = own_name(&preferences);
    if name.as_str().is_empty() && room.view.you == Side::North && !rooms.saved.asked_name {
        rooms.saved.asked_name = true;
        navigate.write(Navigate::Ask(Dialog::Name));
    } else if room.own().is_some_and(|own| own.name != name) {
        rooms.act(Action::Rename { name });
    }
}

fn follow_stage(
    (rooms, history): (Res<Rooms>, Res<History>),
    mut navigate: ResMut<Messages<Navigate>>,
    mut seen: Local<bevy::ecs::message::MessageCursor<Navigate>>,
) {
    // A screen that is about to be left is not the one to replace.
    let is_leaving = seen.read(&navigate).count() > 0;
    let showing = history.open_screens().next().filter(|&screen| is_rooms(screen));
    if rooms.opened().is_some()
        && !is_leaving
        && showing.is_some_and(|screen| screen != stage(&rooms))
    {
        navigate.write(Navigate::Replace(stage(&rooms)));
    }
}

fn hang_up(mut rooms: ResMut<Rooms>, history: Res<History>) {
    if !history.open_screens().any(is_rooms) {
        rooms.close();
    }
    rooms.tidy();
}

/// Tells the game and the screens how the open room stands.
fn report(
    (rooms, mut game): (Res<Rooms>, ResMut<OnlineGame>),
    (mut room, mut boards): (ResMut<OpenRoom>, ResMut<OpenBoards>),
) {
    (room.0, *boards) = (Room::of(&rooms), OpenBoards::of(&rooms));
    game.set_if_neq(OnlineGame(room.0.as_ref().and_then(|room| game_in(&room.view))));
}
