//! The network in floating point, learning by stochastic gradient descent.

use mancala_computer::inputs::{MOST_INPUTS, inputs};
use mancala_computer::network::{COUNTS, HIDDEN, Network, PHASES, UNIT, count_index, phase};
use mancala_rules::{Position, Side};
use rand::{Rng, RngExt};

/// The output weights see larger inputs than the pits' weights, so they must move more slowly.
const OUTPUT_RATE: f32 = 0.05;
/// An error past this many stones teaches no more, so that freak positions do not dominate.
const LARGEST_ERROR: f32 = 4.0;

/// A position, and the stones that its mover has still to gain on the opponent.
pub(crate) struct Example {
    inputs: [u8; MOST_INPUTS],
    pub in_play: u8,
    lead: f32,
    gain: f32,
}

impl Example {
    pub fn new(position: &Position, mover: Side, margin: f32) -> Example {
        let (in_play, lead) = (position.board().in_pits(), f32::from(position.lead(mover)));
        Example { inputs: inputs(position), in_play, lead, gain: margin - lead }
    }
}

pub(crate) struct Learner {
    /// Laid out as [`Network::from_rows`] takes them.
    rows: Vec<[f32; HIDDEN]>,
    pits: usize,
}

impl Learner {
    /// Each pit's weights start in proportion to its count, a fair guess for counts seldom seen.
    pub fn new(pits: usize, rng: &mut impl Rng) -> Learner {
        let mut noise =
            |size: f32| -> [f32; HIDDEN] { std::array::from_fn(|_| rng.random_range(-size..size)) };
        let mut rows = vec![noise(0.3); PHASES];
        for _ in 0..pits {
            let slopes = noise(0.03);
            for count in 0..COUNTS {
                let jitter = noise(0.1);
                rows.push(std::array::from_fn(|unit| {
                    jitter[unit] + slopes[unit] * (count as f32 - 2.0)
                }));
            }
        }
        Learner { rows, pits }
    }

    /// `None` unless the network has so many inputs.
    pub fn resume(network: &Network, pits: usize) -> Option<Learner> {
        let rows = network.rows().map(|row| row.map(|weight| f32::from(weight) / UNIT as f32));
        let rows: Vec<_> = rows.collect();
        (rows.len() == PHASES + pits * COUNTS).then_some(Learner { rows, pits })
    }

    /// Moves the weights a step towards the example, and says how far off they were. The step is
    /// halved at a margin of `lopsided`.
    #[inline(always)]
    pub fn learn(&mut self, example: &Example, rate: f32, lopsided: f32) -> f32 {
        let pits = &example.inputs[..self.pits];
        let active =
            (0..).zip(pits).map(|(pit, &stones)| PHASES + pit * COUNTS + count_index(stones));
        let mut sums = [0.0; HIDDEN];
        for row in active.clone() {
            add(&mut sums, 1.0, &self.rows[row]);
        }
        sums.iter_mut().for_each(|sum| *sum = sum.max(0.0));
        let weights = &mut self.rows[phase(example.in_play)];
        let error = example.gain - dot(&sums, weights);
        // Judged midway to the guess, so that a wrong idea of who is winning still gets mended.
        let margin = example.lead + example.gain - error / 2.0;
        let care = 1.0 / (1.0 + (margin / lopsided).powi(2));
        let step = rate * care * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let mut slopes = *weights;
        slopes.iter_mut().zip(&sums).for_each(|(slope, &sum)| *slope *= f32::from(sum > 0.0));
        add(weights, OUTPUT_RATE * step, &sums);
        for row in active {
            add(&mut self.rows[row], step, &slopes);
        }
        error
    }

    pub fn network(&self) -> Network {
        let round = |weight: f32| (weight * UNIT as f32).round() as i16;
        let rows: Vec<_> = self.rows.iter().map(|row| row.map(round)).collect();
        Network::from_rows(&rows)
    }
}

#[inline(always)]
fn add(sums: &mut [f32; HIDDEN], times: f32, terms: &[f32; HIDDEN]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += times * term;
    }
}

/// Sums in lanes, as the compiler may not reorder floating-point additions itself.
#[inline(always)]
fn dot(left: &[f32; HIDDEN], right: &[f32; HIDDEN]) -> f32 {
    const LANES: usize = 16;
    let mut lanes = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    /// How much of an error of one stone a step mends, in a game that seems won by `margin`.
    fn mended(margin: f32, lopsided: f32) -> f32 {
        let mut learner = Learner::new(12, &mut Xoshiro256PlusPlus::seed_from_u64(0));
        let start = Example::new(&Position::start(Default::default()), Side::South, 0.0);
        let guess = -learner.learn(&start, 0.0, lopsided);
        let example = Example { lead: margin - guess - 0.5, gain: guess + 1.0, ..start };
        learner.learn(&example, 0.0001, lopsided) - learner.learn(&example, 0.0, lopsided)
    }

    #[test]
    fn a_lopsided_game_teaches_half_as_much_unless_all_count_alike() {
        let whole = mended(0.0, 4.0);
        for (margin, lopsided, share) in
            [(4.0, 4.0, 0.5), (-4.0, 4.0, 0.5), (30.0, f32::INFINITY, 1.0)]
        {
            let found = mended(margin, lopsided) / whole;
            assert!((found - share).abs() < 0.02, "{found} at {margin}");
        }
    }
}
