//! The board's wood and glass as textures, painted once for each size and then only placed.

use std::collections::HashMap;

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    Color32, ColorImage, Context, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};
use mancala_art::{Carving, Glass, Heap, Picture};
use mancala_engine::Place;

use super::layout::Layout;
use super::retelling::Journey;
use super::stones::Spot;
use crate::job::Job;

/// Pixels. A tile is one slice of background work, and fits any graphics card.
const TILE: usize = 320;
const SKETCH: f32 = 260.0;
/// How much larger a stone looks at the height of the hand.
const NEARNESS: f32 = 0.22;
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

pub struct Surfaces {
    carving: Carving,
    pixels_per_point: f32,
    /// Areas of the carving with their pictures: one rough sketch until the tiles are ready.
    wood: Vec<(Rect, TextureHandle)>,
    tiles: Option<Job<Vec<(Rect, ColorImage)>>>,
    glass: TextureHandle,
    heaps: HashMap<Place, Heap>,
}

/// A stone as it is seen in one frame.
struct Seen {
    glass: Glass,
    at: Pos2,
    /// 0 in a hollow and 1 in the hand.
    height: f32,
    /// Stones that fell later lie on top.
    order: u8,
}

impl Surfaces {
    pub fn new(ctx: &Context, layout: &Layout, carving: Carving) -> Surfaces {
        let pixels_per_point = ctx.pixels_per_point();
        let bounds = carving.bounds();
        let sketch_size = (bounds.size() * SKETCH / bounds.size().max_elem()).ceil();
        let sketch = carving.paint(bounds, [sketch_size.x as usize, sketch_size.y as usize]);
        let radius = layout.stone_radius * pixels_per_point * (1.0 + NEARNESS / 2.0);
        Surfaces {
            wood: vec![(bounds, texture(ctx, image(sketch)))],
            tiles: Some(paint_tiles(carving.clone(), pixels_per_point)),
            glass: texture(
                ctx,
                image(Glass::sheet((radius.ceil() as usize).clamp(2, 96))),
            ),
            heaps: HashMap::new(),
            carving,
            pixels_per_point,
        }
    }

    pub fn are_for(&self, ctx: &Context, carving: &Carving) -> bool {
        self.carving == *carving && self.pixels_per_point == ctx.pixels_per_point()
    }

    pub fn paint_wood(&mut self, ui: &Ui, layout: &Layout) {
        if let Some(tiles) = self.tiles.as_mut().and_then(Job::take) {
            let load = |(area, image)| (area, texture(ui.ctx(), image));
            self.wood = tiles.into_iter().map(load).collect();
            self.tiles = None;
        }
        // On whole pixels the tiles stay sharp and meet without a seam.
        let centre = layout
            .outline
            .rect
            .center()
            .round_to_pixels(self.pixels_per_point);
        for (area, texture) in &self.wood {
            let area = area.translate(centre.to_vec2());
            ui.painter()
                .image(texture.id(), area, WHOLE, Color32::WHITE);
        }
    }

    pub fn paint_stones(&mut self, ui: &Ui, layout: &Layout, journeys: &[Journey], pass: Pass) {
        let seen = journeys.iter().enumerate().filter_map(|(stone, journey)| {
            let lying = journey.counts_in().is_some();
            (lying == (pass == Pass::Lying)).then(|| self.see(layout, stone, journey))
        });
        let mut seen: Vec<Seen> = seen.collect();
        seen.sort_by(|a, b| a.height.total_cmp(&b.height).then(a.order.cmp(&b.order)));

        let radius = layout.stone_radius;
        let mut mesh = Mesh::with_texture(self.glass.id());
        let square = |centre, radius: f32| {
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius * Glass::CELL_REACH))
        };
        // A few stones at a time share their shadows, so that none darkens its neighbour's face
        // while the upper layers of a heap still shade the lower ones.
        for layer in seen.chunk_by(|a, b| pass == Pass::Flying || a.order / 9 == b.order / 9) {
            for stone in layer {
                let cast = stone.at + vec2(0.17, 0.29) * radius * (1.0 + 4.0 * stone.height);
                let strength = Color32::WHITE.gamma_multiply(1.0 - 0.4 * stone.height);
                let shadow = square(cast, radius * (1.0 + 0.3 * stone.height));
                mesh.add_rect_with_uv(shadow, stone.glass.cells()[1], strength);
            }
            for stone in layer {
                let body = square(stone.at, radius * (1.0 + NEARNESS * stone.height));
                mesh.add_rect_with_uv(body, stone.glass.cells()[0], Color32::WHITE);
            }
        }
        ui.painter().add(mesh);
    }

    fn see(&mut self, layout: &Layout, stone: usize, journey: &Journey) -> Seen {
        let &Journey { from, to, done } = journey;
        let eased = |ease: EaseFunction| ease.sample_clamped(done);
        let (travelled, height) = match (from.lies_in(), to.lies_in()) {
            _ if from == to && from.lies_in().is_some() => (1.0, 0.0),
            (Some(_), None) => (
                eased(EaseFunction::QuadraticOut),
                eased(EaseFunction::QuadraticOut),
            ),
            (None, None) => (done, 1.0),
            (None, Some(_)) => (
                eased(EaseFunction::SineOut),
                1.0 - eased(EaseFunction::CubicIn),
            ),
            (Some(_), Some(_)) => (eased(EaseFunction::SmoothStep), 4.0 * done * (1.0 - done)),
        };
        let (Spot::Lying { earlier: order, .. } | Spot::Held { nth: order, .. }) =
            if done > 0.0 { to } else { from };
        Seen {
            glass: Glass::nth(stone),
            at: self
                .point(layout, from)
                .lerp(self.point(layout, to), travelled),
            height,
            order,
        }
    }

    fn point(&mut self, layout: &Layout, spot: Spot) -> Pos2 {
        let radius = layout.stone_radius;
        match spot {
            Spot::Lying { place, earlier } => {
                let hollow = layout.cell(place).hollow.rect;
                let heap = self.heaps.entry(place).or_insert_with(|| {
                    let seed = layout.cells.iter().position(|cell| cell.place == place);
                    Heap::new(hollow.size() / 2.0 / radius, seed.unwrap_or(0) as i32)
                });
                hollow.center() + heap.spot(earlier.into()) * radius
            }
            // A sunflower's spiral packs any number of stones into a round handful.
            Spot::Held { over, nth } => {
                const GOLDEN_ANGLE: f32 = 2.399_963;
                let reach = (1.05 * (f32::from(nth) + 0.4).sqrt()).min(3.4);
                let in_hand = Vec2::angled(GOLDEN_ANGLE * f32::from(nth)) * reach;
                layout.cell(over).hollow.rect.center() + (in_hand - vec2(0.5, 1.0)) * radius
            }
        }
    }
}

/// Stones are painted in two passes, since numerals come between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Lying,
    Flying,
}

fn paint_tiles(carving: Carving, pixels_per_point: f32) -> Job<Vec<(Rect, ColorImage)>> {
    let bounds = carving.bounds().round_to_pixels(pixels_per_point);
    let pixels = (bounds.size() * pixels_per_point).round();
    let (width, height) = (pixels.x as usize, pixels.y as usize);
    let row = move |top| (0..width).step_by(TILE).map(move |left| (left, top));
    let mut corners = (0..height).step_by(TILE).flat_map(row);
    let mut tiles = Vec::new();
    Job::spawn(move || {
        let Some((left, top)) = corners.next() else {
            return Some(std::mem::take(&mut tiles));
        };
        let size = [TILE.min(width - left), TILE.min(height - top)];
        let points = |x: usize, y: usize| vec2(x as f32, y as f32) / pixels_per_point;
        let area = Rect::from_min_size(bounds.min + points(left, top), points(size[0], size[1]));
        tiles.push((area, image(carving.paint(area, size))));
        None
    })
}

fn image(picture: Picture) -> ColorImage {
    ColorImage::from_rgba_premultiplied(picture.size, &picture.rgba)
}

fn texture(ctx: &Context, image: ColorImage) -> TextureHandle {
    ctx.load_texture("board", image, TextureOptions::LINEAR)
}
