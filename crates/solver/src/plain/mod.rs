//! The solver for a game that has no packed kernel. It knows the game only through its positions.
//!
//! It asks, ever deeper, what margin each player can force. The value is known when the two
//! answers meet. Nothing is assumed of a line that has not ended, so a game may circle for ever.
//! Where a repetition would end it, a small ending is worked out backwards instead.

mod duel;
mod effort;
mod proof;
mod table;

use std::ops::RangeInclusive;

use mancala_rules::{Pit, Position, Side, Situation};

use self::effort::{Effort, Goal, STEP};
use self::proof::Prover;
use self::table::Table;
use crate::watch::ANY;
use crate::{Cause, Stopped, Watch};

/// The sowings that it looks ahead in each pass.
const DEPTHS: [u8; 13] = [2, 4, 6, 9, 12, 16, 22, 30, 42, 60, 90, 150, 250];
/// The passes that are tried before a table is made.
const QUICK_PASSES: usize = 5;

pub(super) struct PlainSolver {
    memory: usize,
    prover: Prover,
    table: Option<Table>,
    nodes: u64,
}

impl PlainSolver {
    pub fn new(memory: usize) -> PlainSolver {
        PlainSolver { memory, prover: Prover::new(memory), table: None, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn move_values(
        &mut self,
        position: &Position,
        mut watch: impl Watch,
    ) -> Result<Vec<(Pit, i16)>, Stopped> {
        let side = position.turn().unwrap_or(Side::South);
        let (root, mut effort) = (Situation::from(*position), Effort::new(&mut watch));
        let successor = |pit| Some((pit, root.play(pit)?));
        let value = |(pit, next)| Ok((pit, self.value(&next, side, ANY, &mut effort)?));
        position.moves().filter_map(successor).map(value).collect()
    }

    pub fn value_within(
        &mut self,
        root: &Situation,
        side: Side,
        window: RangeInclusive<i16>,
        mut watch: impl Watch,
    ) -> Result<i16, Stopped> {
        self.value(root, side, window, &mut Effort::new(&mut watch))
    }

    fn value(
        &mut self,
        root: &Situation,
        side: Side,
        window: RangeInclusive<i16>,
        effort: &mut Effort,
    ) -> Result<i16, Stopped> {
        let (lead, stake) = (root.position().lead(side), root.position().board().in_pits());
        effort.progress.bounds = lead - i16::from(stake)..=lead + i16::from(stake);
        let before = effort.progress.nodes;
        let value = self.close_in(root, &Question { side, window }, effort);
        self.nodes += effort.progress.nodes - before;
        value.map_err(|cause| Stopped { progress: effort.progress.clone(), cause })
    }

    fn close_in(
        &mut self,
        root: &Situation,
        question: &Question,
        effort: &mut Effort,
    ) -> Result<i16, Cause> {
        self.prover.begin(root.past());
        for (pass, depth) in DEPTHS.into_iter().enumerate() {
            if pass == QUICK_PASSES
                && let Some(table) = self.table_for(root.position(), effort)?
            {
                let judge = |goal, effort: &mut Effort| duel::forces(table, root, goal, effort);
                return question.narrow(effort, judge)?.ok_or(Cause::Endless);
            }
            let judge = |goal, effort: &mut Effort| {
                self.prover.forces(root.position(), goal, depth, effort)
            };
            if let Some(value) = question.narrow(effort, judge)? {
                return Ok(value);
            }
        }
        Err(Cause::Endless)
    }

    fn table_for(&mut self, root: &Position, effort: &mut Effort) -> Result<Option<&Table>, Cause> {
        if !Table::suits(root) {
            return Ok(None);
        }
        if self.table.as_ref().and_then(|table| table.find(root)).is_none() {
            // The old one goes first, to leave room.
            self.table = None;
            self.table = Table::build(root, self.memory, effort)?;
        }
        Ok(self.table.as_ref())
    }
}

/// The value for `side`, clamped to `window`.
struct Question {
    side: Side,
    window: RangeInclusive<i16>,
}

impl Question {
    /// Raises the lowest value that is left and lowers the highest, for as long as `judge` can tell
    /// whether a goal is forced. Gives the answer if they meet.
    fn narrow(
        &self,
        effort: &mut Effort,
        mut judge: impl FnMut(Goal, &mut Effort) -> Result<Option<bool>, Cause>,
    ) -> Result<Option<i16>, Cause> {
        let clamped = |value: i16| value.max(*self.window.start()).min(*self.window.end());
        for side in [self.side, !self.side] {
            let is_asker = side == self.side;
            loop {
                let (low, high) = effort.progress.bounds.clone().into_inner();
                let values = (low + STEP..high + STEP).step_by(STEP as usize);
                let mut open = values.filter(|&value| clamped(value - STEP) != clamped(value));
                let Some(value) = (if is_asker { open.next() } else { open.next_back() }) else {
                    return Ok(Some(clamped(low)));
                };
                let margin = if is_asker { value } else { STEP - value };
                effort.progress.bounds = match judge(Goal { side, margin }, effort)? {
                    None => break,
                    Some(forced) if forced == is_asker => value..=high,
                    Some(_) => low..=value - STEP,
                };
            }
        }
        Ok(None)
    }
}
