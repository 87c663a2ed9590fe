//! A solved puzzle plays its win out, with best play on both sides.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use mancala_coach::AttemptState;
use mancala_computer::Value;
use mancala_rules::Game;

use super::attempt::Practice;
use crate::animation::Animation;
use crate::platform::Search;

/// Seconds between two moves.
const PAUSE: f32 = 0.6;

/// The search for the move that follows a game. It is `None` once there is no such move to show.
pub struct NextMove {
    after: Game,
    search: Option<Search>,
    waited: f32,
}

pub fn play_out(
    board: Single<(&mut Practice, &Animation)>,
    time: Res<Time<Real>>,
    mut next: Local<Option<NextMove>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut practice, animation) = board.into_inner();
    if !practice.assignment.wins || practice.state() != AttemptState::Solved {
        *next = None;
        return;
    }
    let game = practice.sequel.as_ref().unwrap_or(&practice.attempt);
    next.take_if(|next| next.after != *game);
    let begin = || NextMove { after: game.clone(), search: Search::for_hint(game), waited: 0.0 };
    let next = next.get_or_insert_with(begin);
    let Some(search) = next.search.as_mut().filter(|_| animation.is_resting_on(game)) else {
        return;
    };
    if next.waited < PAUSE {
        next.waited += time.delta_secs().min(0.25);
        redraw.write(RequestRedraw);
    } else if let Some(best) = search.take() {
        next.search = None;
        // A move that is not proven might let the win slip.
        let mut longer = next.after.clone();
        if matches!(best.value, Value::Proven(_)) && longer.play(best.pit).is_ok() {
            practice.sequel = Some(longer);
        }
    }
}
