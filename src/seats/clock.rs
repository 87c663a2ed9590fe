//! The game clock: it runs that of a game on this device, and wakes the app as any clock ticks.

use std::time::Duration;

use bevy::prelude::*;
use mancala_play::Clock;
use mancala_rules::Side;
use mancala_save::Seat;

use super::BoardVisibility;
use super::online::{OpenBoards, OpenRoom};
use crate::flow::Flow;
use crate::game::{CurrentGame, LocalPlay};
use crate::navigation::Screen;
use crate::platform::Alarm;

/// The app wakes each second, so a longer gap was spent asleep or in the background.
const LONGEST_GAP: Duration = Duration::from_millis(1500);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownClock>()
        .add_systems(PreUpdate, run.in_set(Flow::Seats))
        .add_systems(PostUpdate, tick)
        .add_systems(Update, read.in_set(Flow::Present));
}

/// The clock that the screen shows, if there is one.
#[derive(Resource, Default)]
pub struct ShownClock {
    pub clock: Option<Clock>,
    pub running: Option<Side>,
}

/// Whose time runs on this device. It stands while a move is first shown or a menu is open, and until
/// a person has moved. The computer's stands during a replay too, since it waits for that.
fn running(current: &CurrentGame, visibility: BoardVisibility) -> Option<Side> {
    let is_thinking = match visibility {
        BoardVisibility::Ready => true,
        BoardVisibility::Replaying => current.seat_to_move() == Some(Seat::Person),
        BoardVisibility::Away | BoardVisibility::Watching => false,
    };
    let is_on = current.clock.is_some() && is_thinking && current.ending().is_none();
    current.game.position().turn().filter(|_| is_on && current.undo_point().is_some())
}

fn run(
    time: Res<Time<Real>>,
    visibility: Res<BoardVisibility>,
    current: Res<CurrentGame>,
    mut play: LocalPlay,
) {
    // While a move is being stored, the screen's game is behind.
    let latest = play.on_board().latest();
    let is_shown = |_: &Side| current.id == latest.id() && current.game == *latest.played.game();
    if let Some(side) = running(&current, *visibility).filter(is_shown) {
        play.think(side, time.delta().min(LONGEST_GAP));
    }
}

fn read(
    screen: Res<State<Screen>>,
    current: Res<CurrentGame>,
    visibility: Res<BoardVisibility>,
    room: Res<OpenRoom>,
    boards: Res<OpenBoards>,
    mut shown_clock: ResMut<ShownClock>,
) {
    let of_room = |room: &mancala_protocol::Room| ShownClock {
        clock: room.play().latest().clock(),
        running: room.running().map(|(side, _)| side),
    };
    *shown_clock = match (screen.get(), &**room, &boards[..]) {
        (Screen::Play, Some(room), _) => of_room(&room.view.room),
        (Screen::Play, None, _) => {
            ShownClock { clock: current.clock, running: running(&current, *visibility) }
        }
        (Screen::Watch, _, [(_, room)]) => of_room(room),
        _ => ShownClock::default(),
    };
}

/// Sets an alarm for when the running clock next shows another second.
fn tick(
    shown_clock: Res<ShownClock>,
    time: Res<Time<Real>>,
    mut alarm: Local<Option<(Duration, Alarm)>>,
) {
    let Some(left) =
        shown_clock.clock.zip(shown_clock.running).map(|(clock, side)| clock.left(side))
    else {
        return *alarm = None;
    };
    // A clock that waits for the server's word stands at its last millisecond.
    let wait = match left.subsec_millis() {
        0 | 1 => Duration::from_secs(1),
        part => Duration::from_millis(part.into()),
    };
    let due = time.elapsed() + wait;
    let holds =
        |set: Duration| set > time.elapsed() && set.abs_diff(due) < Duration::from_millis(20);
    if !alarm.as_ref().is_some_and(|&(set, _)| holds(set)) {
        *alarm = Some((due, Alarm::after(wait)));
    }
}
