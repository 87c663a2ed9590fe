//! What can be asked of the rooms, by a screen, an invitation or the launch.

use bevy::prelude::*;
use mancala_client::{Address, Invitation, LinkError};
use mancala_protocol::{Action, WatchId};

use super::filing;
use super::hosting::cannot_host;
use super::rooms::{MOST_ROOMS, NotOpened, Plan, Rooms};
use super::saved::RoomId;
use super::stage::{by_way_of, by_way_of_lobby, list_of, stage};
use crate::game::{Intent, OnlineGame};
use crate::i18n::{Words, say};
use crate::library::Library;
use crate::navigation::{History, Navigate, Screen};
use crate::platform::{Invited, Launch, ServerFound};
use crate::roster::Roster;
use crate::widgets::Notice;

#[derive(Message, Clone)]
pub enum RoomRequest {
    Create(Plan),
    Join(Invitation),
    Watch(Address, WatchId),
    Open(RoomId),
    Act(Action),
    Retry,
    /// Answers a tournament that has asked who is entering.
    EnterAs(String),

    /// Gives the open room up, and goes to its list and then to this screen.
    Leave(Option<Screen>),
    /// As it has been typed so far.
    SetServer(String),
}

impl RoomRequest {
    /// Follows the first link in `text`, to play or to watch. The error is the id of the message
    /// for a link that is cut off, if there is one.
    pub fn by_link(text: &str) -> Result<RoomRequest, Option<&'static str>> {
        match (Address::find_invitation(text), Address::find_watch_link(text)) {
            (Ok(invitation), _) => Ok(RoomRequest::Join(invitation)),
            (_, Ok((server, id))) => Ok(RoomRequest::Watch(server, id)),
            (Err(LinkError::CutOff), _) => Err(Some("online-link-cut-off")),
            (_, Err(LinkError::CutOff)) => Err(Some("watch-link-cut-off")),
            _ => Err(None),
        }
    }
}

pub fn open_at_launch(
    launch: Res<Launch>,
    rooms: Res<Rooms>,
    words: Res<Words>,
    mut commands: Commands,
) {
    if let Some(link) = launch.online.link.clone() {
        commands.write_message(Invited(link));
    } else if let Some((code, server)) = launch.online.join.zip(rooms.server()) {
        commands.write_message(RoomRequest::Join(Invitation { server, code, key: None }));
    } else if launch.online.join.is_some() {
        commands.write_message(Notice::Answer(words.get("online-code-needs-server")));
        commands.write_message(Navigate::Open(Screen::Lobby));
    }
}

/// A link of any other kind is not for the rooms.
pub fn accept_invitations(
    mut invitations: MessageReader<Invited>,
    words: Res<Words>,
    mut requests: MessageWriter<RoomRequest>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    for request in invitations.read().map(|Invited(link)| RoomRequest::by_link(link)) {
        if let Ok(request) = request {
            requests.write(request);
        } else if let Err(Some(why)) = request {
            notices.write(Notice::Answer(words.get(why)));
            navigate.write_batch(by_way_of_lobby(None));
        }
    }
}

pub fn accept_server(mut found: MessageReader<ServerFound>, mut rooms: ResMut<Rooms>) {
    for ServerFound(server) in found.read() {
        rooms.usual_server.get_or_insert_with(|| server.clone());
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
    mut roster: ResMut<Roster>,
    history: Res<History>,
    words: Res<Words>,
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read().cloned() {
        let before = rooms.open;
        let leads_in = matches!(
            request,
            RoomRequest::Join(..) | RoomRequest::Open(_) | RoomRequest::EnterAs(_)
        );
        let mut opened = Ok(());
        match request {
            RoomRequest::Create(plan) => opened = rooms.create(plan, &roster),
            RoomRequest::Join(invitation) => opened = rooms.join(invitation, &roster),
            RoomRequest::Watch(server, id) => opened = rooms.watch(server, id, &roster),
            RoomRequest::Open(id) => rooms.open(id, &roster),
            RoomRequest::Act(action) => {
                // A rematch takes the finished game out of the room, perhaps before it is confirmed.
                if let Some(client) = rooms.client_mut().filter(|_| action == Action::Rematch) {
                    filing::file_expected(&mut client.holder, &mut library, &roster);
                }
                rooms.act(action);
            }
            RoomRequest::Retry => rooms.retry(&roster),
            RoomRequest::EnterAs(name) => rooms.enter_as(&name, &mut roster),
            RoomRequest::Leave(next) => {
                navigate.write_batch(by_way_of(list_of(&rooms, &history), next));
                rooms.leave(&mut library, &roster);
            }
            RoomRequest::SetServer(typed) => {
                (rooms.server_setting, rooms.forced_server) = (typed, None)
            }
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
            navigate.write_batch(by_way_of(list_of(&rooms, &history), Some(stage(&rooms))));
        }
    }
}
