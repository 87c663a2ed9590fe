//! How the board lies for the person who types its counts.

use bevy_egui::egui::{Rect, vec2};
use mancala_rules::{Place, Position, Rules, Side};
use mancala_save::{Opponent, OwnRow};

use crate::board::Offer;
use crate::game::Players;
use crate::i18n::Words;
use crate::screens::parts::teaching::learner;
use crate::widgets::{GAP, TOUCH};

pub const WIDEST: f32 = 1100.0;
pub const MARGIN: f32 = 1.5 * GAP;
/// Six keys fit across it.
const PANEL_WIDTH: f32 = 6.0 * (TOUCH + GAP / 2.0) + 2.0 * MARGIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    /// The analysis board, with this side's row near. It turns with the window.
    Analysis(Side),
    /// A board outside the app, which the picture must match. The person plays South.
    Elsewhere(OwnRow),
}

impl Viewpoint {
    /// The side whose counts are typed first.
    pub fn own(self) -> Side {
        match self {
            Viewpoint::Analysis(near) => near,
            Viewpoint::Elsewhere(_) => Side::South,
        }
    }

    /// A row in the order of typing. A board elsewhere is read as text is: rightwards or downwards.
    pub fn row(self, rules: Rules, side: Side) -> Vec<Place> {
        let mut row =
            Vec::from_iter(Position::start(rules).board().pits().map(|pit| Place::Pit(side, pit)));
        if let Viewpoint::Elsewhere(own) = self
            && (own == OwnRow::Right) ^ rules.clockwise() ^ (side == Side::North)
        {
            row.reverse();
        }
        row
    }

    /// Every place in the order of typing. The stores come last, as they may be left out.
    pub fn order(self, rules: Rules) -> Vec<Place> {
        let sides = [self.own(), !self.own()];
        sides
            .into_iter()
            .flat_map(|side| self.row(rules, side))
            .chain(sides.map(Place::Store))
            .collect()
    }

    pub fn players(self, words: &Words) -> Players {
        match self {
            Viewpoint::Analysis(_) => {
                let names = Players::names(Opponent::Friend, &Default::default(), words);
                Players { near: Side::South, names, you: None, face_to_face: false }
            }
            Viewpoint::Elsewhere(_) => learner(words),
        }
    }

    pub fn offer(self, players: &Players) -> Offer<'_> {
        let flipped =
            matches!(self, Viewpoint::Analysis(Side::North) | Viewpoint::Elsewhere(OwnRow::Left));
        Offer { flipped, ..Offer::none(players) }
    }

    /// Divides a screen into the board's room and a panel. In an upright window the panel is under
    /// the board, and `least_height` high at least.
    pub fn divide(self, body: Rect, least_height: f32) -> (Rect, Rect) {
        let is_stacked = body.width() < 1.1 * body.height();
        let (room, panel) = if is_stacked {
            body.split_top_bottom_at_y(body.bottom() - least_height)
        } else {
            body.split_left_right_at_x(body.right() - PANEL_WIDTH.min(0.55 * body.width()))
        };
        let room = room.shrink2(vec2(MARGIN, GAP));
        let is_upright = match self {
            Viewpoint::Analysis(_) => is_stacked,
            Viewpoint::Elsewhere(own) => own != OwnRow::Near,
        };
        let most = if is_upright {
            vec2(0.8, 1.0) * room.height()
        } else {
            vec2(1.0, 0.64) * room.width()
        };
        let board = Rect::from_center_size(room.center(), room.size().min(most));
        if !is_stacked {
            return (board, panel);
        }
        let board = board.translate(vec2(0.0, room.top() - board.top()));
        let sides = (panel.width() - 1.5 * PANEL_WIDTH).max(0.0) / 2.0;
        (board, panel.with_min_y(board.bottom() + GAP).shrink2(vec2(sides, 0.0)))
    }
}
