//! A position's moves: listing them, settling those that need no search, and ranking the rest.

use std::hint::select_unpredictable;

use mancala_kernels::packed::PITS;

use crate::cost_model::{Claim, Cost, DOUBLING, habit, look_ahead};
use crate::knowledge::Knowledge;
use crate::transposition_table::Node;

/// A mover whose failure seems this cheap to prove will have every move searched, in any order.
const HOPELESS: Cost = 6 * DOUBLING;

/// A proof that seems this costly repays a closer look at the moves within [`CLOSE`] of the best.
const COSTLY: Cost = 7 * DOUBLING;
const CLOSE: Cost = 5 * DOUBLING / 2;

/// The search of one position: does the mover's share of `node` reach `need`?
#[derive(Default)]
pub(crate) struct Moves {
    pub node: Node,
    pub need: u8,
    /// The best bound among the moves that are settled.
    pub best: u8,
    /// The guessed cost of proving that the mover fails.
    doubt: Cost,
    count: usize,
    /// A bit for each child that has too many stones for the endgame tables.
    open: u8,
    children: [Node; PITS],
    /// Whether the same player moves in each child.
    again: [bool; PITS],
    /// For each child, the guessed cost of proving that it reaches the need.
    costs: [Cost; PITS],
    /// For each child, its promise above its index; zero if it needs no search.
    order: [u32; PITS],
}

impl Moves {
    const INDEX_BITS: u32 = 3;

    /// The cost of a claim that nobody has judged. It is more than any guess.
    const UNJUDGED: Cost = 128 * DOUBLING;

    /// The promise of a move that has been put off.
    const LAST: Cost = 1;

    pub fn of_root(known: &Knowledge, root: &Node, need: u8) -> Moves {
        let mut moves = Moves::default();
        moves.list(known, *root, need, Moves::UNJUDGED);
        moves
    }

    /// Lists the moves of one of `parent`'s children.
    #[inline(always)]
    pub fn list_child(&mut self, known: &Knowledge, parent: &Moves, index: usize) {
        let Claim { node, need, prover_moves } = parent.claim(index);
        let need = select_unpredictable(prover_moves, need, node.stones + 1 - need);
        let doubt = select_unpredictable(prover_moves, parent.doubt, parent.costs[index]);
        self.list(known, node, need, doubt);
    }

    /// Lists the moves of `node`, and starts to fetch what is known of each.
    #[inline(always)]
    fn list(&mut self, known: &Knowledge, node: Node, need: u8, doubt: Cost) {
        (self.node, self.need, self.doubt) = (node, need, doubt);
        (self.best, self.count, self.open) = (0, 0, 0);
        let (mut count, mut open) = (0, 0);
        for pit in node.position.own.filled() {
            let played = known.kernel.play(node.position, pit);
            let child = Node::new(played.next);
            let stored = node.stones - child.stones;
            if stored >= need {
                self.best = stored;
                return;
            }
            known.prefetch(&child);
            (self.children[count], self.again[count]) = (child, played.again);
            open |= u8::from(!known.is_endgame(&child)) << count;
            count += 1;
        }
        (self.count, self.open) = (count, open);
    }

    /// Whether a move is known to reach the need.
    #[inline(always)]
    fn is_met(&self) -> bool {
        self.best >= self.need
    }

    /// Ranks the moves that the endgame tables will not settle. It reads no table.
    #[inline(always)]
    pub fn rank(&mut self, known: &Knowledge) {
        self.order = [0; PITS];
        if self.doubt < HOPELESS {
            return indices(self.open).for_each(|index| self.judge(index, Moves::UNJUDGED));
        }
        for index in indices(self.open) {
            self.judge(index, known.model.cost(&self.claim(index)));
        }
    }

    /// Settles the moves that the tables can. If much is at stake it looks ahead from the rest, by
    /// at most `foresight` moves, and adds the positions that it meets to `seen`.
    #[inline(always)]
    pub fn look_up(&mut self, known: &Knowledge, foresight: u8, seen: &mut u64) {
        let mut cheapest = Moves::UNJUDGED;
        for index in 0..self.count.min(PITS) {
            let bounds = known.bounds(&self.children[index]);
            let (one, other) = (self.share(index, bounds.low), self.share(index, bounds.high));
            let (least, most) = (one.min(other), one.max(other));
            if least >= self.need {
                self.best = least;
                return;
            }
            let fails = most < self.need;
            self.best = self.best.max(select_unpredictable(fails, most, 0));
            self.order[index] = select_unpredictable(fails, 0, self.order[index]);
            cheapest = cheapest.min(select_unpredictable(fails, cheapest, self.costs[index]));
        }
        if (COSTLY..self.doubt).contains(&cheapest) {
            self.look_ahead(known, cheapest, foresight, seen);
        }
    }

    /// Judges the best moves again by what follows them, the further the more is at stake.
    #[inline(never)]
    fn look_ahead(&mut self, known: &Knowledge, least: Cost, foresight: u8, seen: &mut u64) {
        let (costs, order) = (self.costs, self.order);
        let close =
            || (0..PITS).filter(|&index| order[index] != 0 && costs[index] <= least + CLOSE);
        let above_endgames = self.node.stones - known.endgames.stones();
        let deepest = foresight.min(above_endgames / 2);
        let depth = (1 + (least - COSTLY) / (2 * DOUBLING)).min(deepest.into());
        if depth > 0 && close().count() > 1 {
            for index in close() {
                self.judge(index, look_ahead(known, &self.claim(index), depth as u8, seen));
            }
        }
    }

    /// That a move reaches the need.
    #[inline(always)]
    fn claim(&self, index: usize) -> Claim {
        let node = self.children[index];
        let need = self.need - (self.node.stones - node.stones);
        Claim { node, need, prover_moves: self.again[index] }
    }

    /// The mover's share after a move, from that of the child's mover.
    #[inline(always)]
    fn share(&self, index: usize, share: u8) -> u8 {
        let rest = self.children[index].stones - share;
        self.node.stones - select_unpredictable(self.again[index], rest, share)
    }

    #[inline(always)]
    fn judge(&mut self, index: usize, cost: Cost) {
        let stored = self.node.stones - self.children[index].stones;
        self.costs[index] = cost;
        self.promise(index, 2 * Moves::UNJUDGED + habit(index, stored, self.again[index]) - cost);
    }

    #[inline(always)]
    fn promise(&mut self, index: usize, promise: Cost) {
        self.order[index] = (promise as u32) << Moves::INDEX_BITS | index as u32;
    }

    #[inline(always)]
    pub fn child(&self, index: usize) -> &Node {
        &self.children[index]
    }

    /// The index of the move to search next, until the position is settled.
    #[inline(always)]
    pub fn most_promising(&self) -> Option<usize> {
        if self.is_met() {
            return None;
        }
        let top = self.order.into_iter().fold(0, u32::max);
        (top != 0).then_some(top as usize % (1 << Moves::INDEX_BITS))
    }

    /// Leaves a move until last. That works only once.
    #[inline(always)]
    pub fn put_off(&mut self, index: usize) -> bool {
        let before = self.order[index];
        self.promise(index, Moves::LAST);
        self.order[index] != before
    }

    /// Settles a move with the bound that the search of its child returned.
    #[inline(always)]
    pub fn settle(&mut self, index: usize, bound: u8) {
        self.best = self.best.max(self.share(index, bound));
        self.order[index] = 0;
    }
}

/// The bits that are set.
#[inline(always)]
fn indices(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}
