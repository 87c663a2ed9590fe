//! One plugin a screen, each run by its state and grouped as the menu is. A screen imports `parts`,
//! but no other screen.

mod learn;
mod menu;
mod online;
mod parts;
mod play;
mod players;
mod privacy;
mod settings;
mod study;
mod welcome;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        parts::plugin,
        menu::plugin,
        welcome::plugin,
        settings::plugin,
        players::plugin,
        privacy::plugin,
    ))
    .add_plugins((play::plugin, learn::plugin, study::plugin, online::plugin));
}
