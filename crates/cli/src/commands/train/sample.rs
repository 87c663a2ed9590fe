use std::collections::HashSet;

use mancala_computer::Thinker;
use mancala_rules::{Game, Level, Position, Rules, Side};
use mancala_solver::{Solver, patiently};
use mancala_training::contest::MOVE_LIMIT;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

use super::solving::{SolverArgs, unsolved};
use crate::failure::{Failure, answer};

/// After this many games in a row with no new position, there are taken to be no more.
const FRUITLESS_GAMES: usize = 2000;

/// Print solved positions from games between Easy and Medium, for `train accuracy`
///
/// A line is `RULES | POSITION | VALUES`, with the values that `solve --all` prints. Each position
/// comes from a game of its own, and offers a choice of moves.
#[derive(clap::Args)]
pub struct Args {
    /// A game and its house rules
    rules: Rules,

    /// How many positions to print
    #[arg(long, value_name = "N")]
    count: usize,

    /// The fewest stones in the pits
    #[arg(long, value_name = "N", default_value_t = 0)]
    fewest: u8,

    /// The most stones in the pits
    #[arg(long, value_name = "N", default_value_t = 36)]
    most: u8,

    /// The same seed gives the same positions
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    solver: SolverArgs,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut solver = Solver::new(self.rules, self.solver.settings());
        let mut seen = HashSet::new();
        for _ in 0..self.count {
            let position = (0..FRUITLESS_GAMES)
                .filter_map(|_| self.draw(&mut rng))
                .find(|&position| seen.insert(position))
                .ok_or_else(|| Failure::Unavailable("games reach no more such positions".into()))?;
            let values = solver.move_values(&position, patiently).map_err(unsolved)?;
            let value_of = |pit| {
                let found = values.iter().find(|(legal, _)| *legal == pit);
                found.map_or("-".into(), |(_, value)| value.to_string())
            };
            let values: Vec<_> = position.board().pits().map(value_of).collect();
            answer(format!("{} | {position} | {}", self.rules, values.join(" ")))?;
        }
        Ok(())
    }

    /// One of the positions of a new game that fit, if any do.
    fn draw(&self, rng: &mut impl Rng) -> Option<Position> {
        let mut game = Game::new(Position::start(self.rules));
        while let Some(thinker) =
            Thinker::at(&game, *[Level::EASY, Level::MEDIUM].choose(rng)?, rng.next_u64())
            && game.moves().len() < MOVE_LIMIT
        {
            game.play(thinker.finish().pit).ok()?;
        }
        let fits = |position: &&Position| {
            let in_play = Side::BOTH.iter().flat_map(|&side| position.board().row(side)).sum();
            (self.fewest..=self.most).contains(&in_play) && position.moves().count() > 1
        };
        game.positions().iter().filter(fits).choose(rng).copied()
    }
}
