//! Text that flows down a page, and text that is only heard.

use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{Color32, Label, Rect, RichText, Ui, vec2};

use super::{GAP, Look, Text, Type};

fn flow(ui: &mut Ui, text: &str, kind: Type, colour: Color32) {
    let font = Look::of(ui).font(kind);
    ui.add(Label::new(RichText::new(text).font(font).color(colour)).wrap());
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(8.0);
    flow(ui, text, Type::Label, Look::of(ui).accent_text);
}

pub fn paragraph(ui: &mut Ui, text: &str) {
    flow(ui, text, Type::Body, Look::of(ui).text);
}

/// A smaller, softer paragraph.
pub fn remark(ui: &mut Ui, text: &str) {
    flow(ui, text, Type::Small, Look::of(ui).soft_text);
}

/// Text in the middle of a page.
pub fn centred(ui: &mut Ui, text: Text) {
    let width = ui.available_width();
    let height = text.size_within(ui, vec2(width, f32::INFINITY)).y;
    let (_, rect) = ui.allocate_space(vec2(width, height));
    text.label(ui, rect);
}

/// A screen reader speaks `text` whenever it changes. `channel` tells such texts apart.
pub fn announce(ui: &Ui, channel: &str, text: &str) {
    ui.ctx().accesskit_node_builder(ui.id().with(channel), |node| {
        node.set_role(Role::Label);
        node.set_live(Live::Polite);
        node.set_value(text);
    });
}

/// Small text under a board, on a slip of the cloth's colour that keeps it out of the board's shadow.
pub fn footnote(ui: &Ui, room: Rect, text: &str) {
    let look = Look::of(ui);
    let text = Text::new(text, look.font(Type::Small), look.soft_text);
    let size = text.size_within(ui, room.size()) + vec2(2.0 * GAP, 0.0);
    let slip = Rect::from_center_size(room.center(), size);
    ui.painter().rect_filled(slip, size.y / 2.0, look.cloth_edge);
    text.label(ui, room);
}
