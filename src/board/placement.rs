//! Where a board was painted, which is what touches are read against.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use mancala_rules::{Place, Side};

use super::layout::Layout;

/// Where a board was painted in this frame, if it takes input.
#[derive(Component, Default)]
pub struct Placed(pub Option<Placement>);

pub struct Placement {
    pub layout: Layout,
    pub clip: Rect,
    pub near: Side,
    pub open: bool,
    /// By the keyboard's focus or a screen reader.
    pub activated: Option<Place>,
}
