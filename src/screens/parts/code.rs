//! A room's code in large digits, and its link as a QR code.

use bevy_egui::egui::{
    Color32, Mesh, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use mancala_protocol::Code;
use qrcode::{Color, QrCode};

use crate::widgets::{GAP, Look, Text, Type, bold};

/// As people read it out: `042 917`.
pub fn grouped(code: Code) -> String {
    let mut digits = code.to_string();
    digits.insert(Code::DIGITS / 2, ' ');
    digits
}

/// A tile for each digit of a code, of which `digits` may be only the start.
pub fn tiles(ui: &mut Ui, digits: &str, spoken: &str) {
    let (look, count) = (Look::of(ui), Code::DIGITS as f32);
    let (gap, middle) = (0.75 * GAP, 1.5 * GAP);
    let gaps = (count - 1.0) * gap + middle;
    let width = ((ui.available_width() - gaps) / count).min(60.0);
    let size = vec2(width, 1.35 * width);
    let (row, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, spoken));

    let first = row.center_top() - vec2((count * width + gaps) / 2.0, 0.0);
    for index in 0..Code::DIGITS {
        let second_half = if index < Code::DIGITS / 2 { 0.0 } else { middle };
        let offset = vec2(index as f32 * (width + gap) + second_half, 0.0);
        let (tile, radius) = (Rect::from_min_size(first + offset, size), 0.24 * width);
        if let Some(digit) = digits.get(index..=index) {
            ui.painter().rect_filled(tile, radius, look.chosen);
            Text::new(digit, bold(0.92 * width), look.on_chosen).paint(ui, tile);
        } else {
            let rim = if index == digits.len() { 2.0 } else { 0.0 };
            let rim = Stroke::new(rim, look.accent_text);
            (ui.painter()).rect(tile, radius, look.sunken, rim, StrokeKind::Inside);
        }
    }
}

/// Black on white in either theme, on whole pixels, which is what cameras read best.
pub fn qr_code(ui: &mut Ui, link: &str, spoken: &str) {
    const QUIET_ZONE: usize = 4;
    let Ok(code) = QrCode::new(link) else { return };
    let (modules, pixels) = ((code.width() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
    let module = (ui.available_width().min(200.0) * pixels / modules).floor() / pixels;
    let room = vec2(ui.available_width(), module * modules);
    let (row, response) = ui.allocate_exact_size(room, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, spoken));

    let corner = ((row.center_top() - vec2(room.y / 2.0, 0.0)) * pixels).round() / pixels;
    let card = Rect::from_min_size(corner, Vec2::splat(room.y));
    ui.painter().rect_filled(card, 16.0, Color32::WHITE);
    let mut mesh = Mesh::default();
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let [x, y] = [index % code.width(), index / code.width()];
            let at = vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            let square = Rect::from_min_size(corner + at, Vec2::splat(module));
            mesh.add_colored_rect(square, Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}

/// A link as far as anyone would type it, which is without its key. Screen readers get all of it.
pub fn link(ui: &mut Ui, link: &str, is_code_valid: bool) {
    let look = Look::of(ui);
    let typed = link.split(if is_code_valid { '&' } else { '?' }).next().unwrap_or(link);
    let text = |shown: &str| Text::new(shown, look.font(Type::Body), look.text);
    let is_long = text(typed).least_width(ui) > ui.available_width();
    let text = text(&if is_long { typed.replace('?', "\n?") } else { typed.into() });
    let size = vec2(
        ui.available_width(),
        text.size_within(ui, vec2(ui.available_width(), f32::INFINITY)).y,
    );
    let (place, response) = ui.allocate_exact_size(size, Sense::hover());
    text.paint(ui, place);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, link));
}
