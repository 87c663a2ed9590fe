//! Boards that teach. They lie the way that the player's own does.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use mancala_rules::{Position, Side};

use crate::board::{Mark, least_length};
use crate::i18n::Words;
use crate::widgets::{GAP, Look, TOUCH, Text, Type};

pub fn is_upright(ui: &Ui) -> bool {
    let window = ui.ctx().content_rect();
    window.height() > window.width()
}

/// The height at which each pit is as large as a finger, and its count can be read.
pub fn least_height(ui: &Ui, position: &Position) -> f32 {
    if is_upright(ui) {
        least_length(position)
    } else {
        3.0 * TOUCH * Look::of(ui).text_scale.sqrt()
    }
}

/// A board's height, where the words leave `spare` and usual words at the usual size would leave
/// `usual`. Larger words make the page scroll, since the board's lettering must not shrink for them.
pub fn board_height(ui: &Ui, position: &Position, spare: f32, usual: f32) -> f32 {
    let height = if Look::of(ui).text_scale > 1.0 { usual } else { spare.min(usual) };
    height.max(least_height(ui, position))
}

/// As much of `room` as makes a board lie the right way.
pub fn board_area(ui: &Ui, room: Rect) -> Rect {
    let (width, height) = (room.width(), room.height());
    let most = if is_upright(ui) { vec2(0.9 * height, height) } else { vec2(width, 0.6 * width) };
    Rect::from_center_size(room.center(), room.size().min(most))
}

/// The numbers of both rows' pits, if they are `wanted`.
pub fn pit_numbers(wanted: bool) -> Vec<Mark> {
    Side::BOTH.into_iter().filter(|_| wanted).map(Mark::Numbers).collect()
}

/// Writes "This is your store" across a store.
pub fn name_store(ui: &Ui, words: &Words, store: Rect) {
    let look = Look::of(ui);
    // The words run along a store that is too narrow for them.
    let sideways = store.width() < 1.5 * TOUCH && store.height() > 3.0 * store.width();
    let turn = |size: Vec2| if sideways { size.yx() } else { size };
    // The tag overhangs a small store rather than break a long word.
    let text = Text::new(words.get("learn-your-store"), look.font(Type::Label), look.on_accent);
    let room = (turn(store.size()) - vec2(2.0 * GAP, GAP)).max(vec2(text.least_width(ui), 0.0));
    let mut size = turn(text.size_within(ui, room) + vec2(2.0 * GAP, GAP));
    // Large text puts the player's name in the store too.
    if look.text_scale > 1.0 {
        size = size.max(store.size());
    }
    let (tag, edge) =
        (Rect::from_center_size(store.center(), size), Stroke::new(1.5, look.on_accent));
    ui.painter().rect(tag, 1.75 * GAP, look.accent, edge, StrokeKind::Inside);
    text.turned(3 * u8::from(sideways)).label(ui, Rect::from_center_size(store.center(), room));
}
