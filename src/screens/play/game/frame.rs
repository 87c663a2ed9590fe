//! How the play screen divides the window. Large text takes from the board only what it needs at
//! its least size.

use bevy_egui::egui::{Rangef, Rect, Ui, vec2};

use crate::widgets::{ButtonRow, GAP, Look, TOUCH, Text, Type};

/// Below this height a lying window has no room for a line of its own for the status.
const SHORT: f32 = 500.0;
/// What a line of tags costs the board.
const TAGS: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub top: Rect,
    pub status: Rect,
    pub board: Rect,
    /// Under the board. It has no height unless there are tags.
    pub tags: Rect,
    /// The bottom bar, or its two ends when the status lies between them.
    actions: [Rect; 2],
    pub upright: bool,
    /// Under the menu's button, where large text has had to take the middle of the top bar too.
    pub corner: Option<Rect>,
}

/// What a game asks of its frame.
pub struct Needs<'a> {
    pub tags: Option<&'a str>,
    /// The status gives way to an upright board, until that is so long.
    pub least_length: f32,
    pub has_many_buttons: bool,
    pub has_back_button: bool,
    /// Whether the status, with an animal's face, belongs at the foot of an upright board.
    pub has_face_below: bool,
}

impl Frame {
    pub fn new(
        ui: &Ui,
        Needs { tags, least_length, has_many_buttons, has_back_button, has_face_below }: Needs,
    ) -> Frame {
        let (safe, look) = (ui.max_rect(), Look::of(ui));
        let text_scale = look.text_scale;
        let upright = safe.height() > safe.width();
        let margin = (safe.size().min_elem() * 0.06 - 16.0).clamp(6.0, 24.0);
        let inner = safe.shrink2(vec2(margin.max(GAP), margin));
        let band =
            |top: f32, height: f32| Rect::from_x_y_ranges(inner.x_range(), top..=top + height);
        let top = band(inner.top(), TOUCH);
        let bottom = band(inner.bottom() - TOUCH, TOUCH);
        let foot = bottom.top() - margin.max(GAP) - 2.0;
        let tags = tags.map_or(0.0, |tags| {
            let text = Text::new(tags, look.font(Type::Small), look.text);
            TAGS.max(text.least_height(ui, inner.width()) - GAP / 2.0)
        });

        let mut corner = None;
        let (status, actions) = if upright || safe.height() >= SHORT {
            let width = bottom.width().min(if upright { 520.0 } else { 340.0 } * text_scale);
            let bar = Rect::from_center_size(bottom.center(), vec2(width, TOUCH));
            let head = top.bottom() + margin / 2.0;
            let spare =
                if upright { foot - tags - least_length - 2.0 - head } else { f32::INFINITY };
            let usual = (0.11 * safe.height()).min(spare).clamp(TOUCH, 96.0);
            // Enlarged, a narrow window needs four lines, and has use for a fifth.
            let is_narrow = text_scale > 1.0 && safe.width() < SHORT;
            let lines = spare.clamp(4.0 * look.least_line(), 5.0 * look.least_line());
            let mut status = band(head, usual.max(if is_narrow { lines } else { 0.0 }));
            if is_narrow && spare < lines {
                let below = band(head, usual);
                corner = Some(below.with_min_x(below.right() - TOUCH).with_max_y(head + TOUCH));
                status = top.union(below).with_max_x(top.right() - TOUCH - GAP / 2.0);
                status.min.x += if has_back_button { TOUCH + GAP / 2.0 } else { 0.0 };
            } else if upright && has_face_below {
                // It takes up some of the margin above the bar, to leave the board's shadow room.
                status = band(foot - tags + GAP / 2.0 - status.height(), status.height());
            }
            (status, [bar, Rect::NOTHING])
        } else {
            let end = if has_many_buttons {
                0.28 * bottom.width()
            } else {
                (bottom.width() / 6.0).min(140.0)
            };
            let (left, rest) = bottom.split_left_right_at_x(bottom.left() + end);
            let (middle, right) = rest.split_left_right_at_x(bottom.right() - end);
            (middle.expand2(vec2(-GAP, margin / 2.0)), [left, right])
        };
        let above = if status.center().y < safe.center().y {
            status
        } else {
            top.expand(if upright { margin / 2.0 } else { GAP / 2.0 })
        };
        let floor = if upright && above != status { status.top() - GAP / 2.0 } else { foot - tags };
        let between = Rangef::new(above.bottom() + 2.0, floor);
        let board = Rect::from_x_y_ranges(inner.x_range(), between.as_positive());
        // The tags take up the margin above the bar too, and so cost the board less.
        let tags = band(foot - tags + 2.0, tags + GAP);
        Frame { top, status, board, tags, actions, upright, corner }
    }

    pub fn has_room_for(&self, ui: &Ui, buttons: &ButtonRow) -> bool {
        buttons.fits(ui, self.actions[0].width())
    }

    /// Lays buttons along the bottom.
    pub fn put_actions(&self, ui: &Ui, buttons: ButtonRow) {
        let [left, right] = self.actions;
        if right.is_positive() {
            let [first, second] = buttons.halves();
            first.put(ui, left);
            second.put(ui, right);
        } else {
            buttons.put(ui, left);
        }
    }
}
