//! The network: its inputs, its guess and one step of its learning.

use mancala_kernels::packed::PITS;
use rand::RngExt;

use crate::transposition_table::Node;

/// Chance for training, which must repeat exactly so that node counts do.
pub(super) type Random = rand::rngs::Xoshiro256PlusPlus;

/// The binary logarithm of a proof's nodes, in units of [`DOUBLING`]. A false claim counts as huge.
pub(crate) type Cost = i32;

/// The difference in cost between a proof and one of twice the size.
pub(crate) const DOUBLING: Cost = 1 << 16;

/// That one player, the prover, can get `need` of the stones in a position's pits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Claim {
    pub node: Node,
    pub need: u8,
    pub prover_moves: bool,
}

pub(super) const UNITS: usize = 32;

/// Inputs for a pit's stones, and for a need. Larger numbers wrap round.
const COUNTS: usize = 32;
const NEEDS: usize = 64;

/// From one pit's inputs to the next's. With the gap, the common small counts of different pits do
/// not compete for the same few sets of the cache.
const PIT_STRIDE: usize = COUNTS + 5;

/// Each player's turn has its own inputs: for every pit, the need, and the stones to spare.
const INPUTS_A_TURN: usize = 2 * PITS * PIT_STRIDE + 2 * NEEDS;
pub(super) const INPUTS: usize = 2 * INPUTS_A_TURN;

impl Claim {
    /// Visits the inputs that are on.
    #[inline(always)]
    fn each_input(&self, mut visit: impl FnMut(usize)) {
        let Node { position, stones } = self.node;
        let first = usize::from(self.prover_moves) * INPUTS_A_TURN;
        for (side, row) in [position.own, position.other].into_iter().enumerate() {
            for pit in 0..PITS {
                visit(
                    first + (side * PITS + pit) * PIT_STRIDE + usize::from(row.pit(pit)) % COUNTS,
                );
            }
        }
        // A claim for more stones than there are is guessed at too, and the guess is dropped.
        for (kind, count) in [self.need, stones.wrapping_sub(self.need)].into_iter().enumerate() {
            visit(first + 2 * PITS * PIT_STRIDE + kind * NEEDS + usize::from(count) % NEEDS);
        }
    }
}

/// A number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Units<T>(pub [T; UNITS]);

/// The weights from each input to the hidden units, and then from those to the output.
type Weights<T> = [Units<T>; INPUTS + 1];
const OUTPUT: usize = INPUTS;

fn zero_weights<T: Copy + Default>() -> Box<Weights<T>> {
    let rows = vec![Units([T::default(); UNITS]); INPUTS + 1];
    rows.try_into().unwrap_or_else(|_| unreachable!())
}

/// The network as the search reads it, with weights in 256ths.
#[derive(Clone)]
pub(crate) struct CostModel(Box<Weights<i16>>);

impl CostModel {
    /// A cost model to which all claims look alike.
    pub fn untrained() -> CostModel {
        CostModel(zero_weights())
    }

    #[inline(always)]
    pub fn cost(&self, claim: &Claim) -> Cost {
        self.output(&self.sums(claim))
    }

    #[inline(always)]
    fn sums(&self, claim: &Claim) -> [i16; UNITS] {
        let mut sums = [0i16; UNITS];
        claim.each_input(
            #[inline(always)]
            |input| {
                for (sum, weight) in sums.iter_mut().zip(self.0[input].0) {
                    *sum = sum.wrapping_add(weight);
                }
            },
        );
        sums
    }

    #[inline(always)]
    fn output(&self, sums: &[i16; UNITS]) -> Cost {
        let mut total: Cost = 0;
        for (&sum, &weight) in sums.iter().zip(&self.0[OUTPUT].0) {
            total = total.wrapping_add(Cost::from(sum.max(0)) * Cost::from(weight));
        }
        // Unless the sum is stored somewhere, the compiler does not vectorise it in the search.
        let total = std::hint::black_box(total);
        // Within this range, the size of a proof fits a float.
        total.clamp(-8 * DOUBLING, 100 * DOUBLING)
    }
}

/// A cost model that can learn.
#[derive(Clone)]
pub(super) struct Student {
    pub model: CostModel,
    /// The cost model's weights with [`Student::FINE_BITS`] more bits, to gather small steps.
    pub fine: Box<Weights<i32>>,
}

impl Student {
    const FINE_BITS: u32 = 16;
    const ONE: i32 = 256 << Student::FINE_BITS;

    /// It is taught from its own guesses, which in a long game can feed on each other. Without a
    /// ceiling the weights then grow until no unit is left that answers.
    const MOST_TAUGHT: Cost = 40 * DOUBLING;

    pub fn new(random: &mut Random) -> Student {
        let (spread, half) = (Student::ONE / 10, Student::ONE / 2);
        let hidden = (0..INPUTS * UNITS).map(|_| random.random_range(-spread..spread));
        Student::with_weights(hidden.chain([half, -half].repeat(UNITS / 2)))
    }

    pub fn with_weights(weights: impl Iterator<Item = i32>) -> Student {
        let mut student = Student { model: CostModel::untrained(), fine: zero_weights() };
        let slots = student.fine.iter_mut().flat_map(|row| &mut row.0);
        slots.zip(weights).for_each(|(slot, weight)| *slot = weight);
        (0..=OUTPUT).for_each(|row| student.adjust(row, &[0; UNITS]));
        student
    }

    /// One step of gradient descent towards `cost`.
    #[inline(always)]
    pub fn learn(&mut self, claim: &Claim, cost: Cost, rate: f32) {
        let sums = self.model.sums(claim);
        let error = cost.min(Student::MOST_TAUGHT) - self.model.output(&sums);
        let error = error.clamp(-4 * DOUBLING, 4 * DOUBLING);
        let step = (error as f32 * rate) as i32;
        let (mut hidden, mut output) = ([0; UNITS], [0; UNITS]);
        let weights = self.model.0[OUTPUT].0;
        for unit in 0..UNITS {
            hidden[unit] = step * i32::from(weights[unit]) * i32::from(sums[unit] > 0);
            // Every step moves the output weights, so theirs are shorter.
            output[unit] = step * i32::from(sums[unit].max(0)) / 8;
        }
        self.adjust(OUTPUT, &output);
        claim.each_input(
            #[inline(always)]
            |input| self.adjust(input, &hidden),
        );
    }

    #[inline(always)]
    fn adjust(&mut self, row: usize, change: &[i32; UNITS]) {
        let (mut fine, mut coarse) = (self.fine[row].0, [0; UNITS]);
        for unit in 0..UNITS {
            fine[unit] = fine[unit].wrapping_add(change[unit]);
            coarse[unit] = (fine[unit] >> Student::FINE_BITS) as i16;
        }
        (self.fine[row].0, self.model.0[row].0) = (fine, coarse);
    }

    /// Becomes the mean of `count` students, from the mean of all but `last`.
    #[inline(always)]
    pub fn blend(&mut self, last: &Student, count: i32) {
        let part = (1 << 12) / count;
        for row in 0..=OUTPUT {
            let mut change = last.fine[row].0;
            for (change, own) in change.iter_mut().zip(self.fine[row].0) {
                *change = (change.wrapping_sub(own) >> 12) * part;
            }
            self.adjust(row, &change);
        }
    }
}
