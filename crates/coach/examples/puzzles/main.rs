//! Writes a game's puzzles. The search is seeded and the values are exact, so a run repeats.
//!
//! ```sh
//! cargo run --release -p mancala-coach --example puzzles kalah > crates/coach/data/puzzles-kalah.txt
//! ```
//!
//! A comment in each file names the options that the lines under it were written with.

mod foresight;
mod play;
mod take;
mod win;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use clap::Parser;
use mancala_coach::Puzzle;
use mancala_rules::{Position, Rules, Side};
use mancala_solver::{Settings, Solver, within};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Of each kind and difficulty.
const LADDER_RUNGS: usize = 6;
/// Of each difficulty but the easiest and the hardest: 366 in all.
const DAYS: usize = 122;
/// Likewise: 54 in all.
const SUNDAYS: usize = 18;

/// The defaults suit a game of 48 stones that the solver has a kernel for.
#[derive(Parser)]
struct Recipe {
    game: Rules,
    /// The most stones in the pits of a "take" puzzle
    #[arg(long, default_value_t = 24)]
    take_stones: u8,
    /// The most stones in the pits of a "win" puzzle
    #[arg(long, default_value_t = 16)]
    win_stones: u8,
    /// The fewest stones that a "take" puzzle asks for
    #[arg(long, default_value_t = 5)]
    least_taken: u8,
    /// Where the solver gives up on a question
    #[arg(long, default_value_t = u64::MAX)]
    nodes: u64,
    /// How many daily puzzles of each difficulty are "win" puzzles
    #[arg(long, default_value_t = DAYS / 2)]
    daily_wins: usize,
    /// After this many games without a find, a neighbouring difficulty will do
    #[arg(long, default_value_t = u32::MAX)]
    patience: u32,
    /// Take "win" puzzles from short endings with level stores, where casual games leave too few
    #[arg(long)]
    close_endings: bool,
    /// Write only "win" puzzles for Sundays, to add to a file whose daily ones have none
    #[arg(long)]
    extra: bool,
}

/// The solver, within a recipe's limits.
struct Judge {
    recipe: Recipe,
    solver: Solver,
}

impl Judge {
    /// South's final margin clamped to `window`, if it can be proven.
    fn margin(&mut self, position: &Position, window: RangeInclusive<i16>) -> Option<i16> {
        let watch = within(self.recipe.nodes);
        (self.solver.value_within(position, Side::South, window, watch)).ok()
    }
}

const ANY: RangeInclusive<i16> = i16::MIN..=i16::MAX;

/// A position that makes a puzzle.
struct Find {
    difficulty: u8,
    /// The goal, position and answers, as the data file writes them.
    text: String,
}

/// Its last argument says which difficulties are still wanted.
type Finder = fn(&mut Judge, &Position, &dyn Fn(u8) -> bool) -> Option<Find>;

/// The positions to try from one game, with at most so many stones in their pits.
type Source = fn(Rules, u8, &mut Xoshiro256PlusPlus) -> Vec<Position>;

fn main() {
    let recipe = Recipe::parse();
    let (take_stones, win_stones) = (recipe.take_stones, recipe.win_stones);
    let daily_wins = recipe.daily_wins.min(DAYS);
    let endings: Source =
        if recipe.close_endings || recipe.extra { play::close_endings } else { play::down_to };
    let solver = Solver::new(recipe.game.standard(), Settings::default());
    let mut judge = Judge { recipe, solver };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let options: Vec<_> = std::env::args().skip(2).map(|it| format!(" {it}")).collect();
    let options = options.concat();
    println!(
        "# Written by the `puzzles{options}` example: set; difficulty; goal; position; answers"
    );
    if judge.recipe.extra {
        let wins = collect(&mut judge, win::find, endings, win_stones, [0, SUNDAYS], &mut rng);
        let mut wins: Vec<_> = wins.into_iter().flatten().collect();
        wins.shuffle(&mut rng);
        return print("extra", wins.into_iter());
    }
    let wanted = [LADDER_RUNGS, DAYS - daily_wins];
    let takes = collect(&mut judge, take::find, play::down_to, take_stones, wanted, &mut rng);
    let wanted = [LADDER_RUNGS, daily_wins];
    let wins = collect(&mut judge, win::find, endings, win_stones, wanted, &mut rng);
    let mut daily = Vec::new();
    for (takes, wins) in takes.into_iter().zip(wins) {
        let mut both = alternating(takes, wins);
        print("ladder", both.by_ref().take(2 * LADDER_RUNGS));
        daily.extend(both);
    }
    daily.shuffle(&mut rng);
    print("daily", daily.into_iter());
}

fn alternating(takes: Vec<Find>, wins: Vec<Find>) -> impl Iterator<Item = Find> {
    let longer = takes.len().max(wins.len());
    let (mut takes, mut wins) = (takes.into_iter(), wins.into_iter());
    (0..longer).flat_map(move |_| [takes.next(), wins.next()]).flatten()
}

fn print(set: &str, finds: impl Iterator<Item = Find>) {
    finds.for_each(|find| println!("{set}; {}; {}", find.difficulty, find.text));
}

/// Enough puzzles of one kind, by difficulty. No two come from the same game.
fn collect(
    judge: &mut Judge,
    find: Finder,
    source: Source,
    most_stones: u8,
    [rungs, days]: [usize; 2],
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Vec<Find>> {
    let wanted = |difficulty| match difficulty {
        1 | Puzzle::HARDEST => rungs,
        _ => rungs + days,
    };
    let rules = judge.recipe.game.standard();
    let mut shelves: Vec<Vec<Find>> = (0..Puzzle::HARDEST).map(|_| Vec::new()).collect();
    let mut missing: usize = (1..=Puzzle::HARDEST).map(wanted).sum();
    let published = Puzzle::ladder(rules).into_iter().filter(|_| judge.recipe.extra);
    let mut seen: HashSet<_> = published.map(|puzzle| *puzzle.exercise.position()).collect();
    let mut misses = 0;
    while missing > 0 {
        misses += 1;
        let slack = misses / judge.recipe.patience.max(1);
        let stones = rng.random_range(most_stones / 2..=most_stones);
        let mut positions = source(rules, stones, rng);
        positions.retain(|position| seen.insert(*position));
        let shelf_for = |difficulty: u8| {
            let open =
                (1..=Puzzle::HARDEST).filter(|&it| shelves[usize::from(it - 1)].len() < wanted(it));
            let near = open.filter(|it| u32::from(it.abs_diff(difficulty)) <= slack);
            near.min_by_key(|it| it.abs_diff(difficulty))
        };
        let found = positions.iter().find_map(|at| find(judge, at, &|it| shelf_for(it).is_some()));
        if let Some(found) = found
            && let Some(difficulty) = shelf_for(found.difficulty)
        {
            shelves[usize::from(difficulty - 1)].push(Find { difficulty, ..found });
            (missing, misses) = (missing - 1, 0);
            eprint!("\r{missing:>3} of this kind to go");
        }
    }
    shelves
}
