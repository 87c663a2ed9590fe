//! The rows that lead to rooms and tournaments.

use bevy_egui::egui::Ui;

use crate::navigation::{Navigate, Screen};
use crate::widgets::{Canvas, Icon, Row};

/// A row that leads to a screen: the id of its words, its icon and that screen.
pub type Way = (&'static str, Icon, Screen);

pub const BY_CODE: Way = ("online-keypad", Icon::People, Screen::Keypad);

pub const BY_LINK: Way = ("online-link", Icon::Globe, Screen::Link);

pub fn way(ui: &mut Ui, canvas: &Canvas, (id, icon, screen): Way) {
    let words = canvas.words();
    if Row::new(words.get(id)).icon(icon).detail(words.get(&format!("{id}-about"))).link(ui) {
        canvas.send(Navigate::Open(screen));
    }
}
