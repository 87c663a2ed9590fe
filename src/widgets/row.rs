//! The full-width rows of a page: links, options, switches and text fields.

use bevy_egui::egui::accesskit::{Action, ActionData};
use bevy_egui::egui::{
    Align, Frame, Id, Margin, Pos2, Rect, Response, RichText, Sense, Stroke, TextEdit, Ui, Vec2,
    WidgetInfo, WidgetType, pos2, vec2,
};

use super::button::{is_lit, show_focus};
use super::{Icon, Look, TOUCH, Text, Type, pressed};
use crate::platform::typed_line;

/// The corners of rows, tiles and cards.
pub const RADIUS: f32 = 16.0;
const PADDING: f32 = 16.0;
const ICON: f32 = 24.0;

pub struct Row {
    title: String,
    detail: Option<String>,
    icon: Option<Icon>,
    /// The room at its start.
    picture: Vec2,
    primary: bool,
    sense: Sense,
}

impl Row {
    pub fn new(title: impl Into<String>) -> Row {
        Row {
            title: title.into(),
            detail: None,
            icon: None,
            picture: Vec2::ZERO,
            primary: false,
            sense: Sense::click(),
        }
    }

    /// A second, softer line.
    pub fn detail(self, detail: impl Into<String>) -> Row {
        let detail = Some(detail.into());
        Row { detail, ..self }
    }

    /// An icon at its start.
    pub fn icon(self, icon: Icon) -> Row {
        Row { icon: Some(icon), picture: Vec2::splat(ICON + 8.0), ..self }
    }

    /// The one row that its page leads to.
    pub fn primary(self) -> Row {
        Row { primary: true, ..self }
    }

    /// A row that leads somewhere. Returns whether it was pressed.
    pub fn link(self, ui: &mut Ui) -> bool {
        self.marked(ui, Icon::Forward)
    }

    /// A link with room for a picture at its start. Returns whether it was pressed, and that room.
    pub fn link_with_picture(self, ui: &mut Ui, picture: Vec2) -> (bool, Rect) {
        Row { picture, ..self }.button(ui, Icon::Forward)
    }

    /// A row with an icon at its end. Returns whether it was pressed.
    pub fn marked(self, ui: &mut Ui, icon: Icon) -> bool {
        self.button(ui, icon).0
    }

    /// A row that is only read.
    pub fn plain(self, ui: &mut Ui) {
        let (picture, spoken) = (self.picture, self.title.clone());
        self.plain_with_picture(ui, picture, &spoken);
    }

    /// A screen reader calls it `spoken`. Returns the room for the picture.
    pub fn plain_with_picture(self, ui: &mut Ui, picture: Vec2, spoken: &str) -> Rect {
        let row = Row { picture, sense: Sense::hover(), ..self };
        let (response, picture, _) = row.frame(ui, 0.0);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, spoken));
        picture
    }

    /// A row that opens and closes what follows it. Returns whether that is open.
    pub fn fold(self, ui: &mut Ui) -> bool {
        let key = fold_key(ui, &self.title);
        let was_open = ui.data(|data| data.get_temp(key)).unwrap_or(false);
        let top = ui.cursor().top();
        if self.marked(ui, if was_open { Icon::Up } else { Icon::Down }) {
            ui.data_mut(|data| data.insert_temp(key, !was_open));
            let row = ui.min_rect().with_min_y(top);
            if !was_open {
                ui.scroll_to_rect(row, Some(Align::TOP));
            }
            return !was_open;
        }
        was_open
    }

    /// Closes the [`Row::fold`] with this title.
    pub fn close_fold(ui: &Ui, title: &str) {
        ui.data_mut(|data| data.remove::<bool>(fold_key(ui, title)));
    }

    fn button(self, ui: &mut Ui, icon: Icon) -> (bool, Rect) {
        let (look, (response, picture, end)) = (Look::of(ui), self.frame(ui, 14.0));
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &self.title));
        icon.paint(
            ui.painter(),
            end,
            14.0,
            if self.primary { look.on_accent } else { look.soft_text },
        );
        (pressed(ui, &response, &self.title), picture)
    }

    /// One of several options. Returns whether it was pressed.
    pub fn option(self, ui: &mut Ui, chosen: bool) -> bool {
        let picture = self.picture;
        self.option_with_picture(ui, chosen, picture).0
    }

    /// Returns whether it was pressed, and the room for the picture at its start.
    pub fn option_with_picture(mut self, ui: &mut Ui, chosen: bool, picture: Vec2) -> (bool, Rect) {
        self.picture = picture;
        let (look, (response, picture, end)) = (Look::of(ui), self.frame(ui, 26.0));
        self.describe(ui, &response, WidgetType::RadioButton, chosen);
        if chosen {
            ui.painter().circle_filled(end, 13.0, look.chosen);
            Icon::Tick.paint(ui.painter(), end, 15.0, look.on_chosen);
        } else {
            ui.painter().circle_stroke(end, 11.0, Stroke::new(2.0, look.soft_text));
        }
        (pressed(ui, &response, &self.title), picture)
    }

    pub fn switch(self, ui: &mut Ui, on: &mut bool) {
        let (look, (response, _, end)) = (Look::of(ui), self.frame(ui, 48.0));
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

    /// Paints all but the picture and the mark at the end, and says where those go.
    fn frame(&self, ui: &mut Ui, mark_width: f32) -> (Response, Rect, Pos2) {
        let (look, width) = (Look::of(ui), ui.available_width());
        let indent = if self.picture.x > 0.0 { self.picture.x + 1.5 * PADDING } else { PADDING };
        let room = vec2(width - indent - mark_width - 1.5 * PADDING, f32::INFINITY);
        let (strong, soft) = if self.primary {
            (look.on_accent, look.on_accent)
        } else {
            (look.text, look.soft_text)
        };
        let title = Text::new(&self.title, look.font(Type::Label), strong);
        let detail = self.detail.as_ref().map(|it| Text::new(it, look.font(Type::Small), soft));
        let lines = Vec::from_iter(std::iter::once(title).chain(detail).map(Text::flush_left));
        let heights = Vec::from_iter(lines.iter().map(|line| line.size_within(ui, room).y));
        let text_height = heights.iter().sum::<f32>();

        let size = vec2(width, (text_height.max(self.picture.y) + 20.0).max(TOUCH + 4.0));
        let (rect, response) = ui.allocate_exact_size(size, self.sense);
        let fill = match (self.primary, self.sense.senses_click() && is_lit(ui, &response)) {
            (true, true) => look.lit_accent(),
            (true, false) => look.accent,
            (false, true) => look.hovered,
            (false, false) => look.raised,
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        let mut corner = pos2(rect.left() + indent, rect.center().y - text_height / 2.0);
        for (line, height) in lines.iter().zip(heights) {
            line.paint(ui, Rect::from_min_size(corner, vec2(room.x, height)));
            corner.y += height;
        }
        let middle = rect.left_center() + vec2(0.75 * PADDING + self.picture.x / 2.0, 0.0);
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), middle, ICON, look.accent_text);
        }
        show_focus(ui, &response, RADIUS);
        if let Some(detail) = &self.detail {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
        }
        let end = rect.right_center() - vec2(PADDING + mark_width / 2.0, 0.0);
        (response, Rect::from_center_size(middle, self.picture), end)
    }
}

/// One line of the player's own text, of at most `longest` characters.
pub fn text_field(ui: &mut Ui, prompt: &str, text: &mut String, longest: usize) {
    let look = Look::of(ui);
    let margin = Margin::symmetric(PADDING as i8, 14);
    // Enlarged type gives way as far as the usual size, so that a long line stays in sight.
    let mut font = look.font(Type::Body);
    let shown = if text.is_empty() { prompt } else { text.as_str() };
    let share = (ui.available_width() - 2.5 * PADDING)
        / Text::new(shown, font.clone(), look.text).width(ui).max(1.0);
    font.size = (font.size * share.clamp(1.0 / look.text_scale, 1.0) + 0.01).floor();
    let field = TextEdit::singleline(text)
        .frame(Frame::new().fill(look.sunken).corner_radius(RADIUS).inner_margin(margin))
        .font(font.clone())
        .hint_text(RichText::new(prompt).font(font))
        .char_limit(longest)
        .desired_width(f32::INFINITY);
    let response = ui.add(field);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(prompt));
    show_focus(ui, &response, RADIUS);
    if let Some(line) = typed_line(&response, prompt, text).or_else(|| set_from_outside(&response))
    {
        *text = line.chars().take(longest).collect();
        ui.ctx().request_repaint();
    }
    text.retain(|c| !c.is_control());
}

/// The text that a screen reader, or the real field of a web page, has put in a field.
fn set_from_outside(field: &Response) -> Option<String> {
    if field.ctx.input(|input| input.has_accesskit_action_request(field.id, Action::Blur)) {
        field.surrender_focus();
    }
    field.ctx.input(|input| {
        match &input.accesskit_action_requests(field.id, Action::SetValue).last()?.data {
            Some(ActionData::Value(text)) if field.enabled() => Some(text.to_string()),
            _ => None,
        }
    })
}

/// Gives the focus to the [`text_field`] that follows, so that with a keyboard typing can begin at once.
pub fn focus_next_field(ui: &Ui) {
    if !ui.input(|input| input.has_touch_screen()) {
        let field = ui.next_auto_id();
        ui.memory_mut(|memory| memory.request_focus(field));
    }
}

fn fold_key(ui: &Ui, title: &str) -> Id {
    ui.id().with(("fold", title))
}
