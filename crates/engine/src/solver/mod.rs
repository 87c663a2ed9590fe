//! The exact solver. A *value* is the mover's final store minus the opponent's, under best play.
//!
//! ```
//! use mancala_engine::solver::{Settings, Solver, patiently};
//! use mancala_engine::{Position, Rules};
//!
//! let rules: Rules = "kalah,seeds=3,empty-capture".parse()?;
//! let mut solver = Solver::new(rules, Settings::default());
//! assert_eq!(solver.value(&Position::start(rules), patiently)?, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod kernel;
pub(crate) mod machine;

mod endgame;
mod growth;

mod rank;
mod search;
mod style;
mod table;
mod watch;

use std::ops::{ControlFlow, RangeInclusive};

pub use watch::{Progress, Stopped, Watch, patiently, within};

use self::endgame::Endgames;
use self::growth::Growth;
use self::kernel::{Kernel, Packed};
use self::machine::Vectors;
use self::search::Knowledge;
use self::style::Style;
use self::table::{Bounds, Node, Table};
use crate::{Pit, Position, Rules, Side};

/// What a solver may use. Fill the fields that you do not care about from the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The most bytes that the tables may take. They start tiny and grow with the work done.
    pub memory: usize,
    pub threads: usize,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            memory: 1 << 30,
            threads: 1,
        }
    }
}

/// Finds exact values. It keeps its tables between calls, so reuse it for related positions.
pub struct Solver {
    settings: Settings,
    known: Knowledge,
    growth: Growth,
    /// Over the solver's life.
    nodes: u64,
}

impl Solver {
    /// A solver with empty tables for `rules`. Given a position of other rules, it starts afresh.
    pub fn new(rules: Rules, settings: Settings) -> Solver {
        Solver {
            settings,
            known: Knowledge {
                kernel: Kernel::new(rules),
                endgames: Endgames::new(),
                table: Table::smallest(),
                vectors: Vectors::detect(),
            },
            growth: Growth::new(settings),
            nodes: 0,
        }
    }

    /// The position's value. For a finished game, that is South's lead.
    pub fn value(&mut self, position: &Position, watch: impl Watch) -> Result<i16, Stopped> {
        let side = position.turn().unwrap_or(Side::South);
        Call::new(self, position, watch).value(position, side, ANY)
    }

    /// The value of each legal move for the player who makes it, from pit 1.
    pub fn move_values(
        &mut self,
        position: &Position,
        watch: impl Watch,
    ) -> Result<Vec<(Pit, i16)>, Stopped> {
        let side = position.turn().unwrap_or(Side::South);
        let mut call = Call::new(self, position, watch);
        let value = |(pit, next)| {
            call.progress.pit = Some(pit);
            Ok((pit, call.value(&next, side, ANY)?))
        };
        position.successors().map(value).collect()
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
        Call::new(self, position, watch).value(position, side, window)
    }

    /// The positions whose moves this solver has listed, over all calls.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

const ANY: RangeInclusive<i16> = i16::MIN..=i16::MAX;

fn stop_if(stop: bool) -> ControlFlow<()> {
    if stop {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}

/// One call to a solver.
struct Call<'a, W> {
    solver: &'a mut Solver,
    watch: W,
    progress: Progress,
}

impl<'a, W: Watch> Call<'a, W> {
    fn new(solver: &'a mut Solver, position: &Position, watch: W) -> Self {
        if Style::of(position.rules()) != solver.known.kernel.style() {
            let nodes = solver.nodes;
            *solver = Solver::new(position.rules(), solver.settings);
            solver.nodes = nodes;
        }
        let progress = Progress {
            nodes: 0,
            pit: None,
            bounds: ANY,
            endgame_stones: solver.known.endgames.stones(),
            memory: growth::bytes(&solver.known),
        };
        Call {
            solver,
            watch,
            progress,
        }
    }

    /// Narrows the bounds, one null-window search at a time, until they meet within `window`.
    fn value(
        &mut self,
        position: &Position,
        side: Side,
        window: RangeInclusive<i16>,
    ) -> Result<i16, Stopped> {
        let mover = position.turn().unwrap_or(side);
        let root = Node::new(Packed::new(position.board(), mover));
        let sign = if mover == side { 1 } else { -1 };
        let value = |share: u8| {
            position.lead(side) + sign * (2 * i16::from(share) - i16::from(root.stones))
        };
        let clamped = |share| value(share).max(*window.start()).min(*window.end());
        let mut bounds = self.solver.known.bounds(&root);
        let mut guess = root.stones / 2;
        loop {
            let ends = [bounds.low, bounds.high].map(value);
            self.progress.bounds = ends[0].min(ends[1])..=ends[0].max(ends[1]);
            let open = (bounds.low + 1..=bounds.high).filter(|&at| clamped(at - 1) != clamped(at));
            let Some(need) = open.min_by_key(|need| need.abs_diff(guess)) else {
                return Ok(clamped(bounds.low));
            };
            let ControlFlow::Continue(bound) = self.prove(&root, need) else {
                let progress = self.progress.clone();
                return Err(Stopped { progress });
            };
            guess = bound;
            bounds = bounds.and(if bound >= need {
                Bounds::new(bound, root.stones)
            } else {
                Bounds::new(0, bound)
            });
        }
    }

    /// Searches, pausing to grow the tables whenever the work done has earned that.
    fn prove(&mut self, root: &Node, need: u8) -> ControlFlow<(), u8> {
        let (solver, progress, watch) = (&mut *self.solver, &mut self.progress, &mut self.watch);
        loop {
            solver
                .growth
                .catch_up(&mut solver.known, root, &mut || watch(progress))?;
            progress.endgame_stones = solver.known.endgames.stones();
            progress.memory = growth::bytes(&solver.known);
            let (before, allowance) = (progress.nodes, solver.growth.allowance());
            let mut flow = ControlFlow::Continue(());
            let mut report = |nodes| {
                progress.nodes = before + nodes;
                flow = watch(progress);
                stop_if(flow.is_break() || nodes >= allowance)
            };
            let threads = solver.growth.threads();
            let (bound, nodes) = solver.known.prove(root, need, threads, &mut report);
            progress.nodes = before + nodes;
            solver.nodes += nodes;
            solver.growth.spend(nodes);
            flow?;
            if let Some(bound) = bound {
                return ControlFlow::Continue(bound);
            }
        }
    }
}
