//! Where everything on the board is. Drawing, hit-testing and accessibility all use this.

use bevy_egui::egui::{Pos2, Rect};
use mancala_art::{Carving, Decor, Hull, Rounded};
use mancala_rules::{Place, Position, Side};

use super::cell::Cell;
use super::plan::Plan;
use super::style::Dress;
use crate::outfit::style_of;

/// How stones lie in a hollow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Heap,
    Pairs,
    /// Two pairs abreast.
    Fours,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub outline: Rounded,
    pub pitch: f32,
    pub stone_radius: f32,
    pub pile: Pile,
    pub cells: Vec<Cell>,
    /// The strip that holds each side's counts.
    pub bands: [Rect; 2],
    medallions: Vec<Rect>,
    hull: Option<Hull>,
}

impl Layout {
    /// The largest board that fits `area`, upright if that is taller than wide.
    pub fn new(area: Rect, position: &Position, near: Side) -> Layout {
        Layout::of(&Plan::new(area, position, true), position, near)
    }

    /// The same with no room for lettering.
    pub fn bare(area: Rect, position: &Position, near: Side) -> Layout {
        Layout::of(&Plan::new(area, position, false), position, near)
    }

    fn of(plan: &Plan, position: &Position, near: Side) -> Layout {
        let board = position.board();
        let cells: Vec<Cell> = board.places().map(|place| plan.cell(place, near)).collect();
        let pit = cells[0].hollow.rect;
        let pile = match (position.rules().laid_in_pairs(), plan.stores_between) {
            (false, _) => Pile::Heap,
            (true, false) => Pile::Pairs,
            (true, true) => Pile::Fours,
        };
        let (length, width) = (pit.size().max_elem(), pit.size().min_elem());
        let stone_radius = match pile {
            Pile::Heap => (0.138 * pit.area().sqrt()).min(0.172 * width),
            // Five pairs lie along a pit, clear of its round ends.
            Pile::Pairs => (length / 11.9).min(width / 5.8),
            // Seven rows of four fill the floor of a pit, and four fit across every hollow.
            Pile::Fours => {
                let widths = cells.iter().map(|cell| cell.hollow.rect.size().min_elem() / 8.4);
                widths.fold(length / 14.9, f32::min)
            }
        };
        Layout {
            outline: plan.outline(style_of(position.rules()).corner),
            pitch: plan.pitch,
            stone_radius,
            pile,
            cells,
            bands: Side::BOTH.map(|side| plan.band(side == near)),
            medallions: plan.medallions(),
            hull: plan.hull(),
        }
    }

    /// The weight of a thin line.
    pub fn line(&self) -> f32 {
        (0.016 * self.pitch).max(1.5)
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
    pub fn carving(&self, dress: Dress) -> (Carving, Decor) {
        let centre = self.outline.rect.center().to_vec2();
        // Rounding hides the last-digit differences that moving makes.
        let steady = |point: Pos2| ((point - centre) * 16.0).round() / 16.0;
        let moved = |rect: &Rect| Rect::from_min_max(steady(rect.min), steady(rect.max));
        let centred = |shape: &Rounded| Rounded {
            rect: moved(&shape.rect),
            radius: (shape.radius * 16.0).floor() / 16.0 - 0.125,
        };
        let carving = Carving {
            outline: centred(&self.outline),
            hollows: self.cells.iter().map(|cell| centred(&cell.hollow)).collect(),
            pitch: (self.pitch * 16.0).round() / 16.0,
            finish: dress.finish,
        };
        let decor = Decor::new(dress.style, self.medallions.iter().map(moved).collect());
        let hull = |hull: Hull| Hull::new(moved(&hull.rect), (hull.taper * 16.0).round() / 16.0);
        (carving, decor.hull(self.hull.map(hull)))
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Vec2, vec2};
    use mancala_rules::{Pit, Rules};
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    fn layout(rules: Rules, width: f32, height: f32, near: Side) -> Layout {
        let area = Rect::from_min_size(Pos2::new(7.0, 60.0), vec2(width, height));
        Layout::new(area, &Position::start(rules), near)
    }

    #[test]
    fn the_near_row_runs_towards_its_store() {
        for (rules, near) in Rules::games().flat_map(|rules| Side::BOTH.map(|near| (rules, near))) {
            let first = Place::Pit(near, Pit::from_number(1).unwrap());
            let from_centre = |layout: &Layout, place| {
                let offset = layout.cell(place).count.center() - layout.outline.rect.center();
                (offset.x.signum(), offset.y.signum())
            };
            let (lying, upright) =
                (layout(rules, 900.0, 400.0, near), layout(rules, 340.0, 500.0, near));
            let way = if rules.clockwise() { -1.0 } else { 1.0 };
            assert_eq!(from_centre(&lying, first), (-way, 1.0));
            assert_eq!(from_centre(&lying, Place::Store(near)), (way, 1.0));
            assert_eq!(from_centre(&upright, first), (1.0, way));
            assert_eq!(from_centre(&upright, Place::Store(near)).1, -way);
        }
    }

    proptest! {
        #![proptest_config(mancala_test_support::seeded(64))]

        #[test]
        fn everything_fits_and_nothing_overlaps(
            rules in select(Rules::games().collect::<Vec<_>>()),
            width in 150f32..3840.0,
            height in 150f32..2160.0,
        ) {
            let layout = layout(rules, width, height, Side::South);
            let board = layout.outline.rect;
            let spare = vec2(width, height) - board.size();
            prop_assert!(spare.min_elem().abs() < 0.01, "fills one direction: {spare:?}");
            for cell in &layout.cells {
                prop_assert_eq!(layout.place_at(cell.hollow.rect.center()), Some(cell.place));
                prop_assert!(cell.touch.contains_rect(cell.hollow.rect));
                prop_assert!(board.contains_rect(cell.count));
                if let Some(hull) = layout.hull {
                    let Rounded { rect, radius } = cell.hollow;
                    let core = (rect.center() - board.center()).abs() + rect.size() / 2.0;
                    for rim in (0..=8).map(|it| Vec2::angled(0.196 * it as f32) * radius) {
                        let rim = core - Vec2::splat(radius) + rim;
                        let rim = if board.height() > board.width() { rim.yx() } else { rim };
                        prop_assert!(rim.y < hull.half_breadth(rim.x), "{:?} leaks", cell.place);
                    }
                }
                for other in &layout.cells {
                    let hollow = other.hollow.rect.shrink(0.01);
                    prop_assert!(!hollow.intersects(cell.count));
                    prop_assert_eq!(hollow.intersects(cell.touch), other.place == cell.place);
                }
            }
        }
    }
}
