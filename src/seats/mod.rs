//! The sources of moves other than a person here: the computer, and the link to a person online.

mod computer;
pub mod online;

use bevy::prelude::*;

pub use computer::{AskHint, Audience, Hint};

pub fn plugin(app: &mut App) {
    app.add_plugins((computer::plugin, online::plugin));
}
