//! Rules, lessons, tips, puzzles and reviews.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_engine::Game;

use crate::board::Players;
use crate::ui::Stage;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {}

pub fn plugin(_app: &mut App) {}

/// The menu's entries for learning.
pub fn learning_entries(_ui: &mut Ui, _stage: &mut Stage) {}

/// The menu's entries for finished games and records.
pub fn record_entries(_ui: &mut Ui, _stage: &mut Stage) {}

pub fn open_tutorial(_stage: &mut Stage) {}

pub fn open_review(_stage: &mut Stage, _game: &Game, _players: &Players) {}
