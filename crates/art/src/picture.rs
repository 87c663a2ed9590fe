//! Colours and grids of them.

use std::ops::{Add, Mul};

use emath::{Pos2, pos2};

use crate::noise::mix;

/// The direction of the lamp: x to the right, y down, z towards the viewer.
pub const LAMP: [f32; 3] = [-0.36, -0.56, 0.746];

/// An sRGB colour with channels from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour(pub [f32; 3]);

impl Colour {
    pub const BLACK: Colour = Colour([0.0; 3]);
    pub const WHITE: Colour = Colour([1.0; 3]);

    pub const fn hex(rgb: u32) -> Colour {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Colour([red as f32 / 255., green as f32 / 255., blue as f32 / 255.])
    }

    pub fn towards(self, other: Colour, amount: f32) -> Colour {
        Colour([0, 1, 2].map(|channel| mix(self.0[channel], other.0[channel], amount)))
    }

    pub fn with_alpha(self, alpha: f32) -> Paint {
        Paint(self * alpha, alpha)
    }
}

impl Mul<f32> for Colour {
    type Output = Colour;

    fn mul(self, brightness: f32) -> Colour {
        Colour(self.0.map(|channel| channel * brightness))
    }
}

impl Add for Colour {
    type Output = Colour;

    fn add(self, other: Colour) -> Colour {
        Colour([0, 1, 2].map(|channel| self.0[channel] + other.0[channel]))
    }
}

/// A colour already multiplied by its opacity, and that opacity.
#[derive(Clone, Copy)]
pub(crate) struct Paint(Colour, f32);

impl Paint {
    pub fn over(self, below: Paint) -> Paint {
        let through = 1.0 - self.1;
        Paint(self.0 + below.0 * through, self.1 + below.1 * through)
    }

    fn bytes(self) -> [u8; 4] {
        let Paint(Colour([red, green, blue]), alpha) = self;
        [red, green, blue, alpha].map(|channel| (channel.min(alpha) * 255.0 + 0.5) as u8)
    }
}

/// An image, row by row, as sRGB bytes with premultiplied alpha.
pub struct Picture {
    pub size: [usize; 2],
    pub rgba: Vec<u8>,
}

impl Picture {
    /// Asks `paint` for the colour at the centre of each pixel.
    pub(crate) fn from_fn(size: [usize; 2], paint: impl Fn(Pos2) -> Paint) -> Picture {
        let mut rgba = Vec::with_capacity(size[0] * size[1] * 4);
        for y in 0..size[1] {
            for x in 0..size[0] {
                rgba.extend(paint(pos2(x as f32 + 0.5, y as f32 + 0.5)).bytes());
            }
        }
        Picture { size, rgba }
    }
}
