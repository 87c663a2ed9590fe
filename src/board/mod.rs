//! The board as a widget. Give it a game with [`BoardView::follow`] and it retells each change.

mod caption;
mod gesture;
mod layout;
mod marks;
mod numerals;
mod players;
mod retelling;
mod stones;
mod surfaces;
mod view;

pub use players::Players;
pub use view::{BoardView, Offer, pace};
