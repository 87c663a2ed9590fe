//! The games that the app holds.

use bevy::prelude::*;
use mancala_save::{GameView, Opponent, SavedMatch};
use rand::rngs::SmallRng;

/// What the play screen shows: the open far-away game, or else the local one. It takes on a move
/// only once that is stored.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentGame(pub GameView);

/// The match on this device's board, which waits while a far-away game is open.
#[derive(Resource, Deref)]
pub struct LocalMatch(pub SavedMatch);

/// The open room's game, as the online seat reports it.
#[derive(Resource, Default, PartialEq)]
pub struct OnlineGame(pub Option<GameView>);

/// The open game by message, as its seat reports it.
#[derive(Resource, Default, PartialEq)]
pub struct MessageGame(pub Option<GameView>);

/// Who a rematch is against, if that is not who the match on the board was against.
#[derive(Resource, Default)]
pub struct NextOpponent(pub(super) Option<Opponent>);

/// The app's one source of chance in play.
#[derive(Resource, Deref, DerefMut)]
pub struct Chance(pub(super) SmallRng);

impl CurrentGame {
    pub fn is_online(&self) -> bool {
        self.opponent == Opponent::Online
    }

    /// Whether nothing of it is left to play, so that all choices are for the next game.
    pub fn is_done(&self) -> bool {
        self.ending().is_some() && !self.is_mid_match()
    }

    /// Whether there is more to play of something that somebody has touched.
    pub fn is_in_progress(&self) -> bool {
        (self.has_begun() || !self.game.moves().is_empty()) && !self.is_done()
    }
}

impl NextOpponent {
    /// Who is being played or, once that is done, who comes next.
    pub fn at(&self, current: &CurrentGame) -> Opponent {
        self.0.filter(|_| current.is_done()).unwrap_or(current.opponent)
    }
}
