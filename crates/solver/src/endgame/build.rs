//! Fills blocks of a layer from the layers below it, a strip of [`LANES`] columns at a time.

use std::ops::{ControlFlow, Range};

use mancala_kernels::Vectors;
use mancala_kernels::packed::{PITS, PackedKernel, Row};

use super::Endgames;
use super::panel::{LANES, Lanes, gather, scatter};
use super::plan::{Edge, Effect, Quiet};
use crate::rank::{rank, row_count};

/// The positions with `own` stones in the mover's row and `other` in the opponent's.
pub(super) struct Block<'a> {
    pub own: u8,
    pub other: u8,
    pub shares: &'a mut [u8],
}

impl Block<'_> {
    fn stones(&self) -> u8 {
        self.own + self.other
    }

    fn width(&self) -> usize {
        row_count(self.other)
    }

    fn strips(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let width = self.width();
        let starts = (0..width).step_by(LANES);
        starts.map(move |start| start..width.min(start + LANES))
    }
}

/// In a lane of a mask: the move is not made in this position. Or-ed into the opponent's share,
/// it leaves the mover nothing.
const BARRED: u8 = u8::MAX;

pub(super) struct Builder<'a> {
    below: &'a Endgames,
    kernel: &'a PackedKernel,
    vectors: Vectors,
    watch: &'a mut dyn FnMut() -> ControlFlow<()>,
    /// The strip's best shares so far, by the mover's row.
    best: Vec<Lanes>,
    /// The opponent's shares after a move, by the row that the mover is left with.
    replies: Vec<Lanes>,
}

impl<'a> Builder<'a> {
    pub fn new(
        below: &'a Endgames,
        kernel: &'a PackedKernel,
        vectors: Vectors,
        watch: &'a mut dyn FnMut() -> ControlFlow<()>,
    ) -> Builder<'a> {
        Builder { below, kernel, vectors, watch, best: Vec::new(), replies: Vec::new() }
    }

    /// Fills a block and its mirror, which is `None` if the block is its own.
    pub fn fill<'b>(
        &mut self,
        mut block: Block<'b>,
        mut mirror: Option<Block<'b>>,
    ) -> ControlFlow<()> {
        let over = block.own == 0;
        for block in std::iter::once(&mut block).chain(&mut mirror) {
            if over {
                let share = self.kernel.leftovers(block.own, block.other);
                block.shares.fill(share);
                continue;
            }
            for strip in block.strips() {
                (self.watch)()?;
                self.vectors.run(
                    #[inline(always)]
                    || self.try_storing_moves(block, strip),
                );
            }
        }
        for strip in block.strips().filter(|_| !over) {
            (self.watch)()?;
            self.vectors.run(
                #[inline(always)]
                || self.try_quiet_moves(&mut block, mirror.as_mut(), strip),
            );
        }
        ControlFlow::Continue(())
    }

    /// Gives each position of a strip the best share among its moves into lower layers.
    #[inline(always)]
    fn try_storing_moves(&mut self, block: &mut Block, strip: Range<usize>) {
        let plans = &self.below.plans;
        let others = &plans[usize::from(block.other)].rows[strip.clone()];
        self.best.clear();
        self.best.resize(row_count(block.own), Lanes::ZERO);
        for (effect, edges) in &plans[usize::from(block.own)].storing {
            if effect.again {
                self.try_extra_turns(block.stones(), effect, edges, others);
            } else {
                self.try_passing_moves(block.stones(), effect, edges, others);
            }
        }
        let width = block.width();
        for (best, line) in self.best.iter().zip(block.shares.chunks_exact_mut(width)) {
            best.write(&mut line[strip.start..]);
        }
    }

    #[inline(always)]
    fn try_extra_turns(&mut self, stones: u8, effect: &Effect, edges: &[Edge], others: &[Row]) {
        let (mut columns, mut other) = ([0; LANES], 0);
        let after = others.iter().filter_map(|&row| effect.on(row));
        for (column, row) in columns.iter_mut().zip(after) {
            (*column, other) = (rank(row), row.stones());
        }
        let stored = Lanes([stones - effect.left - other; LANES]);
        for edge in edges {
            let line = self.below.line(effect.left, edge.to as usize, other);
            let shares = if effect.reaches_other_row() {
                Lanes(columns.map(|column| line[column]))
            } else {
                Lanes::read(&line[columns[0]..])
            };
            self.best[edge.from as usize].raise(&shares, &stored, u8::wrapping_add);
        }
    }

    #[inline(always)]
    fn try_passing_moves(&mut self, stones: u8, effect: &Effect, edges: &[Edge], others: &[Row]) {
        let mut lines = [self.below.line(0, 0, effect.left); LANES];
        let mut barred = Lanes::ZERO;
        for (lane, &row) in others.iter().enumerate() {
            match effect.on(row) {
                Some(row) => lines[lane] = self.below.line(row.stones(), rank(row), effect.left),
                None => barred.0[lane] = BARRED,
            }
        }
        let replies = panel(&mut self.replies, row_count(effect.left));
        gather(&lines[..others.len()], replies);
        for edge in edges {
            self.best[edge.from as usize].raise(&replies[edge.to as usize], &barred, rest(stones));
        }
    }

    /// Finishes a strip of the block and the same lines of its mirror, which depend on each other.
    /// Quiet moves lower a row's rank, so going by rank meets only finished positions.
    #[inline(always)]
    fn try_quiet_moves(
        &mut self,
        block: &mut Block,
        mirror: Option<&mut Block>,
        strip: Range<usize>,
    ) {
        let (stones, width) = (block.stones(), block.width());
        let own = &self.below.plans[usize::from(block.own)];
        let other = &self.below.plans[usize::from(block.other)];
        let height = own.rows.len();
        let mirrored = mirror.as_ref().map_or(&*block.shares, |it| &*it.shares);
        let lines: Vec<_> = strip.clone().map(|at| &mirrored[at * height..]).collect();
        let replies = panel(&mut self.replies, height);
        gather(&lines, replies);

        let barred = barred_by_target(&other.rows[strip.clone()]);
        let answers = edges_by_target(&other.quiet, strip.clone());
        let mut moves = own.quiet.iter().peekable();
        for (from, line) in block.shares.chunks_exact_mut(width).enumerate() {
            let mut best = Lanes::read(&line[strip.start..]);
            while let Some(quiet) = moves.next_if(|quiet| quiet.edge.from as usize == from) {
                let barred = &barred[usize::from(quiet.target)];
                best.raise(&replies[quiet.edge.to as usize], barred, rest(stones));
            }
            best.write(&mut line[strip.start..]);
            let reply = &mut replies[from].0;
            for (target, edges) in answers.iter().enumerate() {
                if own.rows[from].pit(target) == 0 {
                    for edge in edges {
                        let share = &mut reply[edge.from as usize % LANES];
                        *share = (*share).max(stones - line[edge.to as usize]);
                    }
                }
            }
        }
        if let Some(mirror) = mirror {
            let lines = &mut mirror.shares[strip.start * height..strip.end * height];
            scatter(replies, lines, height);
        }
    }
}

/// The mover's share of `stones`, from the opponent's and a mask.
#[inline(always)]
fn rest(stones: u8) -> impl Fn(u8, u8) -> u8 {
    move |reply, barred| stones.saturating_sub(reply | barred)
}

/// Room for `height` vectors, in whole squares.
fn panel(room: &mut Vec<Lanes>, height: usize) -> &mut [Lanes] {
    let height = height.next_multiple_of(LANES);
    if room.len() < height {
        room.resize(height, Lanes::ZERO);
    }
    &mut room[..height]
}

/// For each target, the lanes where a quiet move would be a capture instead.
fn barred_by_target(others: &[Row]) -> [Lanes; PITS + 1] {
    let mut barred = [Lanes::ZERO; PITS + 1];
    for (lane, row) in others.iter().enumerate() {
        for pit in row.filled() {
            barred[pit].0[lane] = BARRED;
        }
    }
    barred
}

/// The quiet moves of the rows in `ranks`.
fn edges_by_target(moves: &[Quiet], ranks: Range<usize>) -> [Vec<Edge>; PITS + 1] {
    let first_from = |rank| moves.partition_point(|quiet| (quiet.edge.from as usize) < rank);
    let mut edges: [Vec<Edge>; PITS + 1] = Default::default();
    for quiet in &moves[first_from(ranks.start)..first_from(ranks.end)] {
        edges[usize::from(quiet.target)].push(quiet.edge);
    }
    edges
}
