//! Round-ended buttons.

use bevy_egui::egui::{
    Color32, CursorIcon, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiKind, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::look::{GAP, TOUCH};
use super::{Icon, Look, Text, Type, cover, key_pressed, pressed};

/// Beside a label, on both sides together.
const LEAST_PADDING: f32 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Plain,
    Primary,
    /// Large text straight on the cloth.
    Title,
    /// A key of a keypad.
    Key,
    /// The label is only for screen readers.
    Symbol,
}

pub struct Button {
    label: String,
    style: Style,
    icon: Option<Icon>,
    enabled: bool,
    is_default: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Button {
        Button {
            label: label.into(),
            style: Style::Plain,
            icon: None,
            enabled: true,
            is_default: false,
        }
    }

    pub fn symbol(icon: Icon, label: impl Into<String>) -> Button {
        Button { style: Style::Symbol, ..Button::new(label).icon(icon) }
    }

    pub fn title(label: impl Into<String>) -> Button {
        Button { style: Style::Title, ..Button::new(label) }
    }

    pub fn key(label: impl Into<String>) -> Button {
        Button { style: Style::Key, ..Button::new(label) }
    }

    pub fn primary(self, primary: bool) -> Button {
        let style = if primary { Style::Primary } else { self.style };
        Button { style, ..self }
    }

    /// An icon after the label.
    pub fn icon(self, icon: Icon) -> Button {
        let icon = Some(icon);
        Button { icon, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    /// Enter presses this button while nothing has the focus.
    pub fn default_action(self) -> Button {
        Button { is_default: true, ..self.primary(true) }
    }

    /// The width that it would like.
    pub fn width(&self, ui: &Ui) -> f32 {
        self.width_in(ui, Look::of(ui))
    }

    pub(super) fn width_in(&self, ui: &Ui, look: Look) -> f32 {
        match self.style {
            Style::Symbol => TOUCH,
            _ => self.text(look, Color32::WHITE).width(ui) + self.icon_room(look) + 32.0,
        }
    }

    /// The width below which a word of it would break, or its lines would not fit the usual height.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        if self.style == Style::Symbol {
            return TOUCH;
        }
        let (look, text) = (Look::of(ui), self.text(Look::of(ui), Color32::WHITE));
        let mut width = text.least_width(ui);
        while !text.fits(ui, vec2(width, TOUCH - 4.0)) && width < text.width(ui) {
            width += GAP;
        }
        (width + self.icon_room(look.at_usual_size()) + LEAST_PADDING).max(TOUCH)
    }

    /// Whether a row of buttons gives it a share of the width, and not just a square.
    pub(super) fn stretches(&self) -> bool {
        self.style != Style::Symbol
    }

    /// Adds it to a page or dialog, at full width. Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let width = ui.available_width();
        let room = vec2(width - 32.0 - self.icon_room(Look::of(ui)), f32::INFINITY);
        let height = self.text(Look::of(ui), Color32::WHITE).size_within(ui, room).y + 20.0;
        let (id, mut place) = ui.allocate_space(vec2(width, height.max(TOUCH)));
        // Until a long dialog is scrolled down to its main button, that waits at its foot.
        let below = place.bottom() + GAP - ui.clip_rect().bottom();
        if self.is_default && below > 0.0 && ui.stack().contained_in(UiKind::Modal) {
            place = place.translate(vec2(0.0, -below));
            ui.painter().rect_filled(place.expand(GAP), 0.0, Look::of(ui).cloth);
            cover(ui, place.expand(GAP));
        }
        let response = ui.interact(place, id, self.sense());
        self.finish(ui, &response)
    }

    /// Puts it in `rect`. Returns whether it was pressed.
    pub fn put(self, ui: &Ui, rect: Rect) -> bool {
        let response = ui.interact(rect, ui.id().with(("button", &self.label)), self.sense());
        self.finish(ui, &response)
    }

    fn sense(&self) -> Sense {
        if self.enabled { Sense::click() } else { Sense::hover() }
    }

    fn text(&self, look: Look, colour: Color32) -> Text {
        let kind =
            if matches!(self.style, Style::Title | Style::Key) { Type::Title } else { Type::Label };
        Text::new(&self.label, look.font(kind), colour)
    }

    fn icon_room(&self, look: Look) -> f32 {
        self.icon.map_or(0.0, |_| 12.0 + 6.0 * look.text_scale)
    }

    fn finish(self, ui: &Ui, response: &Response) -> bool {
        let (look, rect) = (Look::of(ui), response.rect);
        let enabled = self.enabled && ui.is_enabled();
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, &self.label));
        let lit = enabled && is_lit(ui, response);
        let (fill, colour) = match self.style {
            _ if !self.enabled => {
                (look.raised.gamma_multiply(0.45), look.soft_text.gamma_multiply(0.6))
            }
            Style::Primary if lit => (look.lit_accent(), look.on_accent),
            Style::Primary => (look.accent, look.on_accent),
            _ if lit => (look.hovered, look.text),
            Style::Title => (Color32::TRANSPARENT, look.text),
            Style::Plain | Style::Key | Style::Symbol => (look.raised, look.text),
        };
        let is_round = (rect.width() - rect.height()).abs() < 1.0;
        let radius = (rect.height() / 2.0).min(if is_round { f32::INFINITY } else { 28.0 });
        ui.painter().rect_filled(rect, radius, fill);
        self.paint_face(ui, rect, colour);
        show_focus(ui, response, radius);

        let unfocused = ui.memory(|memory| memory.focused().is_none());
        let by_default = self.is_default && unfocused && key_pressed(ui, Key::Enter);
        pressed(ui, response, &self.label) || enabled && by_default
    }

    fn paint_face(&self, ui: &Ui, rect: Rect, colour: Color32) {
        if let (Style::Symbol, Some(icon)) = (self.style, self.icon) {
            return icon.paint(ui.painter(), rect.center(), 18.0, colour);
        }
        let look = Look::of(ui);
        let text = self.text(look, colour);
        // An enlarged icon takes no room from a label that is short of it.
        let is_squeezed = self.icon.is_some() && rect.width() < self.width(ui);
        let icon_room = self.icon_room(if is_squeezed { look.at_usual_size() } else { look });
        let mut room = rect.size() - vec2(icon_room + 18.0, 4.0);
        if text.width(ui) > room.x && !text.fits(ui, room) {
            room.x += 18.0 - LEAST_PADDING;
        }
        let centre = rect.center() - vec2(icon_room / 2.0, 0.0);
        text.paint(ui, Rect::from_center_size(centre, room));
        if let Some(icon) = self.icon {
            let after = centre.x + text.size_within(ui, room).x / 2.0 + 0.65 * icon_room;
            icon.paint(ui.painter(), pos2(after, centre.y), 0.66 * icon_room, colour);
        }
    }
}

/// Whether the pointer is on a widget, which then shows that it can be pressed.
pub(super) fn is_lit(ui: &Ui, response: &Response) -> bool {
    let lit = ui.is_enabled() && response.hovered();
    if lit {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    lit
}

/// Rings the widget that has the keyboard's focus, and scrolls it into view.
pub(super) fn show_focus(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let stroke = Stroke::new(2.5, Look::of(ui).accent_text);
        let ring = response.rect.expand(1.0);
        ui.painter().rect_stroke(ring, radius + 1.0, stroke, StrokeKind::Outside);
    }
    if response.gained_focus() {
        ui.scroll_to_rect(response.rect.expand(2.0 * GAP), None);
    }
}
