//! A small picture of a position, for lists. It needs no entity and takes no input.

use std::sync::{Arc, Mutex};

use bevy_egui::egui::{Id, Rect, Ui, Vec2};
use mancala_rules::{Position, Side};

use super::layout::Layout;
use super::style::Dress;
use super::surfaces::Surfaces;
use crate::animation::Flight;
use crate::outfit::Outfit;

/// The surfaces of the pictures on the screen. Those that are alike share theirs.
#[derive(Clone, Default)]
struct Gallery(Arc<Mutex<Vec<Entry>>>);

struct Entry {
    key: (Dress, usize, Vec2, Side),
    surfaces: Surfaces,
    /// The last frame in which it was painted.
    painted: u64,
}

/// Paints `position` as large as `area` allows, with no lettering.
pub fn still(ui: &Ui, area: Rect, position: &Position, near: Side, outfit: &Outfit) {
    if !ui.is_rect_visible(area) {
        return;
    }
    let gallery = ui.data_mut(|data| data.get_temp_mut_or_default::<Gallery>(Id::NULL).clone());
    let Ok(mut entries) = gallery.0.lock() else { return };
    let (now, dress) = (ui.ctx().cumulative_pass_nr(), Dress::new(position.rules(), outfit));
    entries.retain(|entry| entry.painted + 1 >= now);

    let area = Rect::from_center_size(area.center(), area.size().round());
    let key = (dress, position.board().width(), area.size().round(), near);
    let index = entries.iter().position(|entry| entry.key == key).unwrap_or_else(|| {
        entries.push(Entry { key, surfaces: Surfaces::default(), painted: now });
        entries.len() - 1
    });
    entries[index].painted = now;
    // Laid out round the origin, so that rounding cannot set like pictures apart.
    let layout = Layout::bare(Rect::from_center_size(Default::default(), key.2), position, near);
    let flight = Flight::at_rest(position.board());
    let (wood, glass) = entries[index].surfaces.fit(ui.ctx(), &layout, dress, &flight);
    wood.paint(ui, area.center());
    let mut stones = glass.lying(&layout);
    stones.translate(area.center().to_vec2());
    ui.painter().add(stones);
}
