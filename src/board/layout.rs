//! Where everything on the board is. Drawing, hit-testing and accessibility all use this.

use bevy_egui::egui::{Pos2, Rangef, Rect, Vec2, vec2};
use mancala_art::{Carving, Finish, Rounded};
use mancala_engine::{Board, Place, Side};

/// Lengths in pitches, the distance from one pit to the next.
const STORE_LENGTH: f32 = 1.04;
const END_MARGIN: f32 = 0.15;
const GAP: f32 = 0.115;
const NARROWEST: f32 = 2.7;
const WIDEST_LYING: f32 = 3.5;
const WIDEST_UPRIGHT: f32 = 6.4;

/// A pit or a store with what is written beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub place: Place,
    pub hollow: Rounded,
    /// The hollow and its numeral: more than a finger needs.
    pub touch: Rect,
    pub count: Rect,
    /// The owner's name beside a store, or the number of a pit.
    pub label: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub outline: Rounded,
    pub pitch: f32,
    pub stone_radius: f32,
    pub cells: Vec<Cell>,
}

/// A board's size, and the map from its own axes to the screen. `along` runs towards a player's
/// store and `across` towards that player, both from the centre, so one plan serves both sides.
struct Plan {
    centre: Pos2,
    upright: bool,
    pitch: f32,
    half_row: f32,
    half_breadth: f32,
}

impl Layout {
    /// The largest board that fits `area`, upright if that is taller than wide.
    pub fn new(area: Rect, board: &Board, near: Side) -> Layout {
        let plan = Plan::new(area, board.width());
        let cells: Vec<Cell> = board.places().map(|place| plan.cell(place, near)).collect();
        let pit = cells[0].hollow.rect;
        let half_length = plan.half_row + (STORE_LENGTH + END_MARGIN) * plan.pitch;
        let half_breadth = plan.half_breadth;
        Layout {
            outline: Rounded {
                rect: plan.rect(
                    1.0,
                    -half_length..=half_length,
                    -half_breadth..=half_breadth,
                ),
                radius: 0.5 * plan.pitch,
            },
            pitch: plan.pitch,
            stone_radius: (0.138 * pit.area().sqrt()).min(0.172 * pit.size().min_elem()),
            cells,
        }
    }

    /// The place must be on the board that this was laid out for.
    pub fn cell(&self, place: Place) -> &Cell {
        let cell = self.cells.iter().find(|cell| cell.place == place);
        cell.unwrap_or(&self.cells[0])
    }

    pub fn place_at(&self, point: Pos2) -> Option<Place> {
        let cell = self.cells.iter().find(|cell| cell.touch.contains(point));
        cell.map(|cell| cell.place)
    }

    /// The shape to paint, centred on the origin so that a board that only moves stays the same.
    pub fn carving(&self, finish: Finish) -> Carving {
        let centre = self.outline.rect.center().to_vec2();
        // Rounding hides the last-digit differences that moving makes.
        let steady = |point: Pos2| ((point - centre) * 16.0).round() / 16.0;
        let centred = |shape: &Rounded| Rounded {
            rect: Rect::from_min_max(steady(shape.rect.min), steady(shape.rect.max)),
            radius: (shape.radius * 16.0).floor() / 16.0 - 0.125,
        };
        Carving {
            outline: centred(&self.outline),
            hollows: self
                .cells
                .iter()
                .map(|cell| centred(&cell.hollow))
                .collect(),
            pitch: (self.pitch * 16.0).round() / 16.0,
            finish,
        }
    }
}

impl Plan {
    fn new(area: Rect, pits: usize) -> Plan {
        let size = area.size().max(Vec2::splat(32.0));
        let upright = size.y > size.x;
        let (length, breadth) = (size.max_elem(), size.min_elem());
        let pitches = pits as f32 + 2.0 * (STORE_LENGTH + END_MARGIN);
        let pitch = (length / pitches).min(breadth / NARROWEST);
        let widest = if upright {
            WIDEST_UPRIGHT
        } else {
            WIDEST_LYING
        };
        Plan {
            centre: area.center(),
            upright,
            pitch,
            half_row: pits as f32 * pitch / 2.0,
            half_breadth: breadth.min(widest * pitch) / 2.0,
        }
    }

    /// `facing` is 1 for the near player and -1 for the far one.
    fn rect(&self, facing: f32, along: impl Into<Rangef>, across: impl Into<Rangef>) -> Rect {
        let (along, across): (Rangef, Rangef) = (along.into(), across.into());
        let corner = |along: f32, across: f32| {
            let offset = if self.upright {
                vec2(across, -along)
            } else {
                vec2(along, across)
            };
            self.centre + offset * facing
        };
        Rect::from_two_pos(corner(along.min, across.min), corner(along.max, across.max))
    }

    fn cell(&self, place: Place, near: Side) -> Cell {
        let facing = if place.owner() == near { 1.0 } else { -1.0 };
        match place {
            Place::Pit(_, pit) => self.pit(place, facing, pit.index()),
            Place::Store(_) => self.store(place, facing),
        }
    }

    fn pit(&self, place: Place, facing: f32, index: usize) -> Cell {
        let (pitch, edge) = (self.pitch, self.half_breadth);
        let start = index as f32 * pitch - self.half_row;
        let along = Rangef::new(start, start + pitch);
        let inner = 0.055 * edge;
        let outer = edge * if self.upright { 0.67 } else { 0.69 };
        let hollow = self.rect(facing, along.shrink(GAP * pitch / 2.0), inner..=outer);
        let badge = self.rect(facing, along, inner..=inner).center();
        Cell {
            place,
            hollow: Rounded::capsule(hollow),
            touch: self.rect(facing, along, 0.0..=edge),
            count: self.rect(facing, along, outer..=edge - 0.05 * pitch),
            label: Rect::from_center_size(badge, Vec2::splat((0.2 * pitch).max(20.0))),
        }
    }

    fn store(&self, place: Place, facing: f32) -> Cell {
        let (pitch, edge) = (self.pitch, self.half_breadth);
        let along = Rangef::new(self.half_row, self.half_row + STORE_LENGTH * pitch);
        let basin = Rangef::new(along.min + GAP * pitch * 0.75, along.max - 0.02 * pitch);
        // The name and the score stand at the owner's end, the name away from the round corner.
        let (basin_end, label, count) = if self.upright {
            let plate = Rangef::new(0.4 * edge, edge - 0.14 * pitch);
            let divide = along.min + 0.43 * pitch;
            let label = self.rect(facing, along.min + 0.03 * pitch..=divide, plate);
            let count = self.rect(facing, divide..=along.max + 0.06 * pitch, plate);
            (0.36 * edge, label, count)
        } else {
            let plate = Rangef::new(along.min + 0.03 * pitch, along.max + 0.06 * pitch);
            let (top, divide) = (edge - 0.86 * pitch, edge - 0.6 * pitch);
            let label = self.rect(facing, plate, top..=divide);
            let count = self.rect(facing, plate, divide..=edge - 0.05 * pitch);
            (top - 0.07 * pitch, label, count)
        };
        let basin_start = -edge + (0.24 * pitch).max(0.14 * edge);
        Cell {
            place,
            hollow: Rounded::capsule(self.rect(facing, basin, basin_start..=basin_end)),
            touch: self.rect(facing, along, -edge..=edge),
            count,
            label,
        }
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Pit, Position, Rules};
    use proptest::prelude::*;

    use super::*;

    fn layout(width: f32, height: f32, near: Side) -> Layout {
        let area = Rect::from_min_size(Pos2::new(7.0, 60.0), vec2(width, height));
        Layout::new(area, Position::start(Rules::default()).board(), near)
    }

    #[test]
    fn the_near_row_runs_towards_its_store() {
        for near in Side::BOTH {
            let first = Place::Pit(near, Pit::from_number(1).unwrap());
            let from_centre = |layout: &Layout, place| {
                let offset = layout.cell(place).count.center() - layout.outline.rect.center();
                (offset.x.signum(), offset.y.signum())
            };
            let (lying, upright) = (layout(900.0, 400.0, near), layout(340.0, 500.0, near));
            assert_eq!(from_centre(&lying, first), (-1.0, 1.0));
            assert_eq!(from_centre(&lying, Place::Store(near)), (1.0, 1.0));
            assert_eq!(from_centre(&upright, first), (1.0, 1.0));
            assert_eq!(from_centre(&upright, Place::Store(near)), (1.0, -1.0));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn everything_fits_and_nothing_overlaps(width in 150f32..3840.0, height in 150f32..2160.0) {
            let layout = layout(width, height, Side::South);
            let board = layout.outline.rect;
            let spare = vec2(width, height) - board.size();
            prop_assert!(spare.min_elem().abs() < 0.01, "fills one direction: {spare:?}");
            for cell in &layout.cells {
                prop_assert_eq!(layout.place_at(cell.hollow.rect.center()), Some(cell.place));
                prop_assert!(cell.touch.contains_rect(cell.hollow.rect));
                prop_assert!(board.contains_rect(cell.count));
                for other in &layout.cells {
                    let hollow = other.hollow.rect.shrink(0.01);
                    prop_assert!(!hollow.intersects(cell.count));
                    prop_assert_eq!(hollow.intersects(cell.touch), other.place == cell.place);
                }
            }
        }
    }
}
