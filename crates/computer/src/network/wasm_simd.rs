//! The network's sum in WebAssembly's vectors, of which the compiler alone would fill only half.
//! The browser test holds it to the plain sum.

use std::arch::wasm32::{
    i16x8, i16x8_add, i16x8_max, i16x8_splat, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane,
    i32x4_splat, v128,
};

const LANES: usize = 8;
/// As many sums as stay in the registers of any processor.
const SUMS: usize = 8;

#[inline(always)]
pub(super) fn output<const PITS: usize, const HIDDEN: usize>(
    rows: [&[i16; HIDDEN]; PITS],
    weights: &[i16; HIDDEN],
) -> i32 {
    let mut total = i32x4_splat(0);
    for first in (0..HIDDEN / LANES).step_by(SUMS) {
        let mut sums = [i16x8_splat(0); SUMS];
        for row in rows {
            for (nth, sum) in sums.iter_mut().enumerate() {
                *sum = i16x8_add(*sum, vector(row, first + nth));
            }
        }
        for (nth, sum) in sums.into_iter().enumerate() {
            let positive = i16x8_max(sum, i16x8_splat(0));
            total = i32x4_add(total, i32x4_dot_i16x8(positive, vector(weights, first + nth)));
        }
    }
    (i32x4_extract_lane::<0>(total).wrapping_add(i32x4_extract_lane::<1>(total)))
        .wrapping_add(i32x4_extract_lane::<2>(total).wrapping_add(i32x4_extract_lane::<3>(total)))
}

#[inline(always)]
fn vector<const HIDDEN: usize>(row: &[i16; HIDDEN], index: usize) -> v128 {
    let [a, b, c, d, e, f, g, h] = row.as_chunks::<LANES>().0[index];
    i16x8(a, b, c, d, e, f, g, h)
}
