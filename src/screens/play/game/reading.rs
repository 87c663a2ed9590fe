//! Keeps words on the screen for as long as it takes to read them.

use std::time::Duration;

use bevy::prelude::*;
use mancala_save::Seat;

use super::scene::PlayBoard;
use crate::animation::{Animation, Caption};
use crate::game::CurrentGame;
use crate::platform::Alarm;

const CAPTION: Duration = Duration::from_millis(2400);

/// Time that is left. It wakes the app when that has run out.
pub struct Countdown {
    left: Duration,
    alarm: Option<Alarm>,
}

impl Countdown {
    pub fn new(left: Duration) -> Countdown {
        Countdown { left, alarm: None }
    }

    /// Lets a frame pass, and returns whether any time is left. The first frame starts it.
    pub fn run(&mut self, time: &Time<Real>) -> bool {
        if self.alarm.is_some() {
            self.left = self.left.saturating_sub(time.delta());
        }
        if self.alarm.as_ref().is_none_or(Alarm::is_due) {
            self.alarm = Some(Alarm::after(self.left));
        }
        !self.left.is_zero()
    }

    pub fn has_begun(&self) -> bool {
        self.alarm.is_some()
    }
}

/// The board's latest caption, while it is still being read.
#[derive(Resource, Default)]
pub struct FreshCaption {
    fresh: Option<(Caption, Countdown)>,
    /// The board's own in the last frame.
    shown: Option<Caption>,
    moves: usize,
}

impl FreshCaption {
    pub fn get(&self) -> Option<Caption> {
        self.fresh.as_ref().map(|(caption, _)| *caption)
    }
}

pub fn hold_caption(
    current: Res<CurrentGame>,
    animation: Single<&Animation, With<PlayBoard>>,
    time: Res<Time<Real>>,
    mut caption: ResMut<FreshCaption>,
) {
    let (game, FreshCaption { fresh, shown, moves }) = (animation.game(), &mut *caption);
    let before = std::mem::replace(moves, game.moves().len());
    let mover = game.positions().get(before).and_then(|from| from.turn());
    // Someone who has made a move, or taken one back, has done with reading.
    let is_done = *moves != before
        && (*moves < before || mover.is_none_or(|side| current.seat(side) == Seat::Person));
    if std::mem::replace(shown, animation.caption()) != *shown
        && let Some(new) = *shown
    {
        *fresh = Some((new, Countdown::new(CAPTION)));
    } else if is_done {
        *fresh = None;
    }
    // "Goes again" must not stand under the other player's turn.
    let is_untrue = |it| matches!(it, Caption::ExtraTurn(side) if animation.turn() != Some(side));
    fresh.take_if(|(caption, countdown)| is_untrue(*caption) || !countdown.run(&time));
}
