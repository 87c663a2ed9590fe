//! All that one frame of the board is painted from.

use bevy_egui::egui::Ui;
use mancala_rules::Place;

use super::layout::Layout;
use super::marks::Marker;
use super::numerals::Scribe;
use super::{BoardStateItem, Offer};

pub struct Picture<'a> {
    pub ui: &'a Ui,
    pub layout: &'a Layout,
    pub state: &'a BoardStateItem<'a, 'a>,
    pub offer: &'a Offer<'a>,
    pub marker: Marker<'a>,
    pub scribe: Scribe<'a>,
    pub reduced_motion: bool,
    pub focused: Option<Place>,
}
