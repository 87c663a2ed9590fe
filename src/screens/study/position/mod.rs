//! Positions that are typed in: to be analysed, or to get the best move in a game elsewhere.

mod advice;
mod best_move;
mod consultation;
mod draft;
mod entry;
mod keypad;
mod rows;
mod set_up;
mod sheet;
mod steps;
mod viewpoint;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        entry::plugin,
        sheet::plugin,
        set_up::plugin,
        best_move::plugin,
        advice::plugin,
    ));
}
