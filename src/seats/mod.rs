//! The sources of moves other than a person here: the computer, and a friend in a room or by message.
//! The clock is here too, since it ends games.

mod clock;
mod computer;
pub mod message;
pub mod online;

use bevy::prelude::*;

pub use clock::ShownClock;
pub use computer::{AskHint, BoardVisibility, Hint, LongThought};

pub fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, computer::plugin, online::plugin, message::plugin));
}
