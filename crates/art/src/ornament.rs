//! Small figures that are inlaid in a board or burnt into it.

use std::f32::consts::{PI, TAU};

use emath::{Vec2, vec2};

use crate::noise::{noise, ramp};
use crate::picture::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ornament {
    /// Eight points in mother-of-pearl, as on Ottoman woodwork.
    Star,
    /// Three rings, one within the other, as on Akan cloth and stools.
    Rings,
    /// A pair of ram's horns, as on Kyrgyz and Kazakh felt.
    Horns,
    /// Four petals in brass.
    Flower,
    /// Three gilded waves, for a boat.
    Waves,
    /// A line that loops round four dots, as drawn in rice flour on Tamil doorsteps.
    Kolam,
    /// Six petals made with a compass, as carved on German and Baltic farmhouse chests.
    Rosette,
    /// A golden sun, as on the Kazakh flag.
    Sun,
}

impl Ornament {
    /// The colour of `wood` at `point`, in a figure that reaches 1 from its centre.
    pub(crate) fn over(self, wood: Colour, point: Vec2, pixel: f32) -> Colour {
        let outside = self.distance(point);
        let within = |distance: f32| ramp(pixel, -pixel, distance);
        let burnt = wood * 0.42;
        let inlay = match self {
            Ornament::Star => Colour::hex(0xf3ead6)
                .towards(Colour::hex(0xbfd2cf), 0.5 + 0.5 * noise(point.x * 2.5, point.y * 4.0)),
            Ornament::Flower | Ornament::Sun => {
                Colour::hex(0xf7d878) * (0.92 - 0.12 * (point.x + point.y))
            }
            Ornament::Waves => return wood.towards(Colour::hex(0xe9c46f), 0.9 * within(outside)),
            Ornament::Kolam => return wood.towards(Colour::hex(0xfffaf0), within(outside)),
            Ornament::Rings => return wood.towards(Colour::hex(0xe6c590), 0.8 * within(outside)),
            Ornament::Horns | Ornament::Rosette => {
                return wood.towards(burnt, 0.55 * within(outside));
            }
        };
        // A dark joint runs round whatever is inlaid.
        wood.towards(burnt, within(outside - 0.07)).towards(inlay, within(outside))
    }

    /// Roughly how far outside the figure `point` is.
    fn distance(self, point: Vec2) -> f32 {
        let folded = point.abs();
        match self {
            Ornament::Star => {
                // One edge of one point, which the folds repeat sixteen times.
                (in_sector(point, 8.0) - vec2(0.86, 0.0)).dot(vec2(0.4, 0.92))
            }
            Ornament::Rings => {
                let from_ring = |radius: f32| (point.length() - radius).abs();
                from_ring(0.16).min(from_ring(0.48)).min(from_ring(0.8)) - 0.07
            }
            Ornament::Horns => {
                // Each horn curls inwards one and a quarter times, from the middle of the figure.
                let from_eye = vec2(folded.x - 0.48, point.y);
                let angle = (from_eye.angle() - 0.75 * PI).rem_euclid(TAU);
                let turns = [angle, angle + TAU].into_iter().filter(|&turn| turn < 1.4 * TAU);
                let from_curl = |turn: f32| (from_eye.length() - (0.5 - 0.047 * turn)).abs();
                turns.map(from_curl).fold(1.0, f32::min) - 0.06
            }
            Ornament::Flower => {
                let (along, across) = (folded.max_elem(), folded.min_elem());
                let petal = vec2(along - 0.53, across + 0.3).length() - 0.5;
                petal.min(point.length() - 0.08)
            }
            Ornament::Waves => {
                let height = point.y + 0.11 * (7.0 * point.x).cos();
                let from_wave = height.abs().min((height.abs() - 0.42).abs());
                (from_wave - 0.075).max(point.length() - 0.88)
            }
            Ornament::Kolam => {
                let from_dot = (in_sector(point, 4.0) - vec2(0.54, 0.0)).length();
                ((from_dot - 0.35).abs() - 0.055).min(from_dot - 0.11)
            }
            Ornament::Rosette => {
                let petal = (in_sector(point, 6.0) - vec2(0.4, -0.5)).length() - 0.64;
                petal.min((point.length() - 0.86).abs() - 0.05)
            }
            Ornament::Sun => {
                let ray = (in_sector(point, 12.0) - vec2(0.9, 0.0)).dot(vec2(0.3, 0.95));
                ray.max(0.55 - point.length()).min(point.length() - 0.4)
            }
        }
    }
}

/// `point` folded into the upper half of the first of so many like sectors.
fn in_sector(point: Vec2, sectors: f32) -> Vec2 {
    let half = PI / sectors;
    Vec2::angled(((point.angle() + half).rem_euclid(2.0 * half) - half).abs()) * point.length()
}
