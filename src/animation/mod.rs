//! Retells a game's moves. It knows no pixels, so the window may turn in the middle of a sowing,
//! and the game has already moved on, so it may be cut short at any moment.
//!
//! Give a board entity a [`Target`], and the systems here bring the rest into line.

mod beat;
mod caption;
mod flight;
mod queue;
mod relay;
mod retelling;
mod stones;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use mancala_rules::{Board, Game};

use crate::flow::{AddRequest, Flow};
use crate::settings::Preferences;
use crate::sound::Heard;

pub use beat::Moment;
pub use caption::Caption;
pub use flight::{Flight, Glow, Journey};
pub use queue::{Animation, last_turn, turn_until};
pub use stones::Spot;

/// Seconds. A frame that took longer does not make the stones jump.
const LONGEST_STEP: f32 = 0.25;

pub fn plugin(app: &mut App) {
    // Time passes first, so that a move which has just woken the app starts from its beginning.
    let systems = (advance, follow, handle_playback, flight::follow_beat).chain();
    app.add_request::<Playback>().add_systems(Update, systems.in_set(Flow::Animate));
}

/// The game that a board is to show.
#[derive(Component, PartialEq)]
pub struct Target {
    game: Game,
    sown: bool,
    /// Stones to show in place of the game's.
    stones: Option<Board>,
}

impl Target {
    /// Moves that `game` adds to the board's are sown. Any other change is rearranged.
    pub fn sown(game: Game) -> Target {
        Target { game, sown: true, stones: None }
    }

    /// The stones go straight to their places.
    pub fn rearranged(game: Game) -> Target {
        Target { game, sown: false, stones: None }
    }

    /// Stones that need not be a position. `game` gives only the rules and whose turn it is.
    pub fn laid_out(game: Game, stones: Board) -> Target {
        Target { game, sown: false, stones: Some(stones) }
    }

    pub fn is_laid_out(&self) -> bool {
        self.stones.is_some()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }
}

/// What a board needs in order to be animated, at rest on `game`.
pub fn at_rest(game: &Game) -> impl Bundle + use<> {
    let animation = Animation::new(game);
    (Flight::of(&animation), Glow::default(), Target::sown(game.clone()), animation)
}

#[derive(Message, Clone, Copy)]
pub enum Playback {
    Skip(Entity),
    /// Shows the last turn again, with all its extra turns.
    Replay(Entity),
}

fn advance(
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut boards: Query<(&mut Animation, &mut Glow)>,
    mut heard: MessageWriter<Heard>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs().min(LONGEST_STEP) * preferences.pace();
    for (mut animation, mut glow) in &mut boards {
        if !animation.is_busy() && glow.is_dark() {
            continue;
        }
        glow.fade(seconds);
        for beat in animation.advance(seconds) {
            glow.light(&beat.lit);
            if let Some(sound) = beat.sound {
                heard.write(Heard { sound, game: animation.game().rules() });
            }
        }
        redraw.write(RequestRedraw);
    }
}

fn follow(
    mut boards: Query<(&Target, &mut Animation, &mut Glow), Changed<Target>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (target, mut animation, mut glow) in &mut boards {
        if let Some(stones) = &target.stones {
            *animation = Animation::new(&target.game);
            animation.stones = stones::Stones::dealt(stones);
            redraw.write(RequestRedraw);
        } else if *animation.game() != target.game {
            *glow = Glow::default();
            if !(target.sown && animation.sow_to(&target.game)) {
                animation.rearrange_to(&target.game);
            }
            redraw.write(RequestRedraw);
        }
    }
}

fn handle_playback(
    mut requests: MessageReader<Playback>,
    mut boards: Query<(&mut Animation, &mut Glow)>,
) {
    for &request in requests.read() {
        let (Playback::Skip(board) | Playback::Replay(board)) = request;
        if let Ok((mut animation, mut glow)) = boards.get_mut(board) {
            *glow = Glow::default();
            match request {
                Playback::Skip(_) => animation.skip(),
                Playback::Replay(_) => animation.replay(),
            }
        }
    }
}
