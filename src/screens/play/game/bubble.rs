//! The speech bubble beside an animal's face.

use bevy_egui::egui::{Align, Align2, Rect, Shape, Stroke, Ui, vec2};

use crate::widgets::{GAP, Look, Text, Type};

/// A strip this wide, at the usual text size, has the bubble beside its headline.
const WIDE: f32 = 560.0;

/// Paints it at that `side` of `room`, with a tail towards the face there. The headline stands
/// beside it or over it, and gives way only if there is room for neither.
pub fn paint(ui: &Ui, room: Rect, side: Align, words: &str, headline: &Text) {
    let look = Look::of(ui);
    let text = Text::new(words, look.font(Type::Label), look.on_chosen);
    let (mut room, padding) = (room.shrink2(vec2(GAP / 2.0, 0.0)), vec2(2.0 * GAP, GAP));
    let line = headline.least_height(ui, room.width()).max(0.36 * room.height());
    if room.width() >= WIDE * look.text_scale && side != Align::Center {
        headline.paint(ui, room);
        let width = (room.width() - headline.width(ui)) / 2.0 - 2.0 * GAP;
        room =
            Align2([side, Align::Center]).align_size_within_rect(vec2(width, room.height()), room);
    } else if text.fits(ui, room.size() - padding - vec2(0.0, line)) {
        let (above, below) = room.split_top_bottom_at_y(room.top() + line);
        headline.paint(ui, above);
        room = below;
    }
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
}
