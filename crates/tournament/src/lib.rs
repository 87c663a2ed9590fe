//! How a tournament pairs and ranks its players. The app and the server share it.

mod entrant;
mod pairing;
mod points;
mod round;
mod standings;
mod tournament;

pub use entrant::{Entrant, EntrantId};
pub use points::Points;
pub use round::{Board, Round, Verdict};
pub use standings::Standing;
pub use tournament::{Order, Refusal, System, Tournament};
