//! Teaches the cost model by temporal differences, along random paths through the proof tree.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use rand::RngExt;

use super::network::{Claim, Cost, DOUBLING, Random, Student};
use super::successors::{Successors, Tables, cost, size};
use crate::knowledge::Knowledge;
use crate::transposition_table::Node;

/// At the root, denying a need takes every move and reaching it only one. So a claim to reach it
/// is handicapped by this much when the two are compared.
const CAUTION: Cost = 4 * DOUBLING;

/// How often a path takes any move at all, as a search does after a bad guess.
const STRAYING: f32 = 0.25;

/// How much of a surprise reaches the position before: the λ of TD(λ).
const TRACE: f32 = 0.8;

/// What one thread is to practise.
pub(super) struct Lesson<'a> {
    pub root: Node,
    /// The mover's needs that are still in question, and the one to start from.
    pub needs: &'a RangeInclusive<u8>,
    pub aim: u8,
    pub positions: u64,
    pub rate: f32,
}

/// One position on a path.
struct Visit {
    claim: Claim,
    /// Its cost, going by the guesses for its successors.
    cost: Cost,
    /// The guess for the successor that the path took.
    taken: Cost,
    /// How much of `cost` is owed to that successor, from 0 to 1.
    weight: f32,
}

pub(super) struct Practice<'a> {
    pub known: &'a Knowledge,
    pub student: &'a mut Student,
    pub random: &'a mut Random,
    pub lesson: &'a Lesson<'a>,
}

impl Practice<'_> {
    /// Learns from about the lesson's positions, and returns the new aim.
    #[inline(always)]
    pub fn run(&mut self) -> u8 {
        let lesson = self.lesson;
        let node = lesson.root;
        let rivals = |need: u8| {
            let sides = [(true, need), (false, node.stones + 1 - need)];
            sides.map(|(prover_moves, need)| Claim { node, need, prover_moves })
        };
        let (mut aim, mut seen, mut path) = (lesson.aim, 0, Vec::new());
        while seen < lesson.positions {
            let mut claim = rivals(aim)[usize::from(self.random.random::<bool>())];
            // The search fails often enough at the aim; easier claims show what success is like.
            claim.need = (claim.need.saturating_sub(self.random.random::<bool>().into())).max(1);
            self.walk(claim, &mut path);
            seen += path.len() as u64;
            self.learn(&mut path);
            let [reach, deny] = rivals(aim).map(|claim| self.student.model.cost(&claim));
            aim = if reach + CAUTION < deny { aim + 1 } else { aim - 1 };
            aim = aim.clamp(*lesson.needs.start(), *lesson.needs.end());
        }
        aim
    }

    /// Plays on until the claim is settled.
    #[inline(always)]
    fn walk(&mut self, mut claim: Claim, path: &mut Vec<Visit>) {
        let (known, mut next) = (self.known, Successors::default());
        loop {
            // What the search has proven is left out: looking it up would double the time.
            next.list(known, &self.student.model, &claim, Tables::Endgames);
            let sizes = next.costs.map(size);
            let sizes = &sizes[..next.count];
            let (total, likely) = if claim.prover_moves {
                (sizes[next.favourite], next.favourite)
            } else {
                let total = sizes.iter().sum();
                (total, by_size(sizes, total * self.random.random::<f32>()))
            };
            let strays = self.random.random::<f32>() < STRAYING;
            let any = self.random.random_range(0..next.count);
            let taken = select_unpredictable(strays, any, likely);
            let counts = !claim.prover_moves | (taken == likely);
            path.push(Visit {
                claim,
                cost: cost(total + 1.0),
                taken: next.costs[taken],
                weight: f32::from(counts) * sizes[taken] / total,
            });
            if next.settled[taken] {
                return;
            }
            claim = next.claims[taken];
        }
    }

    /// From the end of the path, passes each surprise on to the position before.
    #[inline(always)]
    fn learn(&mut self, path: &mut Vec<Visit>) {
        let mut later = None;
        while let Some(visit) = path.pop() {
            let surprise = later.map_or(0, |later| later - visit.taken);
            let cost = visit.cost + (TRACE * visit.weight * surprise as f32) as Cost;
            self.student.learn(&visit.claim, cost, self.lesson.rate);
            later = Some(cost);
        }
    }
}

/// The index at which the running sum of `sizes` passes `point`.
#[inline(always)]
fn by_size(sizes: &[f32], mut point: f32) -> usize {
    let mut index = 0;
    for size in &sizes[..sizes.len() - 1] {
        point -= size;
        index += usize::from(point > 0.0);
    }
    index
}
