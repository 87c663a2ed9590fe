//! The wood, the stones and their sounds, made from arithmetic so that they are sharp at any size.
//!
//! Everything here is a pure function of its arguments. One lamp, above and to the upper left,
//! lights the board and the stones alike.

mod carving;
mod glass;
mod grain;
mod heap;
mod icon;
mod noise;
mod pairs;
mod picture;
mod sound;

pub use carving::{Carving, Finish, Rounded};
pub use glass::Glass;
pub use heap::{Heap, Rest};
pub use icon::icon;
pub use pairs::in_pairs;
pub use picture::Picture;
pub use sound::Sound;

/// The direction of the lamp: x to the right, y down, z towards the viewer.
const LAMP: [f32; 3] = [-0.36, -0.56, 0.746];
