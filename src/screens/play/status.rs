//! The two lines beside the board: whose turn it is, and why things happened.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::ui::{Look, Text, Type, announce};

pub struct Status {
    pub headline: String,
    /// Whether the headline asks something of a person here.
    pub calling: bool,
    pub note: Option<String>,
    pub upside_down: bool,
}

impl Status {
    pub fn show(&self, ui: &Ui, rect: Rect) {
        let look = Look::of(ui);
        let colour = if self.calling { look.accent_text } else { look.text };
        let headline = Text::new(&self.headline, look.font(Type::Headline), colour).one_line();
        let headline = headline.upside_down(self.upside_down);
        let Some(note) = &self.note else {
            headline.label(ui, rect);
            return;
        };
        announce(ui, "note", note);
        let note = Text::new(note, look.font(Type::Body), look.text).upside_down(self.upside_down);
        // A long note takes two lines, and the headline makes room.
        let share = if note.width(ui) > 1.15 * rect.width() { 0.36 } else { 0.54 };
        let towards_reader = if self.upside_down { -1.0 } else { 1.0 };
        let line = |middle: f32, share: f32| {
            let offset = vec2(0.0, (middle - 0.5) * rect.height() * towards_reader);
            Rect::from_center_size(rect.center() + offset, rect.size() * vec2(1.0, share))
        };
        headline.label(ui, line(share / 2.0, share));
        note.paint(ui, line((1.0 + share) / 2.0, 1.0 - share));
    }
}
