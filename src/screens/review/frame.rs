//! How the review divides the window.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::widgets::{GAP, Look, TOUCH, split_off_bar};

/// The notes go under the graph in an upright window, and beside it in a lying one.
pub struct Frame {
    pub board: Rect,
    pub graph: Rect,
    pub notes: Rect,
    pub bar: Rect,
}

impl Frame {
    pub fn new(ui: &Ui, body: Rect, shape: f32) -> Frame {
        let beside = body.width() > 1.1 * body.height();
        let notes_width = (340.0 * Look::of(ui).text_scale).min(0.42 * body.width());
        let (main, side) =
            body.split_left_right_at_x(body.right() - if beside { notes_width } else { 0.0 });
        let (rest, bar) = split_off_bar(ui, main);
        let width = rest.width() - 3.0 * GAP;
        let graph_height = (0.22 * width).min(0.3 * rest.height()).max(TOUCH);
        let share = if beside { 1.0 } else { 0.66 };
        let board_height = (shape * width).min(share * rest.height() - graph_height - 3.0 * GAP);
        let used = board_height + graph_height + 3.0 * GAP;
        let top = rest.top() + GAP + if beside { (rest.height() - used) / 2.0 } else { 0.0 };
        let band = |top, height| {
            Rect::from_min_size((rest.left() + 1.5 * GAP, top).into(), vec2(width, height))
        };
        let board = band(top, board_height);
        let graph = band(board.bottom() + 1.5 * GAP, graph_height);
        Frame {
            board,
            graph,
            notes: if beside { side } else { rest.with_min_y(graph.bottom() + 2.0) },
            bar,
        }
    }
}
