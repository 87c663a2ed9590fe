//! The two frames that hold flowing content: a whole page, and a dialog over the screen.

use bevy_egui::egui::{
    Color32, Key, Margin, Rect, ScrollArea, Sense, Ui, UiBuilder, UiKind, UiStackInfo, Vec2, vec2,
};

use super::{
    Button, Canvas, GAP, Icon, Look, TOUCH, Text, Type, centred, cover, key_pressed, pressed,
};
use crate::platform::BackPressed;

pub const PAGE_WIDTH: f32 = 560.0;
/// For a page of [`two_columns`].
pub const WIDE_PAGE: f32 = 920.0;
const LEAST_COLUMN: f32 = 340.0;
const DIALOG_WIDTH: f32 = 400.0;

impl Canvas<'_, '_> {
    /// A screen with a title and a Back button over a scrolling column.
    pub fn page(&self, title: &str, content: impl FnOnce(&mut Ui)) {
        let (mut ui, body) = self.titled(title, PAGE_WIDTH);
        scroll(&mut ui, body, content);
    }

    /// A screen with a title and a Back button. Returns the room that is left, at most `widest`.
    pub fn titled(&self, title: &str, widest: f32) -> (Ui, Rect) {
        let ui = self.screen("page");
        let (look, safe) = (Look::of(&ui), ui.max_rect());
        let width = safe.width().min(widest * look.text_scale.sqrt());
        let column = Rect::from_center_size(safe.center(), vec2(width, safe.height()));
        let title = Text::new(title, look.font(Type::Title), look.text);
        let room = width - 2.0 * (TOUCH + 2.5 * GAP);
        let room = vec2(room, title.least_height(&ui, room).max(TOUCH));
        let (bar, body) = column.split_top_bottom_at_y(column.top() + room.y + 1.5 * GAP);

        let back = Rect::from_min_size(bar.min + vec2(1.5 * GAP, GAP), Vec2::splat(TOUCH));
        if Button::symbol(Icon::Back, self.words().get("back")).put(&ui, back) {
            self.send(BackPressed);
        }
        title.label(&ui, Rect::from_center_size(bar.center() + vec2(0.0, GAP / 4.0), room));
        (ui, body)
    }

    /// A card over the dimmed screen. A tap outside it closes it.
    pub fn dialog(&self, title: &str, content: impl FnOnce(&mut Ui)) {
        let mut ui = self.overlay(title);
        let (look, safe, window) = (Look::of(&ui), ui.max_rect(), ui.clip_rect());
        ui.painter().rect_filled(window, 0.0, Color32::from_black_alpha(150));
        let outside = ui.interact(window, ui.id().with("outside"), Sense::CLICK);
        if pressed(&ui, &outside, title) {
            self.send(BackPressed);
        }

        // The card is as tall as its content was in the last frame.
        let measured: Option<f32> = ui.data(|data| data.get_temp(ui.id()));
        let most = safe.shrink(1.5 * GAP).size();
        let width = most.x.min(DIALOG_WIDTH * look.text_scale.sqrt());
        let heading = Text::new(title, look.font(Type::Headline), look.text);
        let head = heading.size_within(&ui, vec2(width - 5.0 * GAP, f32::INFINITY)).y + 2.0 * GAP;
        let wished = head + measured.unwrap_or(0.0) + 2.0 * GAP;
        let card = Rect::from_center_size(safe.center(), vec2(width, wished.min(most.y)));
        ui.painter().rect_filled(card, 26.0, look.cloth);
        cover(&ui, card);

        let inner = card.shrink(GAP);
        let mut room = inner.shrink(1.5 * GAP).with_max_y(inner.top() + head + GAP / 2.0);
        let mut body = inner.with_min_y(inner.top() + head);
        // One that fills the screen leaves nothing beside it to tap.
        if wished > most.y {
            room = inner.with_max_x(inner.right() - TOUCH - GAP).with_min_x(inner.left() + GAP);
            room.set_height(heading.least_height(&ui, room.width()).max(TOUCH));
            body.min.y = room.bottom();
            let corner =
                Rect::from_min_size(inner.right_top() - vec2(TOUCH, 0.0), Vec2::splat(TOUCH));
            if Button::symbol(Icon::Close, self.words().get("close")).put(&ui, corner) {
                self.send(BackPressed);
            }
        }
        heading.label(&ui, room);
        let modal = UiBuilder::new()
            .id(ui.id().with("body"))
            .ui_stack_info(UiStackInfo::new(UiKind::Modal));
        let height = scroll_and_measure(&mut ui.new_child(modal), body, content);
        if measured != Some(height) {
            ui.data_mut(|data| data.insert_temp(ui.id(), height));
            ui.ctx().request_repaint();
        }
    }
}

/// Lays `content` in a column that scrolls within `rect`.
pub fn scroll(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui)) {
    scroll_and_measure(ui, rect, content);
}

/// Returns the column's height.
fn scroll_and_measure(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui)) -> f32 {
    let mut ui = ui.new_child(UiBuilder::new().id(ui.id().with("column")).max_rect(rect));
    let margin = Margin::same((1.5 * GAP) as i8);
    let area = ScrollArea::vertical().auto_shrink(false).content_margin(margin);
    let scrolled = area.show(&mut ui, |ui| {
        for (key, pages) in [(Key::PageUp, 0.8), (Key::PageDown, -0.8)] {
            if key_pressed(ui, key) {
                ui.scroll_with_delta(vec2(0.0, pages * rect.height()));
            }
        }
        content(ui);
    });
    scrolled.content_size.y.round()
}

/// Two parts of a page: side by side where there is room, and otherwise one under the other.
pub fn two_columns(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let width = room.width() / 2.0 - 1.5 * GAP;
    let beside = width >= LEAST_COLUMN * Look::of(ui).text_scale;
    // Each keeps its id either way, and so its focus when the window turns.
    let id = ui.next_auto_id();
    let column =
        |ui: &mut Ui, name, rect| ui.new_child(UiBuilder::new().id(id.with(name)).max_rect(rect));
    let mut one = column(ui, 0, if beside { room.with_max_x(room.left() + width) } else { room });
    first(&mut one);
    let below = room.translate(vec2(0.0, one.min_rect().height() + GAP));
    let mut other =
        column(ui, 1, if beside { room.with_min_x(room.right() - width) } else { below });
    second(&mut other);
    ui.advance_cursor_after_rect(one.min_rect().union(other.min_rect()));
}

/// What a page says while it has nothing to list, and a button that leads on. Returns whether that
/// was pressed.
pub fn empty_page(ui: &mut Ui, icon: Icon, advice: &str, onward: impl Into<String>) -> bool {
    let look = Look::of(ui);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), 2.0 * TOUCH));
    ui.painter().circle_filled(room.center(), 40.0, look.raised);
    icon.paint(ui.painter(), room.center(), 38.0, look.accent_text);
    centred(ui, Text::new(advice, look.font(Type::Body), look.text));
    ui.add_space(GAP);
    Button::new(onward).primary(true).show(ui)
}

/// Takes a bar for buttons off the bottom of `body`. Returns what is left, and the bar.
pub fn split_off_bar(ui: &Ui, body: Rect) -> (Rect, Rect) {
    let scale = Look::of(ui).text_scale;
    let height = TOUCH.max(32.0 * scale);
    let margin = (0.025 * body.size().min_elem()).clamp(GAP, 2.0 * GAP);
    let (rest, bottom) = body.split_top_bottom_at_y(body.bottom() - height - 2.0 * margin);
    let width = (bottom.width() - 3.0 * GAP).min(400.0 * scale);
    (rest, Rect::from_center_size(bottom.center(), vec2(width, height)))
}

/// Whether the part called `name` last showed something other than `value`.
pub fn has_changed<T>(ui: &Ui, name: &str, value: T) -> bool
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let id = ui.id().with(name);
    let changed = ui.data(|data| data.get_temp::<T>(id)).as_ref() != Some(&value);
    ui.data_mut(|data| data.insert_temp(id, value));
    changed
}
