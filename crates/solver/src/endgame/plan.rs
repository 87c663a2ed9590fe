//! Every move of every row, grouped by what it does to the opposing row.
//!
//! A move changes its own row in a way that hardly depends on the other, so a move is worked out
//! once and then applied to a whole vector of opposing rows.

use mancala_kernels::packed::{PITS, PackedKernel, Row, take_if_even};
use mancala_rules::games::Capture;

use crate::rank::{rank, rows};

/// A move from one row to another, by their ranks.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
}

/// What a move that stores stones does, apart from rearranging the mover's row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Effect {
    /// The stones left in the mover's row.
    pub left: u8,
    pub again: bool,
    sown: u64,
    even: u64,
    captured: u64,
    /// The move has this effect only if `captured` holds stones.
    needs_stones: bool,
}

impl Effect {
    /// What becomes of the opposing row, if the move has this effect on it.
    #[inline(always)]
    pub fn on(&self, other: Row) -> Option<Row> {
        let other = take_if_even(other.0 + self.sown, self.even);
        (!self.needs_stones || other & self.captured != 0).then_some(Row(other & !self.captured))
    }

    pub fn reaches_other_row(&self) -> bool {
        self.sown != 0
    }
}

/// A move that stores nothing, unless it captures.
#[derive(Clone, Copy)]
pub(super) struct Quiet {
    pub edge: Edge,
    /// The opposing pit that it captures if that holds stones, or [`Quiet::SAFE`].
    pub target: u8,
}

impl Quiet {
    /// A pit past the end of the row, which is always empty.
    pub const SAFE: u8 = PITS as u8;
}

/// The moves of the rows that hold some number of stones.
pub(super) struct Plan {
    pub rows: Vec<Row>,
    pub storing: Vec<(Effect, Vec<Edge>)>,
    /// In order of the row that they start from.
    pub quiet: Vec<Quiet>,
}

impl Plan {
    /// A row and its moves take less than this, on average.
    pub const BYTES_A_ROW: u64 = 64;

    pub fn new(kernel: &PackedKernel, stones: u8) -> Plan {
        let mut plan = Plan { rows: rows(stones), storing: Vec::new(), quiet: Vec::new() };
        for from in 0..plan.rows.len() {
            for pit in plan.rows[from].filled() {
                plan.add(kernel, from, pit);
            }
        }
        plan.quiet.shrink_to_fit();
        for (_, edges) in &mut plan.storing {
            edges.shrink_to_fit();
        }
        plan
    }

    fn add(&mut self, kernel: &PackedKernel, from: usize, pit: usize) {
        let row = self.rows[from];
        let spread = kernel.spread(row, pit);
        let sown = Row(row.0.wrapping_add(spread.own));
        let edge = |to: Row| Edge { from: from as u32, to: rank(to) as u32 };
        let effect = |to: Row, captured: u64| Effect {
            left: to.stones(),
            again: spread.again,
            sown: spread.other,
            even: spread.even,
            captured,
            needs_stones: captured != 0 && kernel.style().capture != Capture::Always,
        };
        let stays_in_row = sown.stones() == row.stones();
        if spread.landing != 0 && spread.lands_alone(sown.0) {
            let to = Row(sown.0 & !spread.landing);
            let capture = effect(to, spread.across);
            self.add_storing(capture, edge(to));
            // A sowing that went round has put a stone in the pit across, so it always captures.
            if capture.needs_stones && stays_in_row {
                let (edge, target) = (edge(sown), spread.across.trailing_zeros() as u8 / 8);
                self.quiet.push(Quiet { edge, target });
            }
        } else if stays_in_row {
            let (edge, target) = (edge(sown), Quiet::SAFE);
            self.quiet.push(Quiet { edge, target });
        } else {
            self.add_storing(effect(sown, 0), edge(sown));
        }
    }

    fn add_storing(&mut self, effect: Effect, edge: Edge) {
        match self.storing.iter_mut().find(|(known, _)| *known == effect) {
            Some((_, edges)) => edges.push(edge),
            None => self.storing.push((effect, vec![edge])),
        }
    }
}
