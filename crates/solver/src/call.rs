//! One call to a solver: it narrows a value's bounds by null-window searches, in stages.

use std::ops::{ControlFlow, RangeInclusive};

use mancala_kernels::packed::Packed;
use mancala_rules::{Pit, Position, Side};

use crate::cost_model::Trainer;
use crate::packed::PackedSolver;
use crate::transposition_table::{Bounds, Node};
use crate::watch::{ANY, stop_if};
use crate::{Cause, Progress, Stopped, Watch, search};

impl PackedSolver {
    pub fn move_values(
        &mut self,
        position: &Position,
        watch: impl Watch,
    ) -> Result<Vec<(Pit, i16)>, Stopped> {
        let side = position.turn().unwrap_or(Side::South);
        let mut call = Call::new(self, watch);
        let value = |(pit, next)| Ok((pit, call.value(&next, side, ANY)?));
        position.successors().map(value).collect()
    }

    pub fn value_within(
        &mut self,
        position: &Position,
        side: Side,
        window: RangeInclusive<i16>,
        watch: impl Watch,
    ) -> Result<i16, Stopped> {
        Call::new(self, watch).value(position, side, window)
    }
}

/// A value that is asked for, and what is proven of it.
struct Question {
    root: Node,
    /// The asking side's stored lead, and whether it is to move.
    lead: i16,
    moves: bool,
    window: RangeInclusive<i16>,
    bounds: Bounds,
}

impl Question {
    /// The value if the mover gets `share`.
    fn value(&self, share: u8) -> i16 {
        let gain = 2 * i16::from(share) - i16::from(self.root.stones);
        self.lead + if self.moves { gain } else { -gain }
    }

    fn answer(&self, share: u8) -> i16 {
        let (lowest, highest) = (*self.window.start(), *self.window.end());
        self.value(share).max(lowest).min(highest)
    }

    fn proven(&self) -> RangeInclusive<i16> {
        let (one, other) = (self.value(self.bounds.low), self.value(self.bounds.high));
        one.min(other)..=one.max(other)
    }

    /// The needs that are not settled and that bear on the answer.
    fn open_needs(&self) -> Option<RangeInclusive<u8>> {
        let needs = self.bounds.low + 1..=self.bounds.high;
        let mut open = needs.filter(|&need| self.answer(need - 1) != self.answer(need));
        let first = open.next()?;
        Some(first..=open.next_back().unwrap_or(first))
    }
}

struct Call<'a, W> {
    solver: &'a mut PackedSolver,
    watch: W,
    progress: Progress,
}

impl<'a, W: Watch> Call<'a, W> {
    fn new(solver: &'a mut PackedSolver, watch: W) -> Self {
        let progress = Progress {
            nodes: 0,
            bounds: 0..=0,
            endgame_stones: solver.known.endgames.stones(),
            memory: solver.known.bytes(),
        };
        Call { solver, watch, progress }
    }

    /// The value for `side`, clamped to `window`.
    fn value(
        &mut self,
        position: &Position,
        side: Side,
        window: RangeInclusive<i16>,
    ) -> Result<i16, Stopped> {
        let mover = position.turn().unwrap_or(side);
        let root = Node::new(Packed::new(position.board(), mover));
        let mut question = Question {
            root,
            lead: position.lead(side),
            moves: mover == side,
            window,
            bounds: self.solver.known.bounds(&root),
        };
        match self.narrow(&mut question) {
            ControlFlow::Continue(()) => Ok(question.answer(question.bounds.low)),
            ControlFlow::Break(()) => {
                Err(Stopped { cause: Cause::Watch, progress: self.progress.clone() })
            }
        }
    }

    fn narrow(&mut self, question: &mut Question) -> ControlFlow<()> {
        let root = question.root;
        while let Some(needs) = question.open_needs() {
            self.progress.bounds = question.proven();
            let stage = &mut self.solver.stage;
            stage.advance(root.position);
            stage.aim = stage.aim.clamp(*needs.start(), *needs.end());
            if !stage.is_first() {
                self.grow()?;
                self.teach(needs)?;
            }
            let flow = self.prove(question);
            // What was asked for outlasts everything else in the table.
            self.solver.known.table.put(&root, question.bounds, u64::MAX);
            flow?;
        }
        ControlFlow::Continue(())
    }

    fn grow(&mut self) -> ControlFlow<()> {
        let PackedSolver { known, limits, stage, settings, nodes, .. } = self.solver;
        let (nodes, threads) = (*nodes + stage.nodes_left, stage.threads(settings));
        let mut watch = || (self.watch)(&self.progress);
        let flow = limits.grow_endgames(known, nodes, stage.root.stones(), threads, &mut watch);
        if flow.is_continue() {
            limits.grow_table(known, nodes, threads);
        }
        self.progress.endgame_stones = known.endgames.stones();
        self.progress.memory = known.bytes();
        flow
    }

    fn teach(&mut self, needs: RangeInclusive<u8>) -> ControlFlow<()> {
        let PackedSolver { known, trainer, stage, settings, .. } = self.solver;
        let trainer = trainer.get_or_insert_with(|| Trainer::new(settings.seed));
        let threads = stage.threads(settings);
        trainer.teach(known, stage, &needs, threads, &mut || (self.watch)(&self.progress))?;
        known.model.clone_from(trainer.model());
        ControlFlow::Continue(())
    }

    /// Searches until the stage's aim is settled or its nodes are spent.
    fn prove(&mut self, question: &mut Question) -> ControlFlow<()> {
        let PackedSolver { known, stage, settings, .. } = self.solver;
        let (root, before) = (question.root, self.progress.nodes);
        let (foresight, threads) = (stage.foresight(), stage.threads(settings));
        let mut flow = ControlFlow::Continue(());
        let mut report = |nodes| {
            self.progress.nodes = before + nodes;
            flow = (self.watch)(&self.progress);
            stop_if(flow.is_break() || nodes >= stage.nodes_left)
        };
        let (bound, nodes) =
            search::prove(known, &root, stage.aim, foresight, threads, &mut report);
        if let Some(bound) = bound {
            question.bounds = question.bounds.and(Bounds::from_search(&root, stage.aim, bound));
            // A need that is too low costs far less to settle than one that is too high.
            stage.aim = if bound < stage.aim { bound.saturating_sub(1) } else { bound };
        }
        stage.nodes_left = stage.nodes_left.saturating_sub(nodes);
        self.progress.nodes = before + nodes;
        self.solver.nodes += nodes;
        flow
    }
}
