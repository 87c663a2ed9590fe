//! How games are timed, and how a tournament pairs and ranks its players. It reads no clock, so the
//! app and the server share it.

mod clock;
mod entrant;
mod pairing;
mod points;
mod round;
mod standings;
mod tournament;

pub use clock::{Clock, TimeControl, TimeControlError};
pub use entrant::{Entrant, EntrantId};
pub use points::Points;
pub use round::{Board, Round, Verdict};
pub use standings::Standing;
pub use tournament::{Order, Refusal, System, Tournament};
