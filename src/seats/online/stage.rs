//! Which screen shows the open room, and the ways to and from it.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use mancala_client::Status;

use super::rooms::Rooms;
use crate::navigation::{History, Navigate, Screen};

/// The screens that show the open room, one for each stage of it.
fn is_rooms(screen: Screen) -> bool {
    use Screen::*;
    matches!(screen, Connecting | Invitation | Play | Watch | Tournament)
}

pub fn stage(rooms: &Rooms) -> Screen {
    let Some(ticket) = rooms.opened().map(|room| &room.ticket) else { return Screen::Connecting };
    let has_board = || rooms.client().is_some_and(|client| client.boards(rooms.now()).count() > 0);
    match ticket.confirmed() {
        _ if matches!(rooms.status(), Status::Stopped(_)) => Screen::Connecting,
        Some(view) if view.room.has_empty_seat() => Screen::Invitation,
        Some(_) => Screen::Play,
        None if ticket.tournament_view().is_some() => Screen::Tournament,
        None if has_board() => Screen::Watch,
        None => Screen::Connecting,
    }
}

/// Back from a room always leads to the lobby.
pub fn by_way_of_lobby(screen: Option<Screen>) -> impl Iterator<Item = Navigate> {
    by_way_of(Screen::Lobby, screen)
}

pub fn by_way_of(list: Screen, screen: Option<Screen>) -> impl Iterator<Item = Navigate> {
    [Navigate::Home, Navigate::Open(list)].into_iter().chain(screen.map(Navigate::Open))
}

/// The screen that lists the open room. Until a code is known to be a room's, it is where that was typed.
pub fn list_of(rooms: &Rooms, history: &History) -> Screen {
    let is_class = rooms.opened().map(|room| &room.ticket).is_some_and(|ticket| {
        let is_from_class =
            !ticket.is_admitted() && history.open_screens().any(|it| it == Screen::Class);
        is_from_class || ticket.tournament_view().is_some() || ticket.purpose().round.is_some()
    });
    if is_class { Screen::Class } else { Screen::Lobby }
}

pub fn follow_stage(
    rooms: Res<Rooms>,
    history: Res<History>,
    mut navigate: ResMut<Messages<Navigate>>,
    mut seen: Local<MessageCursor<Navigate>>,
) {
    // A screen that is about to be left is not the one to replace.
    let is_leaving = seen.read(&navigate).count() > 0;
    let showing = history.open_screens().next().filter(|&screen| is_rooms(screen));
    if rooms.opened().is_some()
        && !is_leaving
        && showing.is_some_and(|screen| screen != stage(&rooms))
    {
        let list = list_of(&rooms, &history);
        if history.open_screens().any(|screen| screen == list) {
            navigate.write(Navigate::Replace(stage(&rooms)));
        } else {
            navigate.write_batch(by_way_of(list, Some(stage(&rooms))));
        }
    }
}

pub fn hang_up(mut rooms: ResMut<Rooms>, history: Res<History>) {
    if !history.open_screens().any(is_rooms) {
        rooms.close();
    }
    rooms.tidy();
}
