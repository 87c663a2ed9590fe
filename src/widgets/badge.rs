//! A count on the corner of a button.

use bevy_egui::egui::{Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{Look, Text, bold};

pub fn badge(ui: &Ui, button: Rect, count: usize, spoken: &str) {
    let (look, centre) = (Look::of(ui), button.right_top() + vec2(-7.0, 7.0));
    let size = look.least_size().max(14.0) + 8.0;
    let disc = Rect::from_center_size(centre, Vec2::splat(size));
    ui.painter().circle(centre, size / 2.0, look.accent, Stroke::new(2.0, look.cloth));
    Text::new(count.to_string(), bold(14.0), look.on_accent).one_line().paint(ui, disc);
    let response = ui.interact(disc, ui.id().with("badge"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, spoken));
}
