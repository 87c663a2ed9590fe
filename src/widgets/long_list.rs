//! A list of any length, of which only the rows in and near sight are laid out.

use bevy::prelude::Component;
use bevy_egui::egui::Ui;

/// Points. A row counts as this tall until it has been seen.
const GUESS: f32 = 90.0;
/// Rows this far out of sight are laid out too, so that the keyboard's focus can move on to them.
const MARGIN: f32 = 300.0;

#[derive(Component, Default)]
pub struct LongList {
    heights: Vec<f32>,
}

impl LongList {
    pub fn show<T>(&mut self, ui: &mut Ui, items: &[T], mut row: impl FnMut(&mut Ui, &T)) {
        self.heights.resize(items.len(), GUESS);
        let near = ui.clip_rect().y_range().expand(MARGIN);
        let (mut top, mut skipped) = (ui.cursor().top(), 0.0);
        for (item, height) in items.iter().zip(&mut self.heights) {
            if top + *height < near.min || top > near.max {
                skipped += *height;
            } else {
                ui.add_space(std::mem::take(&mut skipped));
                let before = ui.cursor().top();
                row(ui, item);
                *height = ui.cursor().top() - before;
            }
            top += *height;
        }
        ui.add_space(skipped);
    }
}
