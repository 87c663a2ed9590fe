//! A claim's cost, from the claims that its moves lead to.
//!
//! A proof needs one move of the prover's and every move of the opponent's. So a claim costs the
//! least of its successors where the prover moves, and their sum where the opponent does.

use std::hint::select_unpredictable;

use mancala_kernels::packed::PITS;

use super::network::{Claim, Cost, CostModel, DOUBLING};
use crate::knowledge::Knowledge;
use crate::transposition_table::{Bounds, Node};

/// What it costs to end in a claim that is false.
const FALSE_CLAIM: Cost = 16 * DOUBLING;

/// Looking ahead follows the successors that are this close to the one that matters most.
const RELEVANT: Cost = 2 * DOUBLING;

/// A leaning towards extra turns, captures and the pits near the store. It is all the order there
/// is until the cost model is trained; after that it makes like positions choose alike, so that
/// more of their lines meet in the table.
#[inline(always)]
pub(crate) fn habit(index: usize, stored: u8, again: bool) -> Cost {
    (3 * index as Cost + 6 * Cost::from(stored) + 10 * Cost::from(again)) * (DOUBLING / 20)
}

/// A better guess than the model's own, from `depth` moves ahead and from what is proven there.
/// The positions that it looks at are added to `seen`.
pub(crate) fn look_ahead(known: &Knowledge, claim: &Claim, depth: u8, seen: &mut u64) -> Cost {
    *seen += 1;
    let mut next = Successors::default();
    known.vectors.run(
        #[inline(always)]
        || next.list(known, &known.model, claim, Tables::All),
    );
    let costs = &mut next.costs[..next.count];
    let pick = if claim.prover_moves { Cost::min } else { Cost::max };
    let decisive = costs.iter().copied().fold(costs[0], pick);
    for (index, cost) in costs.iter_mut().enumerate() {
        if depth > 1 && !next.settled[index] && (*cost - decisive).abs() <= RELEVANT {
            *cost = look_ahead(known, &next.claims[index], depth - 1, seen);
        }
    }
    let sizes = costs.iter().map(|&cost| size(cost));
    cost(1.0 + if claim.prover_moves { sizes.fold(f32::MAX, f32::min) } else { sizes.sum() })
}

#[derive(Default)]
pub(super) struct Successors {
    pub count: usize,
    pub claims: [Claim; PITS],
    pub costs: [Cost; PITS],
    pub settled: [bool; PITS],
    /// Where the prover moves, the one that the search would try first.
    pub favourite: usize,
}

/// What may settle a successor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tables {
    Endgames,
    All,
}

impl Successors {
    /// The model guesses the cost of each successor that the tables do not settle. It guesses for
    /// all of them while memory answers.
    #[inline(always)]
    pub fn list(&mut self, known: &Knowledge, model: &CostModel, claim: &Claim, tables: Tables) {
        let (mut count, mut habits) = (0, [0; PITS]);
        for pit in claim.node.position.own.filled() {
            let played = known.kernel.play(claim.node.position, pit);
            let node = Node::new(played.next);
            if tables == Tables::All || known.is_endgame(&node) {
                known.prefetch(&node);
            }
            let stored = claim.node.stones - node.stones;
            let need = (claim.need).saturating_sub(stored * u8::from(claim.prover_moves));
            let prover_moves = claim.prover_moves == played.again;
            self.claims[count] = Claim { node, need, prover_moves };
            habits[count] = habit(count, stored, played.again);
            count += 1;
        }
        self.count = count;
        for index in 0..count {
            self.costs[index] = model.cost(&self.claims[index]).max(0);
        }
        let mut cheapest = Cost::MAX;
        for (index, &Claim { node, need, prover_moves }) in self.claims[..count].iter().enumerate()
        {
            let Bounds { low, high } = match tables {
                Tables::Endgames => known.ending(&node),
                Tables::All => known.bounds(&node),
            };
            let opposed = (node.stones - high, node.stones - low);
            let (least, most) = select_unpredictable(prover_moves, (low, high), opposed);
            self.settled[index] = (least >= need) | (most < need);
            if self.settled[index] {
                self.costs[index] = Cost::from(most < need) * FALSE_CLAIM;
            }
            let felt = self.costs[index] - habits[index];
            self.favourite = select_unpredictable(felt < cheapest, index, self.favourite);
            cheapest = cheapest.min(felt);
        }
    }
}

/// A float's bits are nearly its logarithm, which serves for this function and its inverse.
#[inline(always)]
pub(super) fn size(cost: Cost) -> f32 {
    f32::from_bits(1f32.to_bits().wrapping_add_signed(cost * BITS_A_COST))
}

#[inline(always)]
pub(super) fn cost(size: f32) -> Cost {
    (size.to_bits() - 1f32.to_bits()) as Cost / BITS_A_COST
}

const BITS_A_COST: Cost = (1 << (f32::MANTISSA_DIGITS - 1)) / DOUBLING;
