//! Where stones come to rest in a bowl.

use std::f32::consts::TAU;

use emath::{Vec2, vec2};

use crate::noise::hash;

/// Radii between the centres of neighbours. They overlap a little as seen from above, since a
/// bowl's floor is not flat, and more when they ride up its wall.
const TOUCHING: f32 = 1.94;
const CROWDED: f32 = 1.6;
const TRIES: usize = 24;

/// Where a stone lies: in stone radii from its hollow's centre, and on how many layers of others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rest {
    pub at: Vec2,
    pub layer: u8,
}

/// The resting places in one hollow, in the order that they fill. Adding a stone moves no other.
#[derive(Clone, Debug)]
pub struct Heap {
    half_size: Vec2,
    seed: i32,
    draws: i32,
    spots: Vec<Rest>,
    /// The first spot of the top layer, and how many layers lie under it.
    layer_start: usize,
    layers: u8,
}

impl Heap {
    /// An empty, round-ended hollow that reaches `half_size` stone radii from its centre.
    pub fn new(half_size: Vec2, seed: i32) -> Heap {
        Heap { half_size, seed, draws: 0, spots: Vec::new(), layer_start: 0, layers: 0 }
    }

    /// Where the stone that falls after `earlier` others lies.
    pub fn rest(&mut self, earlier: usize) -> Rest {
        while self.spots.len() <= earlier {
            let free = self.beside_another(TOUCHING).or_else(|| self.beside_another(CROWDED));
            let at = free.unwrap_or_else(|| self.start_layer());
            self.spots.push(Rest { at, layer: self.layers });
        }
        self.spots[earlier]
    }

    fn random(&mut self) -> f32 {
        self.draws += 1;
        hash(self.seed, self.draws)
    }

    /// The lowest of a few free places that touch a stone of the top layer.
    fn beside_another(&mut self, spacing: f32) -> Option<Vec2> {
        // A long hollow slopes more gently along its length.
        let [x, y]: [f32; 2] = (Vec2::splat(self.half_size.min_elem()) / self.half_size).into();
        let slope = vec2(x.sqrt(), y.sqrt());
        let mut lowest: Option<(f32, Vec2)> = None;
        for neighbour in self.layer_start..self.spots.len() {
            for _ in 0..TRIES {
                let gap = spacing + 0.22 * self.random();
                let spot = self.spots[neighbour].at + Vec2::angled(TAU * self.random()) * gap;
                let height = (spot * slope).length() + 0.3 * self.random();
                if lowest.is_none_or(|(best, _)| height < best) && self.is_free(spot, spacing) {
                    lowest = Some((height, spot));
                }
            }
        }
        lowest.map(|(_, spot)| spot)
    }

    fn start_layer(&mut self) -> Vec2 {
        self.layers += u8::from(!self.spots.is_empty());
        self.layer_start = self.spots.len();
        let room = (self.half_size.min_elem() - 1.2).clamp(0.0, 0.95);
        Vec2::angled(TAU * self.random()) * room * (0.6 + 0.4 * self.random())
    }

    fn is_free(&self, spot: Vec2, spacing: f32) -> bool {
        let end_radius = self.half_size.min_elem();
        let straight = self.half_size - Vec2::splat(end_radius);
        let from_spine = (spot.abs() - straight).max(vec2(0.0, 0.0)).length();
        // Each layer is narrower than the one under it, so that a pile looks like a mound.
        let margin = 1.12 + 0.25 * f32::from(self.layers.min(3));
        let mut layer = self.spots[self.layer_start..].iter();
        from_spine + margin <= end_radius
            && layer.all(|other| (other.at - spot).length_sq() >= spacing * spacing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stones_stay_put_and_inside_the_hollow() {
        for seed in 0..20 {
            let half_size = vec2(3.2, 4.5);
            let mut heap = Heap::new(half_size, seed);
            let as_they_fell: Vec<_> = (0..200).map(|earlier| heap.rest(earlier).at).collect();
            for (earlier, &spot) in as_they_fell.iter().enumerate() {
                assert_eq!(heap.rest(earlier).at, spot);
                assert!((half_size - spot.abs()).min_elem() >= 1.0, "{spot:?}");
            }
        }
    }

    #[test]
    fn a_handful_lies_side_by_side_where_it_can_be_counted() {
        for seed in 0..50 {
            let mut heap = Heap::new(vec2(3.2, 4.5), seed);
            assert_eq!(heap.rest(5).layer, 0, "seed {seed}");
        }
    }
}
