//! How a tournament pairs and ranks its players. The app and the server share it.
//!
//! A [`Logbook`] is all that has been done, and a [`Tournament`] is what comes of that.

mod act;
mod crosstable;
mod entrant;
mod logbook;
mod order;
mod pairing;
mod points;
mod released;
mod result;
mod round;
mod spreadsheet;
mod standings;
mod tournament;

pub use act::Act;
pub use crosstable::Cell;
pub use entrant::{Entrant, EntrantId, is_same_name};
pub use logbook::Logbook;
pub use order::{Order, Refusal};
pub use points::Points;
pub use result::{BoardResult, Verdict};
pub use round::{Board, Fixture, Round, RoundId};
pub use spreadsheet::Dialect;
pub use standings::Standing;
pub use tournament::{System, Tournament};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
