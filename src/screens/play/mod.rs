//! The game on the board, and choosing the next.

mod chooser;
mod game;
mod questions;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((game::plugin, questions::plugin, chooser::plugin));
}
