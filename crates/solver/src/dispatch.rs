//! The solver that callers see. It takes the packed kernel for a game that has one.

use std::io::Read;
use std::ops::RangeInclusive;

use mancala_kernels::Style;
use mancala_rules::{Game, Pit, Position, Rules, Side, Situation};

use crate::packed::PackedSolver;
use crate::plain::PlainSolver;
use crate::watch::ANY;
use crate::{CheckpointError, Settings, Stopped, Watch, checkpoint};

/// Finds exact values. It keeps its tables between calls, so reuse it for related positions.
///
/// In a game without a packed kernel it uses one thread, and gives up by itself after a few
/// seconds' nodes. Repetitions count from the position given.
pub struct Solver {
    rules: Rules,
    settings: Settings,
    method: Method,
}

enum Method {
    Packed(Box<PackedSolver>),
    Plain(Box<PlainSolver>),
}

impl Solver {
    /// A solver with empty tables for `rules`. Given a position of other rules, it starts afresh.
    pub fn new(rules: Rules, settings: Settings) -> Solver {
        let method = match Style::of(rules) {
            Some(style) => Method::Packed(Box::new(PackedSolver::new(style, settings))),
            None => Method::Plain(Box::new(PlainSolver::new(settings.memory))),
        };
        Solver { rules, settings, method }
    }

    /// The position's value. For a finished game, that is South's lead.
    pub fn value(&mut self, position: &Position, watch: impl Watch) -> Result<i16, Stopped> {
        let side = position.turn().unwrap_or(Side::South);
        self.value_within(position, side, ANY, watch)
    }

    /// The value of each legal move for the player who makes it, from pit 1.
    pub fn move_values(
        &mut self,
        position: &Position,
        watch: impl Watch,
    ) -> Result<Vec<(Pit, i16)>, Stopped> {
        match self.method_for(position.rules()) {
            Method::Packed(solver) => solver.move_values(position, watch),
            Method::Plain(solver) => solver.move_values(position, watch),
        }
    }

    /// The value for `side`, whoever is to move, clamped to `window`. A narrow window takes less
    /// work: `-1..=1` asks only who wins.
    pub fn value_within(
        &mut self,
        position: &Position,
        side: Side,
        window: RangeInclusive<i16>,
        watch: impl Watch,
    ) -> Result<i16, Stopped> {
        self.value_in(&(*position).into(), side, window, watch)
    }

    /// The value for `side` of the last position of `game`, whose earlier positions count towards
    /// a repetition.
    pub fn value_after(
        &mut self,
        game: &Game,
        side: Side,
        watch: impl Watch,
    ) -> Result<i16, Stopped> {
        self.value_in(&game.into(), side, ANY, watch)
    }

    /// Whether [`Solver::value_after`] is at least `margin`. That takes one proof, which is the
    /// smaller the further the value is from `margin`.
    pub fn reaches(
        &mut self,
        game: &Game,
        side: Side,
        margin: i16,
        watch: impl Watch,
    ) -> Result<bool, Stopped> {
        let window = margin.saturating_sub(1)..=margin;
        Ok(self.value_in(&game.into(), side, window, watch)? >= margin)
    }

    /// The costlier proofs so far and the move order, for [`Solver::resume`].
    pub fn checkpoint(&self) -> Result<Vec<u8>, CheckpointError> {
        match &self.method {
            Method::Packed(solver) => Ok(checkpoint::write(solver, self.rules)),
            Method::Plain(_) => Err(CheckpointError::Unsupported(self.rules)),
        }
    }

    /// A solver that goes on from a checkpoint, whatever settings that was made with.
    pub fn resume(
        rules: Rules,
        settings: Settings,
        checkpoint: impl Read,
    ) -> Result<Solver, CheckpointError> {
        let style = Style::of(rules).ok_or(CheckpointError::Unsupported(rules))?;
        let mut solver = Box::new(PackedSolver::new(style, settings));
        checkpoint::read(&mut solver, rules, checkpoint)?;
        Ok(Solver { rules, settings, method: Method::Packed(solver) })
    }

    /// The positions whose moves this solver has listed, over all calls since it started afresh.
    pub fn nodes(&self) -> u64 {
        match &self.method {
            Method::Packed(solver) => solver.nodes,
            Method::Plain(solver) => solver.nodes(),
        }
    }

    fn value_in(
        &mut self,
        root: &Situation,
        side: Side,
        window: RangeInclusive<i16>,
        watch: impl Watch,
    ) -> Result<i16, Stopped> {
        match self.method_for(root.position().rules()) {
            Method::Packed(solver) => solver.value_within(root.position(), side, window, watch),
            Method::Plain(solver) => solver.value_within(root, side, window, watch),
        }
    }

    fn method_for(&mut self, rules: Rules) -> &mut Method {
        let same_kernel = Style::of(rules).is_some() && Style::of(rules) == Style::of(self.rules);
        if rules != self.rules && !same_kernel {
            *self = Solver::new(rules, self.settings);
        }
        &mut self.method
    }
}
