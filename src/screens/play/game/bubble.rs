//! The speech bubble beside an animal's face.

use bevy_egui::egui::{Align, Align2, Rect, Shape, Stroke, Ui, vec2};

use crate::widgets::{GAP, Look, Text, Type};

/// Paints it at that `side` of `room`, with a tail towards the face there. Returns where it lies.
pub fn paint(ui: &Ui, room: Rect, side: Align, words: &str) -> Rect {
    let look = Look::of(ui);
    let text = Text::new(words, look.font(Type::Label), look.on_chosen);
    let (room, padding) = (room.shrink2(vec2(GAP / 2.0, 0.0)), vec2(2.0 * GAP, GAP));
    let inside = room.size() - padding;
    let size = text.size_within(ui, inside) + padding;
    let bubble = Align2([side, Align::Center]).align_size_within_rect(size, room);
    ui.painter().rect_filled(bubble, 1.5 * GAP, look.chosen);
    if side != Align::Center {
        let root = bubble.lerp_inside(vec2(side.to_factor(), 0.5));
        let out = side.to_sign();
        let tail = [vec2(GAP * out, 0.0), vec2(-2.0 * out, GAP), vec2(-2.0 * out, -GAP)];
        let tail = tail.map(|it| root + it).to_vec();
        ui.painter().add(Shape::convex_polygon(tail, look.chosen, Stroke::NONE));
    }
    text.paint(ui, Rect::from_center_size(bubble.center(), inside));
    bubble
}
