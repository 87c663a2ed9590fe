use std::collections::HashMap;

use mancala_computer::Thinker;
use mancala_rules::{Game, Level, Position, Side};
use mancala_solver::{Solver, patiently};

use super::solving::{SolverArgs, unsolved};
use crate::failure::{Failure, answer};
use crate::input::Source;

/// Play Hard, moving first, against every good defence, and print its worst result
///
/// The solver supplies the defences. A line ends once Hard has stored more than half the stones.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// Follow every reply after which Hard can win by at most this margin
    #[arg(long, value_name = "MARGIN", allow_negative_numbers = true)]
    within: i16,

    /// The computer's seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    solver: SolverArgs,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let mut solver = Solver::new(self.source.rules, self.solver.settings());
        self.source.each_position(|start| {
            let hard = start.turn().unwrap_or(Side::South);
            let mut audit = Audit { args: &self, solver: &mut solver, hard, worst: HashMap::new() };
            let worst = audit.worst_from(start)?;
            let moves = audit.worst.keys().filter(|position| position.turn() == Some(hard)).count();
            answer(format!("{moves} moves checked; the worst margin is {worst}"))
        })
    }
}

struct Audit<'a> {
    args: &'a Args,
    solver: &'a mut Solver,
    hard: Side,
    /// The least that Hard can win by, anywhere in the lines followed from each position.
    worst: HashMap<Position, i16>,
}

impl Audit<'_> {
    fn worst_from(&mut self, position: Position) -> Result<i16, Failure> {
        if let Some(&worst) = self.worst.get(&position) {
            return Ok(worst);
        }
        let (hard, within) = (self.hard, self.args.within);
        let window = i16::MIN..=within.saturating_add(1);
        let mut worst =
            self.solver.value_within(&position, hard, window, patiently).map_err(unsolved)?;
        if worst > within || self.is_won(&position) {
            return Ok(worst);
        }
        let chosen = (position.turn() == Some(hard))
            .then(|| Thinker::at(&Game::new(position), Level::HARD, self.args.seed))
            .flatten()
            .map(|thinker| thinker.finish().pit);
        for (pit, next) in position.successors() {
            if chosen.is_none_or(|chosen| chosen == pit) {
                worst = worst.min(self.worst_from(next)?);
            }
        }
        self.worst.insert(position, worst);
        Ok(worst)
    }

    fn is_won(&self, position: &Position) -> bool {
        let in_play = Side::BOTH.iter().flat_map(|&side| position.board().row(side));
        position.lead(self.hard) > in_play.map(|&stones| i16::from(stones)).sum()
    }
}
