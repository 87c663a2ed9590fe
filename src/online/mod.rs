//! Playing a faraway friend.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::ui::Stage;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {}

pub fn plugin(_app: &mut App) {}

/// The menu's entry for online play.
pub fn menu_entry(_ui: &mut Ui, _stage: &mut Stage) {}
