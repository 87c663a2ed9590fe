//! A position's moves: listing them, ranking them, and settling those that need no search.

use std::hint::select_unpredictable;

use super::guide::{Claim, Cost, DOUBLING};
use super::kernel::PITS;
use super::knowledge::Knowledge;
use super::table::Node;

/// The position after a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub node: Node,
    again: bool,
}

impl Child {
    /// The share of `parent`'s mover, from that of the child's mover.
    #[inline(always)]
    pub fn share_for(&self, parent: &Node, share: u8) -> u8 {
        parent.stones - select_unpredictable(self.again, self.node.stones - share, share)
    }

    /// What the child's mover needs in order to reach the parent's `need`, or to deny it.
    #[inline(always)]
    pub fn need(&self, parent: &Node, need: u8) -> u8 {
        let to_reach = need - (parent.stones - self.node.stones);
        select_unpredictable(self.again, to_reach, parent.stones - need + 1)
    }
}

/// A leaning towards extra turns, captures and the pits near the store. It is all the order there
/// is until the guide is trained; after that it makes like positions choose alike, so that more of
/// their lines meet in the table.
#[inline(always)]
pub(super) fn habit(index: usize, stored: u8, again: bool) -> Cost {
    (3 * index as Cost + 6 * Cost::from(stored) + 10 * Cost::from(again)) * (DOUBLING / 20)
}

/// The moves of a position that are left to search.
#[derive(Default)]
pub(super) struct Moves {
    pub children: [Child; PITS],
    /// For each child, its promise above its index; zero once it needs no search.
    order: [u32; PITS],
    /// The most that the other moves can give.
    pub best: u8,
}

impl Moves {
    const INDEX_BITS: u32 = 3;

    /// Makes every promise positive.
    const BASE_PROMISE: Cost = 256 * DOUBLING;

    /// Lists and ranks a position's moves. If one is already known to reach `need`, returns the
    /// share that it assures.
    ///
    /// All the look-ups start before any is read, and the guide runs while they wait for memory.
    #[inline(always)]
    pub fn expand(&mut self, known: &Knowledge, node: &Node, need: u8) -> Option<u8> {
        let mut count = 0;
        for pit in node.position.own.filled() {
            let played = known.kernel.play(node.position, pit);
            let next = Node::new(played.next);
            let stored = node.stones - next.stones;
            if stored >= need {
                return Some(stored);
            }
            known.prefetch(&next);
            self.children[count] = Child {
                node: next,
                again: played.again,
            };
            count += 1;
        }
        for index in 0..count {
            self.rank(known, node, need, index);
        }
        for (child, order) in self.children[..count].iter().zip(&mut self.order) {
            let bounds = known.bounds(&child.node);
            let (one, other) = (
                child.share_for(node, bounds.low),
                child.share_for(node, bounds.high),
            );
            let (least, most) = (one.min(other), one.max(other));
            if least >= need {
                return Some(least);
            }
            let fails = most < need;
            self.best = self.best.max(select_unpredictable(fails, most, 0));
            *order = select_unpredictable(fails, 0, *order);
        }
        None
    }

    #[inline(always)]
    fn rank(&mut self, known: &Knowledge, parent: &Node, need: u8, index: usize) {
        let Child { node, again } = self.children[index];
        let stored = parent.stones - node.stones;
        let cost = known.guide.cost(&Claim {
            position: node.position,
            stones: node.stones,
            need: need - stored,
            prover_moves: again,
        });
        let promise = Moves::BASE_PROMISE + habit(index, stored, again) - cost;
        self.order[index] = (promise as u32) << Moves::INDEX_BITS | index as u32;
    }

    /// The index of the best child that has not been taken yet.
    #[inline(always)]
    pub fn take_most_promising(&mut self) -> Option<usize> {
        let top = self.order.into_iter().fold(0, u32::max);
        let index = top as usize % (1 << Moves::INDEX_BITS);
        self.order[index] = 0;
        (top != 0).then_some(index)
    }
}
