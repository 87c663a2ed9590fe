//! The outline of a board that is carved as a boat.

use emath::{Pos2, Rect, Vec2, vec2};

/// A plank that tapers to a point at both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hull {
    /// From tip to tip, the long way.
    pub rect: Rect,
    /// The length over which each end tapers.
    pub taper: f32,
}

impl Hull {
    pub fn new(rect: Rect, taper: f32) -> Hull {
        Hull { rect, taper }
    }

    /// From the keel to the side, at a distance `along` from the middle of the boat.
    pub fn half_breadth(&self, along: f32) -> f32 {
        let half = self.rect.size() / 2.0;
        let tapered = (1.0 - (half.max_elem() - along) / self.taper).clamp(0.0, 1.0);
        // The sides curve in, and then out again a little to meet in a stem.
        let full = 1.0 - tapered * tapered * tapered.sqrt();
        half.min_elem() * full * full.sqrt().sqrt()
    }

    /// Roughly how far outside the outline `point` is (negative inside), and which way is out.
    pub(crate) fn distance(&self, point: Pos2) -> (f32, Vec2) {
        let lying = |it: Vec2| if self.rect.width() >= self.rect.height() { it } else { it.yx() };
        let offset = lying(point - self.rect.center());
        let (along, across) = offset.abs().into();
        let step = 0.01 * self.taper;
        let (here, behind) = (self.half_breadth(along), self.half_breadth(along - step));
        let out = vec2(behind - here, step).normalized();
        let beyond_tip = vec2(along - self.rect.size().max_elem() / 2.0, across);
        let (outside, out) = if beyond_tip.x > 0.0 {
            (beyond_tip.length(), beyond_tip.normalized())
        } else {
            ((across - here) * out.y, out)
        };
        (outside, lying(out * vec2(offset.x.signum(), offset.y.signum())))
    }
}

#[cfg(test)]
mod tests {
    use emath::pos2;

    use super::*;

    #[test]
    fn a_hull_keeps_its_tips_and_loses_its_corners_either_way_up() {
        for turn in [|it: Pos2| it, |it: Pos2| pos2(it.y, it.x)] {
            let corner = turn(pos2(50.0, 10.0));
            let hull = Hull::new(Rect::from_center_size(Pos2::ZERO, 2.0 * corner.to_vec2()), 20.0);
            let is_inside = |x, y| hull.distance(turn(pos2(x, y))).0 < 0.0;
            assert!(is_inside(49.0, 0.0) && is_inside(-49.0, 0.0) && is_inside(29.0, -9.9));
            assert!(!is_inside(51.0, 0.0) && !is_inside(45.0, 8.0) && !is_inside(0.0, 10.1));
        }
    }
}
