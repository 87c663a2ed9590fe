//! A phrase, from when it is said until it has faded.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use mancala_play::Phrase;
use mancala_protocol::Action;

use super::{RoomRequest, Rooms};
use crate::navigation::{History, Screen};
use crate::platform::Alarm;

const SHOWN_FOR: Duration = Duration::from_secs(6);
const FADING_FOR: Duration = Duration::from_millis(500);

/// The latest phrase in the open room.
#[derive(Resource, Default, Deref)]
pub struct Talk(Option<Said>);

pub struct Said {
    pub phrase: Phrase,
    pub is_own: bool,
    /// From 1 down to 0.
    pub opacity: f32,
    at: Duration,
    _fading: Alarm,
}

pub fn follow(
    mut requests: MessageReader<RoomRequest>,
    mut rooms: ResMut<Rooms>,
    time: Res<Time<Real>>,
    history: Res<History>,
    mut talk: ResMut<Talk>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let own = requests.read().filter_map(|request| match request {
        RoomRequest::Act(Action::Say { phrase }) => Some((*phrase, true)),
        _ => None,
    });
    let (own, now) = (own.last(), time.elapsed());
    if history.open_screens().next() != Some(Screen::Play) {
        talk.0 = None;
    } else if let Some((phrase, is_own)) = own.or_else(|| Some((rooms.hear()?, false))) {
        let _fading = Alarm::after(SHOWN_FOR);
        talk.0 = Some(Said { phrase, is_own, opacity: 1.0, at: now, _fading });
    }
    if let Some(said) = &mut talk.0
        && let Some(fading) = (now - said.at).checked_sub(SHOWN_FOR)
    {
        said.opacity = 1.0 - fading.div_duration_f32(FADING_FOR);
        talk.0.take_if(|said| said.opacity <= 0.0);
        redraw.write(RequestRedraw);
    }
}
