//! The full-width rows of a page: links, options, switches and text fields.

use bevy_egui::egui::{
    Frame, Margin, Pos2, Rect, Response, RichText, Sense, Stroke, TextEdit, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::button::{is_lit, show_focus};
use super::{Icon, Look, TOUCH, Type, pressed};

const RADIUS: f32 = 16.0;
const PADDING: f32 = 16.0;

pub struct Row {
    title: String,
    detail: Option<String>,
}

impl Row {
    pub fn new(title: impl Into<String>) -> Row {
        Row { title: title.into(), detail: None }
    }

    /// A second, softer line.
    pub fn detail(self, detail: impl Into<String>) -> Row {
        let detail = Some(detail.into());
        Row { detail, ..self }
    }

    /// A row that leads somewhere. Returns whether it was pressed.
    pub fn link(self, ui: &mut Ui) -> bool {
        self.marked(ui, Icon::Forward)
    }

    /// A row with an icon at its end. Returns whether it was pressed.
    pub fn marked(self, ui: &mut Ui, icon: Icon) -> bool {
        let (response, end) = self.frame(ui, 14.0);
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &self.title));
        icon.paint(ui.painter(), end, 14.0, Look::of(ui).soft_text);
        pressed(ui, &response, &self.title)
    }

    /// One of several options. Returns whether it was pressed.
    pub fn option(self, ui: &mut Ui, chosen: bool) -> bool {
        let (look, (response, end)) = (Look::of(ui), self.frame(ui, 26.0));
        self.describe(ui, &response, WidgetType::RadioButton, chosen);
        if chosen {
            ui.painter().circle_filled(end, 13.0, look.chosen);
            Icon::Tick.paint(ui.painter(), end, 15.0, look.on_chosen);
        } else {
            ui.painter().circle_stroke(end, 11.0, Stroke::new(2.0, look.soft_text));
        }
        pressed(ui, &response, &self.title)
    }

    pub fn switch(self, ui: &mut Ui, on: &mut bool) {
        let (look, (response, end)) = (Look::of(ui), self.frame(ui, 48.0));
        *on ^= pressed(ui, &response, &self.title);
        self.describe(ui, &response, WidgetType::Checkbox, *on);
        let (groove, knob) =
            if *on { (look.accent, look.on_accent) } else { (look.sunken, look.soft_text) };
        ui.painter().rect_filled(Rect::from_center_size(end, vec2(48.0, 28.0)), 14.0, groove);
        let slid = ui.ctx().animate_bool(response.id, *on);
        let centre = end + vec2(20.0 * slid - 10.0, 0.0);
        ui.painter().circle_filled(centre, 8.0 + 3.0 * slid, knob);
        if *on {
            Icon::Tick.paint(ui.painter(), centre, 12.0, groove);
        }
    }

    fn describe(&self, ui: &Ui, response: &Response, role: WidgetType, on: bool) {
        response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), on, &self.title));
    }

    /// Paints all but the mark at the end, and says where that goes.
    fn frame(&self, ui: &mut Ui, mark_width: f32) -> (Response, Pos2) {
        let (look, width) = (Look::of(ui), ui.available_width());
        let text_width = width - mark_width - 2.5 * PADDING;
        let lay = |text: &str, kind, colour| {
            ui.painter().layout(text.into(), look.font(kind), colour, text_width)
        };
        let title = lay(&self.title, Type::Label, look.text);
        let detail = self.detail.as_ref().map(|detail| lay(detail, Type::Small, look.soft_text));
        let text_height = title.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y);

        let size = vec2(width, (text_height + 20.0).max(TOUCH + 4.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let fill = if is_lit(ui, &response) { look.hovered } else { look.raised };
        ui.painter().rect_filled(rect, RADIUS, fill);
        let mut corner = pos2(rect.left() + PADDING, rect.center().y - text_height / 2.0);
        for galley in std::iter::once(title).chain(detail) {
            let height = galley.size().y;
            ui.painter().galley(corner, galley, look.text);
            corner.y += height;
        }
        show_focus(ui, &response, RADIUS);
        if let Some(detail) = &self.detail {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
        }
        (response, rect.right_center() - vec2(PADDING + mark_width / 2.0, 0.0))
    }
}

/// One line of the player's own text, of at most `longest` characters.
pub fn text_field(ui: &mut Ui, prompt: &str, text: &mut String, longest: usize) {
    let look = Look::of(ui);
    let margin = Margin::symmetric(PADDING as i8, 14);
    let field = TextEdit::singleline(text)
        .frame(Frame::new().fill(look.sunken).corner_radius(RADIUS).inner_margin(margin))
        .font(look.font(Type::Body))
        .hint_text(RichText::new(prompt).font(look.font(Type::Body)))
        .char_limit(longest)
        .desired_width(f32::INFINITY);
    let response = ui.add(field);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(prompt));
    show_focus(ui, &response, RADIUS);
    if let Some(line) = crate::platform::typed_line(&response, prompt, text) {
        *text = line.chars().take(longest).collect();
    }
    text.retain(|c| !c.is_control());
}
