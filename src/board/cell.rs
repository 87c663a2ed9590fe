//! One place on the board, as it is laid out.

use bevy_egui::egui::{Pos2, Rect};
use mancala_art::Rounded;
use mancala_rules::Place;

/// A pit or a store with what is written beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub place: Place,
    pub hollow: Rounded,
    /// The hollow and its numeral: more than a finger needs.
    pub touch: Rect,
    pub count: Rect,
    /// The owner's name beside a store, or the number of a pit.
    pub label: Rect,
    /// Where arrows pass through it.
    pub track: Pos2,
}
