//! Null-window alpha-beta that can pause at any node and carry on later.
//!
//! A score here is what the mover has still to add to their lead, so it does not depend on the
//! stores. The search trusts the evaluation to within a margin that grows with the depth left: a
//! line is followed only while it could still fall on either side of the target. Without a
//! handicap it also skims the moves that look poor, and looks properly only if they surprise it.

use mancala_kernels::Vectors;
use mancala_rules::Pit;

use crate::frame::{Choice, Frame};
use crate::handicap::Handicap;
use crate::network::Network;
use crate::node::{Edge, Node};
use crate::score::{Bound, STONE, Score};
use crate::trail::Trail;
use crate::transposition_table::TranspositionTable;

/// The last depth that relies on estimates.
pub const DEEPEST: u8 = 60;
/// The depth of a search that follows every line to the end of the game.
pub const TO_THE_END: u8 = 254;

/// How much each sowing of depth left may change an estimate, in a game of grain 1.
const DOUBT_PER_SOWING: Score = STONE * 3 / 4;
/// The same for a search with a handicap, as the levels were calibrated with.
const HANDICAPPED_DOUBT: Score = STONE / 2;
/// A move is skimmed from this depth: by one sowing, and by another for so many more of depth.
const SKIMS_FROM: u8 = 3;
const DEPTH_PER_SKIM: u8 = 6;
const EXTRA_TURN_PROMISE: Score = 3 * STONE;

/// The slice is spent. Asking the same question again carries on from here.
pub struct Paused;

enum Opening {
    Answered(Bound),
    Unsettled(Frame),
}

pub struct AlphaBeta {
    network: Network,
    doubt_per_sowing: Score,
    vectors: Vectors,
    handicap: Option<Handicap>,
    pub table: TranspositionTable,
    pub trail: Trail,
    /// The depth of the question being answered.
    full_depth: u8,
    /// The frames of a paused search, the root's last.
    suspended: Vec<Frame>,
    /// The moves that it has generated so far.
    pub nodes: u64,
    pub pause_at: u64,
}

impl AlphaBeta {
    pub fn new(network: Network, grain: u8, handicap: Option<Handicap>) -> AlphaBeta {
        let doubt = if handicap.is_some() { HANDICAPPED_DOUBT } else { DOUBT_PER_SOWING };
        AlphaBeta {
            network,
            doubt_per_sowing: doubt * Score::from(grain),
            vectors: Vectors::detect(),
            handicap,
            table: TranspositionTable::default(),
            trail: Trail::default(),
            full_depth: 0,
            suspended: Vec::new(),
            nodes: 0,
            pause_at: 0,
        }
    }

    /// Forgets a paused question, so that another can be asked.
    pub fn abandon(&mut self) {
        self.suspended.clear();
    }

    /// Is the move's score at least `target`? Gives a lower bound if so, and else an upper bound.
    /// `depth` is the number of sowings to look at after it.
    pub fn test<N: Node>(
        &mut self,
        edge: &Edge<N>,
        target: Score,
        depth: u8,
    ) -> Result<Bound, Paused> {
        self.full_depth = depth;
        self.test_edge(edge, target, depth)
    }

    /// The best move known. If `score` is proven, so must the move be to reach it.
    pub fn move_reaching(&self, node: &impl Node, trail: &Trail, score: Bound) -> Option<Pit> {
        let (key, _) = trail.filing(node, score.proven);
        let entry = self.table.get(key)?;
        let reaches = |found: Bound| found.proven && found.score >= score.score;
        let trusted = !score.proven || entry.answer(score.score, 0).is_some_and(reaches);
        entry.best().filter(|_| trusted)
    }

    #[inline(always)]
    fn record(&mut self, node: &impl Node, bound: Bound, depth: u8, by: Option<Pit>, work: u64) {
        let (key, proves) = self.trail.filing(node, depth > DEEPEST);
        self.table.record(key, Bound { proven: bound.proven && proves, ..bound }, depth, by, work);
    }

    #[inline(always)]
    fn test_edge<N: Node>(
        &mut self,
        edge: &Edge<N>,
        target: Score,
        depth: u8,
    ) -> Result<Bound, Paused> {
        let rest = target - edge.gain;
        let rest = if edge.again { rest } else { 1 - rest };
        let bound = self.vectors.run(
            #[inline(always)]
            || self.test_node(&edge.node, rest, depth),
        )?;
        Ok(Bound { score: edge.score(bound.score), ..bound })
    }

    #[inline(always)]
    fn test_node<N: Node>(&mut self, node: &N, target: Score, depth: u8) -> Result<Bound, Paused> {
        let mut frame = match self.suspended.pop() {
            Some(frame) => frame,
            None if self.nodes >= self.pause_at => return Err(Paused),
            None => match self.open(node, target, depth) {
                Opening::Answered(bound) => return Ok(bound),
                Opening::Unsettled(frame) => frame,
            },
        };
        let mut reached_by = None;
        loop {
            let Some(Choice { pit, promise }) = frame.present() else {
                let Some(tried) = frame.favourite.take() else { break };
                let others = pits(node).filter(|&pit| pit != tried);
                if let Some(bound) = self.list(node, others, target, depth, &mut frame) {
                    return Ok(bound);
                }
                continue;
            };
            let edge = node.edge(pit).expect("only legal moves are chosen");
            let skims = frame.may_skim
                && promise < target
                && depth >= SKIMS_FROM
                && self.is_selective(depth);
            let skimmed = if skims { 1 + depth / DEPTH_PER_SKIM } else { 0 };
            let step = self.trail.step(node, &edge);
            let tested = self.test_edge(&edge, target, depth - 1 - skimmed);
            self.trail.step_back(step);
            let Ok(bound) = tested else {
                self.suspended.push(frame);
                return Err(Paused);
            };
            if bound.score < target {
                frame.move_on(bound);
            } else if skims && !bound.proven {
                frame.may_skim = false;
            } else {
                (frame.best, reached_by) = (bound, Some(pit));
                break;
            }
        }
        let work = self.nodes - frame.opened_at;
        self.record(node, frame.best, depth, reached_by, work);
        Ok(frame.best)
    }

    /// Answers from the table or from a glance at each move, or else lists the moves to search.
    #[inline(always)]
    fn open<N: Node>(&mut self, node: &N, target: Score, depth: u8) -> Opening {
        self.nodes += N::COST;
        if node.in_play() == 0 {
            return Opening::Answered(Bound::proven(0));
        }
        let (key, proves) = self.trail.filing(node, depth > DEEPEST);
        let known = self.table.get(key);
        if let Some(bound) = known.and_then(|entry| entry.answer(target, depth)) {
            return Opening::Answered(Bound { proven: bound.proven && proves, ..bound });
        }
        let best_before = known.and_then(|entry| entry.best());
        let favourite = best_before.filter(|_| self.is_selective(depth));
        let mut frame = Frame::new(self.nodes, favourite);
        let first = pits(node).filter(|&pit| favourite.is_none_or(|it| it == pit));
        if let Some(bound) = self.list(node, first, target, depth, &mut frame) {
            return Opening::Answered(bound);
        }
        frame.put_first(best_before);
        if self.nodes == frame.opened_at {
            // Every move was overlooked.
            return Opening::Answered(Bound::estimated(node.estimate(&self.network)));
        }
        Opening::Unsettled(frame)
    }

    /// A proof needs every move in full, and a handicap's effect was measured without short cuts.
    #[inline(always)]
    fn is_selective(&self, depth: u8) -> bool {
        depth <= DEEPEST && self.handicap.is_none()
    }

    /// Adds those of `pits` that need a search to `frame`, unless one reaches the target at a glance.
    #[inline(always)]
    fn list<N: Node>(
        &mut self,
        node: &N,
        pits: impl Iterator<Item = Pit>,
        target: Score,
        depth: u8,
        frame: &mut Frame,
    ) -> Option<Bound> {
        for pit in pits {
            let ahead = self.full_depth - depth + 1;
            if self.handicap.as_ref().is_some_and(|it| it.overlooks(node, pit, ahead)) {
                continue;
            }
            let Some(edge) = node.edge(pit) else { continue };
            self.nodes += N::COST;
            match self.glance(&edge, target, depth - 1) {
                Glance::Settled(bound) if bound.score >= target => {
                    self.record(node, bound, depth, Some(pit), 1);
                    return Some(bound);
                }
                Glance::Settled(bound) => frame.fall_short(bound),
                Glance::Open(promise) => {
                    self.table.prefetch(edge.node.key());
                    frame.add(Choice { promise, pit });
                }
            }
        }
        None
    }

    /// Judges a move by the stones left and by the evaluation, without searching it.
    #[inline(always)]
    fn glance<N: Node>(&self, edge: &Edge<N>, target: Score, depth: u8) -> Glance {
        let (least, most) = (edge.gain - edge.node.stake(), edge.gain + edge.node.stake());
        if least >= target {
            return Glance::Settled(Bound::proven(least));
        } else if most < target {
            return Glance::Settled(Bound::proven(most));
        } else if let Some(score) = self.trail.repetition(edge) {
            return Glance::Settled(Bound::proven(score));
        }
        let estimate = edge.score(edge.node.estimate(&self.network));
        if depth > DEEPEST {
            // The shortest proof is often by a move that banks stones, even if it is not the best.
            return Glance::Open(
                estimate + edge.gain + EXTRA_TURN_PROMISE * Score::from(edge.again),
            );
        }
        let margin = Score::from(depth) * self.doubt_per_sowing;
        if estimate - margin >= target {
            Glance::Settled(Bound::estimated(estimate - margin))
        } else if estimate + margin < target {
            Glance::Settled(Bound::estimated(estimate + margin))
        } else {
            Glance::Open(estimate)
        }
    }
}

enum Glance {
    Settled(Bound),
    /// It must be searched; the higher the score, the sooner.
    Open(Score),
}

#[inline(always)]
fn pits(node: &impl Node) -> impl Iterator<Item = Pit> {
    (0..node.width()).rev().map(Pit::from_index)
}
