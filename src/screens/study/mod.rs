//! The player's own games and those of others: lists, progress, typed positions and the analysis board.

mod library;
mod open_record;
mod position;
mod progress;
mod review;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        library::plugin,
        progress::plugin,
        open_record::plugin,
        position::plugin,
        review::plugin,
    ));
}
