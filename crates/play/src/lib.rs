//! A match, and the one referee that moves it on. It reads no clock and knows no names, so a device
//! and the server play by the same code.
//!
//! [`Match::after`] is the referee.

mod clock;
mod ending;
mod match_game;
mod match_play;
mod phrase;
mod referee;
mod requests;
mod series;
mod terms;

pub use clock::{Clock, TimeControl, TimeControlError};
pub use ending::Ending;
pub use match_game::MatchGame;
pub use match_play::{EarlierGame, Match};
pub use phrase::Phrase;
pub use referee::{Act, Refusal};
pub use requests::{Offers, Requests, TakeBack};
pub use series::{Score, Series};
pub use terms::{Format, Terms};

/// For serde, which leaves such a field out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
