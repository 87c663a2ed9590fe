//! The proportions of a board. `along` runs towards a player's last pit and `across` towards that
//! player, both from the middle of the rows, so that one plan serves both sides, both ways up and
//! both ways round.

use bevy_egui::egui::{Pos2, Rangef, Rect, Vec2, vec2};
use mancala_art::{Hull, Rounded};
use mancala_rules::{Place, Position, Side};

use super::cell::Cell;
use crate::outfit::style_of;
use crate::widgets::TOUCH;

/// Lengths in pitches, the distance from one pit to the next.
const STORE_LENGTH: f32 = 1.04;
const MARGIN: f32 = 0.15;
const GAP: f32 = 0.115;

/// The corner radius of a hollow on a board with its stores between the rows, as a share of its width.
const SQUARISH: f32 = 0.3;
/// The share of a plaque that the name takes from the score.
const NAME: f32 = 0.34;

/// Points. A board that lies across a phone grows this broad, to keep its counts large.
const LEAST_BREADTH: f32 = 210.0;

/// Rows longer than this leave a phone no room for stores at the ends.
const LONGEST_SHORT_ROW: usize = 7;

pub struct Plan {
    pub pitch: f32,
    centre: Pos2,
    upright: bool,
    /// The mirror image of Kalah's board.
    clockwise: bool,
    /// The stores run down the middle, as on a Toguz Korgool board.
    pub stores_between: bool,
    /// Whether it leaves room for counts, names and scores.
    lettered: bool,
    pits: usize,
    half_row: f32,
    /// From the middle to the long edge.
    edge: f32,
    /// From the middle to the end.
    end: f32,
    is_boat: bool,
}

/// The least length of a board with `pits` in a row, in pitches.
pub fn length(pits: usize) -> f32 {
    let store = if pits > LONGEST_SHORT_ROW { 0.0 } else { STORE_LENGTH };
    pits as f32 + 2.0 * (store + MARGIN)
}

impl Plan {
    /// The largest board that fits `area`, upright if that is taller than wide.
    pub fn new(area: Rect, position: &Position, lettered: bool) -> Plan {
        let (rules, pits) = (position.rules(), position.board().width());
        let prow = style_of(rules).prow;
        let size = area.size().max(Vec2::splat(32.0));
        let (upright, stores_between) = (size.y > size.x, pits > LONGEST_SHORT_ROW);
        let on_a_phone = LEAST_BREADTH * length(pits) / size.x;
        let breadths = match (stores_between, upright) {
            (false, _) if !lettered => 2.4..=2.9,
            (true, _) if !lettered => 3.0..=5.0,
            (false, false) => 2.7..=on_a_phone.clamp(3.5, 5.2),
            (false, true) if prow.is_some() => 2.7..=5.2,
            (false, true) => 2.7..=6.8,
            (true, false) => 3.0..=on_a_phone.clamp(5.0, 6.0),
            (true, true) => 3.4..=7.4,
        };
        let breadth = size.min_elem();
        // A boat's ends give way, as far as its pits need to be as wide as a finger.
        let spare = if lettered { size.max_elem() / TOUCH - length(pits) } else { f32::INFINITY };
        let length = length(pits) + spare.clamp(0.0, 2.0 * prow.unwrap_or(0.0));
        let pitch = (size.max_elem() / length).min(breadth / breadths.start());
        Plan {
            pitch,
            centre: area.center(),
            upright,
            clockwise: rules.clockwise(),
            stores_between,
            lettered,
            pits,
            half_row: pits as f32 * pitch / 2.0,
            edge: breadth.min(breadths.end() * pitch) / 2.0,
            end: length * pitch / 2.0,
            is_boat: prow.is_some(),
        }
    }

    /// `corner` is in pitches.
    pub fn outline(&self, corner: f32) -> Rounded {
        Rounded { rect: self.bounds(), radius: corner * self.pitch }
    }

    /// A boat tapers from the ends of its rows.
    pub fn hull(&self) -> Option<Hull> {
        self.is_boat.then(|| Hull::new(self.bounds(), self.end - self.half_row))
    }

    pub fn cell(&self, place: Place, near: Side) -> Cell {
        let facing = if place.owner() == near { 1.0 } else { -1.0 };
        match place {
            Place::Pit(_, pit) => self.pit(place, facing, pit.index()),
            Place::Store(_) if self.stores_between => self.store_between(place, facing),
            Place::Store(_) => self.store_at_end(place, facing),
        }
    }

    /// The strip that holds a player's counts. Where it can, it runs on into their plaque.
    pub fn band(&self, is_near: bool) -> Rect {
        let end = self.half_row + if self.stores_between { 0.0 } else { 0.6 * self.pitch };
        self.rect(if is_near { 1.0 } else { -1.0 }, -self.half_row..=end, self.counts())
    }

    /// Squares for ornament: wherever four pits meet and on long prows, or else along the floors of
    /// the stores.
    pub fn medallions(&self) -> Vec<Rect> {
        let square = |facing, along: f32, across: f32, side| {
            Rect::from_center_size(self.point(facing, along, across), Vec2::splat(side))
        };
        if !self.stores_between {
            let between = (1..self.pits).map(|pit| pit as f32 * self.pitch - self.half_row);
            let between = between.map(|along| square(1.0, along, 0.0, 0.4 * self.pitch));
            let past_store = self.half_row + STORE_LENGTH * self.pitch;
            let prow = self.end - past_store;
            let prows = [1.0, -1.0].into_iter().filter(|_| prow > 0.8 * self.pitch);
            let on_prow = |facing| square(facing, past_store + 0.34 * prow, 0.0, 0.52 * prow);
            return between.chain(prows.map(on_prow)).collect();
        }
        let (lane, reach) = (self.store_lane(), self.half_row - self.plaque_length());
        let in_store = |facing| {
            [-2.0, -1.0, 0.0, 1.0, 2.0]
                .map(|step| square(facing, 0.38 * step * reach, lane.center(), 0.8 * lane.span()))
        };
        [1.0, -1.0].into_iter().flat_map(in_store).collect()
    }

    fn bounds(&self) -> Rect {
        self.rect(1.0, -self.end..=self.end, -self.edge..=self.edge)
    }

    /// `facing` is 1 for the near player and -1 for the far one.
    fn point(&self, facing: f32, along: f32, across: f32) -> Pos2 {
        let along = if self.clockwise { -along } else { along };
        self.centre + facing * if self.upright { vec2(across, -along) } else { vec2(along, across) }
    }

    fn rect(&self, facing: f32, along: impl Into<Rangef>, across: impl Into<Rangef>) -> Rect {
        let (along, across): (Rangef, Rangef) = (along.into(), across.into());
        let corner = |along, across| self.point(facing, along, across);
        Rect::from_two_pos(corner(along.min, across.min), corner(along.max, across.max))
    }

    /// How far the stores reach from the middle of the board, where they lie between the rows.
    fn lane(&self) -> f32 {
        if self.stores_between { 0.285 * self.edge } else { 0.0 }
    }

    fn store_lane(&self) -> Rangef {
        Rangef::new(0.015 * self.edge, 0.265 * self.edge)
    }

    /// How much of each end of the lane holds a name and a score.
    fn plaque_length(&self) -> f32 {
        match (self.lettered, self.upright) {
            (false, _) => GAP * self.pitch / 2.0,
            (true, true) => 1.12 * self.pitch,
            (true, false) => 1.35 * self.pitch,
        }
    }

    /// Where a row of pits lies across the board.
    fn row(&self) -> Rangef {
        let (inner, outer) = if self.stores_between {
            (0.305, 0.755)
        } else if self.is_boat && self.upright {
            // It is narrow, and its counts must be no smaller for that.
            (0.055, 0.63)
        } else {
            (0.055, 0.67)
        };
        let outer = if self.lettered { outer * self.edge } else { self.edge - 0.22 * self.pitch };
        Rangef::new(inner * self.edge, outer)
    }

    /// The side of the tab that holds a pit's number.
    fn tab(&self) -> f32 {
        (0.18 * self.pitch).clamp(16.0, 26.0).min(0.4 * self.pitch)
    }

    fn counts(&self) -> Rangef {
        let inner = self.row().max + 0.045 * self.pitch;
        Rangef::new(inner, (self.edge - 0.55 * self.tab()).max(inner))
    }

    fn hollow(&self, rect: Rect) -> Rounded {
        let roundness = if self.stores_between { SQUARISH } else { 0.5 };
        Rounded { rect, radius: roundness * rect.size().min_elem() }
    }

    fn pit(&self, place: Place, facing: f32, index: usize) -> Cell {
        let (pitch, edge, row) = (self.pitch, self.edge, self.row());
        let start = index as f32 * pitch - self.half_row;
        let along = Rangef::new(start, start + pitch);
        let slimmest = if self.stores_between { 0.66 } else { f32::INFINITY };
        let width = ((1.0 - GAP) * pitch).min(slimmest * row.span());
        let hollow = self.rect(facing, along.shrink((pitch - width) / 2.0), row);
        // The number hangs over the rim, as a coordinate would, in line with its pit.
        let tab = self.point(facing, along.center(), edge - 0.1 * self.tab());
        Cell {
            place,
            hollow: self.hollow(hollow),
            touch: self.rect(facing, along, self.lane()..=edge),
            count: self.rect(facing, along, self.counts()),
            label: Rect::from_center_size(tab, Vec2::splat(self.tab())),
            track: self.point(facing, along.center(), row.min + 0.12 * row.span()),
        }
    }

    /// The name and the score stand in the corner at the owner's end.
    fn store_at_end(&self, place: Place, facing: f32) -> Cell {
        let (pitch, edge, outer) = (self.pitch, self.edge, self.counts().max);
        let along = Rangef::new(self.half_row, self.half_row + STORE_LENGTH * pitch);
        let mut basin = Rangef::new(along.min + GAP * pitch * 0.75, along.max - 0.02 * pitch);
        let inner = if self.upright { 0.36 * edge } else { edge - 0.94 * pitch };
        let plaque = along.min + 0.04 * pitch..=along.max + 0.04 * pitch;
        let (label, count) = name_and_score(self.rect(facing, plaque, inner..=outer));
        let mut reach = edge - (0.24 * pitch).max(0.14 * edge);
        if let Some(hull) = self.hull() {
            basin.max = basin.max.min(along.min + 0.72 * hull.taper);
            reach = (hull.half_breadth(basin.max) + 0.1 * pitch).min(0.68 * edge);
        }
        let basin_end = if self.lettered { reach.min(inner - 0.09 * pitch) } else { reach };
        Cell {
            place,
            hollow: self.hollow(self.rect(facing, basin, -reach..=basin_end)),
            touch: self.rect(facing, along, -edge..=edge),
            count,
            label,
            track: self.point(facing, basin.center(), 0.0),
        }
    }

    /// Each store lies beside its owner's row. Their plaque spans both stores, by their last pit.
    fn store_between(&self, place: Place, facing: f32) -> Cell {
        let (half_row, lane) = (self.half_row, self.store_lane());
        let reach = half_row - self.plaque_length();
        let along = Rangef::new(reach + 0.08 * self.pitch, half_row + 0.02 * self.pitch);
        let (label, count) = name_and_score(self.rect(facing, along, -lane.max..=lane.max));
        let basin = self.rect(facing, -reach..=reach, lane);
        Cell {
            place,
            hollow: self.hollow(basin),
            touch: self.rect(facing, -half_row..=half_row, 0.0..=self.lane()),
            count,
            label,
            track: basin.center(),
        }
    }
}

/// Divides a plaque into a line for the name and, under that, one for the score.
fn name_and_score(plaque: Rect) -> (Rect, Rect) {
    plaque.split_top_bottom_at_fraction(NAME)
}
