//! The wood, the stones and their sounds, made from arithmetic so that they are sharp at any size.
//!
//! Everything here is a pure function of its arguments. One lamp, above and to the upper left,
//! lights the board and the stones alike.

mod carving;
mod cloth;
mod glass;
mod grain;
mod heap;
mod hull;
mod icon;
mod noise;
mod ornament;
mod pairs;
mod picture;
mod pieces;
mod sound;
mod style;

pub use carving::{Carving, Decor, Finish, Rounded};
pub use cloth::Cloth;
pub use glass::Glass;
pub use grain::Timber;
pub use heap::{Heap, Rest};
pub use hull::Hull;
pub use icon::icon;
pub use ornament::Ornament;
pub use pairs::{in_fours, in_pairs};
pub use picture::Picture;
pub use pieces::Pieces;
pub use sound::{Fill, Sound};
pub use style::Style;
