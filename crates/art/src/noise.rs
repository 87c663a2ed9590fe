//! Repeatable randomness, and the arithmetic that every pixel needs.

use emath::Vec2;

/// A number in `0..1` that depends only on `x` and `y`.
pub fn hash(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The whole and fractional parts of `x`. `f32::floor` is a slow library call on baseline x86.
pub fn split(x: f32) -> (i32, f32) {
    let whole = x as i32 - i32::from(x < 0.0);
    (whole, x - whole as f32)
}

/// Smooth noise in `-1..1` with features one unit apart.
pub fn noise(x: f32, y: f32) -> f32 {
    let ((column, right), (row, down)) = (split(x), split(y));
    let (right, down) = (ramp(0.0, 1.0, right), ramp(0.0, 1.0, down));
    let along = |row| mix(hash(column, row), hash(column + 1, row), right);
    mix(along(row), along(row + 1), down) * 2.0 - 1.0
}

/// 0 up to `from`, 1 past `to`, and an S-curve between. `from` may be the larger.
pub fn ramp(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// `Vec2::length` is a slow library call, which guards against an overflow that cannot happen here.
pub fn length(way: Vec2) -> f32 {
    way.length_sq().sqrt()
}

pub fn mix(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}
