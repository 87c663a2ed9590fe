//! The board as a widget. Give it a game with [`BoardView::follow`] and it retells each change.

mod beat;
mod caption;
mod gesture;
mod glass;
mod layout;
mod marks;
mod numerals;
mod plan;
mod players;
mod retelling;
mod stones;
mod view;
mod wood;

pub use players::Players;
pub use view::{BoardView, Offer, pace};
