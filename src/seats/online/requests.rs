//! What can be asked of the rooms, by a screen, an invitation or the launch.

use bevy::prelude::*;
use mancala_client::Address;
use mancala_protocol::{Action, Code, WatchId};

use super::filing;
use super::rooms::{MOST_ROOMS, NotOpened, Plan, Rooms};
use super::saved::RoomId;
use super::stage::{by_way_of_lobby, stage};
use crate::game::{Intent, OnlineGame};
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::navigation::{Navigate, Screen};
use crate::platform::{Invited, Launch};
use crate::roster::Roster;
use crate::widgets::Notice;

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
            Address::find_invitation(text).ok().map(|it| RoomRequest::Join(it.server, it.code));
        join.or_else(|| {
            Address::find_watch_link(text).ok().map(|(server, id)| RoomRequest::Watch(server, id))
        })
    }
}

pub fn open_at_launch(
    launch: Res<Launch>,
    rooms: Res<Rooms>,
    words: Res<Words>,
    mut requests: MessageWriter<RoomRequest>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    match (launch.online.join, rooms.server()) {
        (Some(code), Some(server)) => {
            requests.write(RoomRequest::Join(server, code));
        }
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
            if let Some(room) = rooms.saved().first() {
                requests.write(RoomRequest::Open(room.id));
            }
        }
        (None, _) => {}
    }
}

pub fn accept_invitations(
    mut invitations: MessageReader<Invited>,
    words: Res<Words>,
    mut requests: MessageWriter<RoomRequest>,
    mut notices: MessageWriter<Notice>,
) {
    for Invited(link) in invitations.read() {
        match RoomRequest::by_link(link) {
            Some(request) => {
                requests.write(request);
            }
            None => {
                notices.write(Notice::Answer(words.get("online-link-cut-off")));
            }
        }
    }
}

/// The play screen asks for the same things whoever the opponent is.
pub fn pass_on_intents(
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

pub fn handle_requests(
    mut requests: MessageReader<RoomRequest>,
    mut rooms: ResMut<Rooms>,
    mut library: ResMut<Library>,
    roster: Res<Roster>,
    words: Res<Words>,
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read().cloned() {
        let before = rooms.opened().map(|room| room.id);
        let leads_in = matches!(request, RoomRequest::Join(..) | RoomRequest::Open(_));
        let mut opened = Ok(());
        match request {
            RoomRequest::Create(plan) => opened = rooms.create(plan, roster.active()),
            RoomRequest::Join(server, code) => opened = rooms.join(server, code, &roster),
            RoomRequest::Watch(server, id) => opened = rooms.watch(server, id, roster.active()),
            RoomRequest::Open(id) => rooms.open(id, &roster),
            RoomRequest::Act(action) => {
                // A rematch takes the finished game out of the room, perhaps before it is confirmed.
                if let Some(room) = rooms.open_mut().filter(|_| action == Action::Rematch) {
                    filing::file_expected(room, &mut library, &roster);
                }
                rooms.act(action);
            }
            RoomRequest::Retry => rooms.retry(&roster),
            RoomRequest::Leave(next) => {
                rooms.leave(&mut library, &roster);
                navigate.write_batch(by_way_of_lobby(next));
            }
            RoomRequest::SetServer(typed) => rooms.set_server(typed),
        }
        if let Err(why) = opened {
            notices.write(match why {
                NotOpened::CannotHost(cause) => cannot_host(&words, cause),
                NotOpened::TooManyRooms => {
                    Notice::Warning(say!(words, "online-too-many-rooms", most = MOST_ROOMS))
                }
            });
        } else if let Some(room) = rooms.opened().filter(|room| leads_in || before != Some(room.id))
        {
            intents.write(Intent::SwitchPlayer(room.player(&roster).id()));
            navigate.write_batch(by_way_of_lobby(Some(stage(&rooms))));
        }
    }
}

pub fn cannot_host(words: &Words, cause: String) -> Notice {
    Notice::Warning(say!(words, "online-cannot-host", cause = cause))
}
