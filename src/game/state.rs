//! The games that the app holds, and what the next one is made from.

use bevy::prelude::*;
use mancala_save::{Choices, Opponent, SavedGame};
use rand::rngs::SmallRng;

/// What the play screen shows: the open room's game, or else the local one. It takes on a move
/// only once that is stored.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentGame(pub SavedGame);

/// The game on this device, which waits while a room is open.
#[derive(Resource, Deref, PartialEq)]
pub struct LocalGame(pub SavedGame);

/// The open room's game, as the online seat reports it.
#[derive(Resource, Default, PartialEq)]
pub struct OnlineGame(pub Option<SavedGame>);

/// The opponent and the house rules of the next game.
#[derive(Resource, Deref, PartialEq)]
pub struct Chosen(pub Choices);

/// The app's one source of chance.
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
}
