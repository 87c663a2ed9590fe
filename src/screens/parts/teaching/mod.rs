//! What the rules, lessons, tips, puzzles and reviews share.

mod daily;
mod drills;
mod picture;
mod progress;
pub mod week;
mod wording;

use bevy::prelude::*;

pub use self::daily::Daily;
pub use self::drills::{Drill, Drills};
pub use self::picture::{
    board_area, board_height, is_upright, least_height, name_store, pit_numbers,
};
pub use self::progress::{Solved, daily_key, longest_streak, unfinished_tutorial};
pub use self::wording::{goal, learner, passage, sentence, title};

/// The widest that a page with a board on it gets.
pub const WIDEST: f32 = 1000.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Drills>().add_plugins(daily::plugin);
}
