//! The rules, tips and puzzles, and the board on which they are tried.

mod contents;
mod practice;
mod puzzles;
mod rules;
mod tips;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        contents::plugin,
        rules::plugin,
        tips::plugin,
        puzzles::plugin,
        practice::plugin,
    ));
}
