//! Lists of games: the library, and the collection in a file that was opened.

mod collection;
mod filter;
mod game_row;
mod kept;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((kept::plugin, collection::plugin));
}
