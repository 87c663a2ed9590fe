//! The stones on the screen: where each one is in this frame, and painting them.

use std::collections::HashMap;

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Color32, Context, Mesh, Pos2, Rect, TextureHandle, Vec2, vec2};
use mancala_art::{Glass, Heap, Pieces, Rest, in_fours, in_pairs};
use mancala_rules::Place;

use super::layout::{Layout, Pile};
use super::wood::{image, is_rough, texture};
use crate::animation::{Flight, Journey, Spot};

/// Stone radii at the end of a round hollow that are too narrow for a pair.
const ROUND_END: f32 = 0.5;
/// How much larger a stone looks at the height of the hand.
const NEARNESS: f32 = 0.22;
/// The light that reaches a stone with others on top of it.
const SHADE: Color32 = Color32::from_rgb(232, 220, 204);
/// The light on a stone that lies without a partner, where stones are laid in pairs.
const ODD_ONE: Color32 = Color32::from_rgb(255, 132, 64);
/// Pixels. Larger stones are drawn from a sheet of this radius.
const SHARPEST: usize = 96;

/// The stones for one size of board.
pub struct Glassware {
    sheet: TextureHandle,
    heaps: HashMap<Place, Heap>,
    /// From the lowest to the highest.
    seen: Vec<Seen>,
}

/// A stone as it is seen in one frame.
struct Seen {
    glass: Glass,
    at: Pos2,
    /// 0 in a hollow and 1 in the hand.
    height: f32,
    layer: u8,
    lies_in: Option<Place>,
    is_odd_one: bool,
}

impl Glassware {
    pub fn new(ctx: &Context, layout: &Layout, pieces: Pieces) -> Glassware {
        let radius = layout.stone_radius * ctx.pixels_per_point() * (1.0 + NEARNESS / 2.0);
        let sharpest = if is_rough(ctx) { 2 } else { SHARPEST };
        let sheet = pieces.sheet((radius.ceil() as usize).clamp(2, sharpest));
        Glassware { sheet: texture(ctx, image(sheet)), heaps: HashMap::new(), seen: Vec::new() }
    }

    /// Works out where each stone is on the screen.
    pub fn arrange(&mut self, layout: &Layout, flight: &Flight) {
        let stones = flight.iter().enumerate();
        self.seen = stones.map(|(stone, journey)| self.see(layout, stone, journey)).collect();
        let is_paired = layout.pile != Pile::Heap;
        for cell in layout.cells.iter().filter(|it| is_paired && matches!(it.place, Place::Pit(..)))
        {
            let count = flight.count(cell.place);
            let last = Spot::Lying { place: cell.place, earlier: (count as u8).wrapping_sub(1) };
            let stone =
                flight.iter().position(|it| it.from == last && it.counts_in() == Some(cell.place));
            if let Some(stone) = stone {
                self.seen[stone].is_odd_one = count % 2 == 1;
            }
        }
        self.seen.sort_by(|a, b| a.height.total_cmp(&b.height).then(a.layer.cmp(&b.layer)));
    }

    pub fn lying(&self, layout: &Layout) -> Mesh {
        self.mesh(layout, self.seen.iter().filter(|it| it.lies_in.is_some()).collect())
    }

    pub fn flying(&self, layout: &Layout) -> Mesh {
        self.mesh(layout, self.seen.iter().filter(|it| it.lies_in.is_none()).collect())
    }

    fn mesh(&self, layout: &Layout, seen: Vec<&Seen>) -> Mesh {
        let top_layers: HashMap<_, _> =
            seen.iter().map(|stone| (stone.lies_in, stone.layer)).collect();

        let radius = layout.stone_radius;
        let mut mesh = Mesh::with_texture(self.sheet.id());
        let square = |centre, radius: f32| {
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius * Glass::CELL_REACH))
        };
        // A layer's shadows fall on the layers under it, and not on its own stones.
        for layer in seen.chunk_by(|a, b| a.layer == b.layer) {
            for stone in layer {
                let cast = stone.at + vec2(0.17, 0.29) * radius * (1.0 + 4.0 * stone.height);
                let strength = Color32::WHITE.gamma_multiply(1.0 - 0.4 * stone.height);
                let shadow = square(cast, radius * (1.0 + 0.3 * stone.height));
                mesh.add_rect_with_uv(shadow, stone.glass.cells()[1], strength);
            }
            for stone in layer {
                let buried = top_layers.get(&stone.lies_in).is_some_and(|&top| stone.layer < top);
                let light = match (stone.is_odd_one, buried) {
                    (true, _) => ODD_ONE,
                    (false, true) => SHADE,
                    (false, false) => Color32::WHITE,
                };
                let body = square(stone.at, radius * (1.0 + NEARNESS * stone.height));
                mesh.add_rect_with_uv(body, stone.glass.cells()[0], light);
            }
        }
        mesh
    }

    fn see(&mut self, layout: &Layout, stone: usize, journey: &Journey) -> Seen {
        let &Journey { from, to, done } = journey;
        let eased = |ease: EaseFunction| ease.sample_clamped(done);
        let (travelled, height) = match (from.lies_in(), to.lies_in()) {
            (Some(_), _) if from == to => (1.0, 0.0),
            (Some(_), None) => {
                (eased(EaseFunction::QuadraticOut), eased(EaseFunction::QuadraticOut))
            }
            (None, None) => (done, 1.0),
            (None, Some(_)) => (eased(EaseFunction::SineOut), 1.0 - eased(EaseFunction::CubicIn)),
            (Some(_), Some(_)) => (eased(EaseFunction::SmoothStep), 4.0 * done * (1.0 - done)),
        };
        let (start, end) = (self.rest(layout, from), self.rest(layout, to));
        let lies_in = journey.counts_in();
        let layer = if done > 0.0 { end.layer } else { start.layer };
        Seen {
            glass: Glass::nth(stone),
            at: start.at.to_pos2().lerp(end.at.to_pos2(), travelled),
            height,
            layer: lies_in.map_or(0, |_| layer),
            lies_in,
            is_odd_one: false,
        }
    }

    /// A spot on the screen.
    fn rest(&mut self, layout: &Layout, spot: Spot) -> Rest {
        let (Spot::Lying { place, .. } | Spot::Held { over: place, .. }) = spot;
        let (cell, radius) = (layout.cell(place), layout.stone_radius);
        let hollow = cell.hollow.rect;
        let Rest { at, layer } = match spot {
            Spot::Lying { earlier, .. } if layout.pile != Pile::Heap => {
                // A pile starts by its numeral, clear of arrows.
                let from_count = hollow.center() - cell.count.center();
                let length = if hollow.width() > hollow.height() { Vec2::X } else { Vec2::Y };
                // Where the numeral is square across the pit, rounding must not choose the end.
                let way = if from_count.dot(length) < -1.0 { -length } else { length };
                let reach = hollow.size().max_elem() / 2.0 / radius;
                match layout.pile {
                    Pile::Fours => in_fours(way * reach, earlier.into()),
                    _ => in_pairs(way * (reach - ROUND_END), earlier.into()),
                }
            }
            Spot::Lying { earlier, .. } => {
                let heap = self.heaps.entry(place).or_insert_with(|| {
                    let seed = layout.cells.iter().position(|cell| cell.place == place);
                    Heap::new(hollow.size() / 2.0 / radius, seed.unwrap_or(0) as i32)
                });
                heap.rest(earlier.into())
            }
            // A sunflower's spiral packs any number of stones into a round handful.
            Spot::Held { nth, .. } => {
                const GOLDEN_ANGLE: f32 = 2.399_963;
                let reach = (1.05 * (f32::from(nth) + 0.4).sqrt()).min(3.4);
                let in_hand = Vec2::angled(GOLDEN_ANGLE * f32::from(nth)) * reach;
                Rest { at: in_hand - vec2(0.5, 1.0), layer: 0 }
            }
        };
        Rest { at: hollow.center().to_vec2() + at * radius, layer }
    }
}
