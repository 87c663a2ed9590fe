//! What the parts of the play screen share.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rangef};

use super::frame::Frame;
use crate::game::Players;

/// It outlives the screen, so that its wood is ready on the way back from the menu.
#[derive(Component)]
pub struct PlayBoard;

/// What the parts of the screen share in one frame.
#[derive(Resource)]
pub struct Scene {
    pub frame: Frame,
    pub players: Players,
    pub tags: Option<String>,
    /// Whether the game is over, and the board has shown all of it.
    pub has_ended: bool,
    pub spots: Spots,
}

/// Where things are on the board, once that has been laid out.
#[derive(Default)]
pub struct Spots {
    /// The left and right of the board.
    pub sides: Option<Rangef>,
    /// The hollow in which a stone has just fallen.
    pub falling: Option<Pos2>,
}
