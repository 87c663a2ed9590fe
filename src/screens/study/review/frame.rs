//! How the analysis board divides the window.

use bevy_egui::egui::{Rect, Ui, Vec2, pos2, vec2};

use crate::widgets::{GAP, TOUCH};

pub const WIDEST: f32 = 1280.0;
const MARGIN: f32 = 1.5 * GAP;
/// From this width an upright window has room for the panel beside the board.
const TWO_COLUMNS: f32 = 640.0;
const PANEL_WIDTH: f32 = 264.0;
const TALLEST_BAR: f32 = 130.0;
const NARROWEST_PANEL: f32 = 200.0;

/// The board lies as it does in play: upright in an upright window.
pub struct Frame {
    pub board: Rect,
    /// Under the board, or at the foot of a phone.
    pub bar: Rect,
    pub panel: Rect,
    /// Whether the panel is under the board, so that the two may scroll as one.
    pub is_stacked: bool,
}

impl Frame {
    /// The board is at least `least_length` long, if the window allows it at all. Larger text takes no room from the board.
    pub fn new(body: Rect, least_length: f32) -> Frame {
        let is_upright = body.width() < 1.1 * body.height();
        let is_stacked = is_upright && body.width() < TWO_COLUMNS;
        let spare = (body.width() - least_length - MARGIN).max(NARROWEST_PANEL);
        let panel_width = PANEL_WIDTH.min(0.45 * body.width()).min(spare);
        let (main, side) = body.split_left_right_at_x(body.right() - panel_width);
        let main = if is_stacked {
            body.shrink2(vec2(MARGIN, 0.0))
        } else {
            main.with_min_x(main.left() + MARGIN)
        };

        let bar_share = if is_upright { 0.075 } else { 0.2 };
        let bar_height = (bar_share * body.height()).clamp(TOUCH, TALLEST_BAR);
        let room = vec2(main.width(), main.height() - bar_height - 2.0 * GAP);
        let size = if is_upright {
            let length = if is_stacked { (0.6 * room.y).max(least_length) } else { room.y };
            vec2(room.x.min(0.9 * length), length)
        } else {
            vec2(room.x, room.y.min(0.56 * room.x))
        };
        let size = size.max(Vec2::ZERO);
        let slack = if is_stacked { 0.0 } else { (room.y - size.y) / 2.0 };
        let board =
            Rect::from_min_size(pos2(main.center().x - size.x / 2.0, main.top() + slack), size);
        let bar_top =
            if is_stacked { main.bottom() - bar_height - GAP } else { board.bottom() + GAP };
        let bar = Rect::from_x_y_ranges(main.x_range(), bar_top..=bar_top + bar_height);
        let under = Rect::from_x_y_ranges(body.x_range(), board.bottom()..=bar.top() - GAP / 2.0);
        Frame { board, bar, panel: if is_stacked { under } else { side }, is_stacked }
    }

    /// The board and the panel together, where they are stacked.
    pub fn page(&self) -> Rect {
        self.panel.with_min_y(self.board.top())
    }
}

/// Takes the board's room at the very top of a scrolling page.
pub fn scrolling_board(ui: &mut Ui, frame: &Frame) -> Rect {
    ui.add_space(-1.5 * GAP);
    let (_, band) = ui.allocate_space(vec2(ui.available_width(), frame.board.height()));
    Rect::from_center_size(band.center(), frame.board.size())
}
