//! Carries the connections' messages. A socket or a deadline wakes the app, and nothing polls.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use mancala_client::{Connection, Sockets};

use super::hosting::cannot_host;
use super::{RoomRequest, Rooms};
use crate::i18n::Words;
use crate::library::Library;
use crate::platform::Alarm;
use crate::roster::Roster;
use crate::saving::Saving;
use crate::widgets::Notice;

pub fn receive(
    sockets: NonSend<Sockets>,
    mut rooms: ResMut<Rooms>,
    mut library: ResMut<Library>,
    roster: Res<Roster>,
    mut requests: MessageWriter<RoomRequest>,
) {
    let now = rooms.now();
    rooms.connections.iter_mut().for_each(|connection| sockets.receive(connection, now));
    if let Some(board) = rooms.take_news(&mut library, &roster) {
        requests.write(RoomRequest::Open(board));
    }
}

/// It runs after saving, to know whether a new token is stored yet.
pub fn send(
    mut sockets: NonSendMut<Sockets>,
    mut rooms: ResMut<Rooms>,
    saving: Option<Res<Saving>>,
    words: Res<Words>,
    mut alarm: Local<Option<(Duration, Alarm)>>,
    mut notices: MessageWriter<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (now, shown) = (rooms.now(), rooms.status());
    if saving.is_none()
        && rooms.lacks_host()
        && let Err(cause) = rooms.start_hosting()
    {
        // The room then waits for its server like any other.
        notices.write(cannot_host(&words, cause));
    }
    rooms.set_presences(saving.is_none());
    rooms.connections.retain_mut(|connection| {
        sockets.send(connection, now);
        !connection.clients().is_empty()
    });
    if rooms.status() != shown {
        redraw.write(RequestRedraw);
    }
    let deadline = rooms.connections.iter().filter_map(Connection::deadline).min();
    if alarm.as_ref().is_none_or(|(at, alarm)| Some(*at) != deadline || alarm.is_due()) {
        *alarm = deadline.map(|at| (at, Alarm::after(at.saturating_sub(now))));
    }
}
