//! Writes a game's puzzles. The search is seeded and the values are exact, so a run repeats.
//!
//! ```sh
//! cargo run --release -p mancala-coach --example puzzles kalah > crates/coach/data/puzzles-kalah.txt
//! ```

mod take;
mod win;

use std::collections::HashSet;
use std::error::Error;

use mancala_coach::Puzzle;
use mancala_engine::solver::{Settings, Solver};
use mancala_engine::{Position, Rules, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// Of each kind and difficulty.
const LADDER_RUNGS: usize = 6;
/// Of each kind and of each difficulty but the easiest and the hardest: 366 in all.
const DAYS: usize = 61;

/// A position that makes a puzzle.
struct Find {
    difficulty: u8,
    /// The goal, position and answers, as the data file writes them.
    text: String,
}

/// Its last argument says which difficulties are still wanted.
type Finder = fn(&mut Solver, &Position, &dyn Fn(u8) -> bool) -> Option<Find>;

fn main() -> Result<(), Box<dyn Error>> {
    let game = std::env::args().nth(1).ok_or("name a game")?;
    let rules = game.parse::<Rules>()?.standard();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let takes = collect(rules, take::find, take::MOST_STONES, &mut rng);
    let wins = collect(rules, win::find, win::MOST_STONES, &mut rng);

    println!("# Written by the `puzzles` example: set; difficulty; goal; position; answers");
    let mut daily = Vec::new();
    for (takes, wins) in takes.into_iter().zip(wins) {
        let mut both = takes.into_iter().zip(wins).flat_map(<[Find; 2]>::from);
        print("ladder", both.by_ref().take(2 * LADDER_RUNGS));
        daily.extend(both);
    }
    daily.shuffle(&mut rng);
    print("daily", daily.into_iter());
    Ok(())
}

fn print(set: &str, finds: impl Iterator<Item = Find>) {
    finds.for_each(|find| println!("{set}; {}; {}", find.difficulty, find.text));
}

/// Enough puzzles of one kind, by difficulty. No two come from the same game.
fn collect(
    rules: Rules,
    find: Finder,
    most_stones: u8,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Vec<Find>> {
    let wanted = |difficulty| match difficulty {
        1 | Puzzle::HARDEST => LADDER_RUNGS,
        _ => LADDER_RUNGS + DAYS,
    };
    let mut solver = Solver::new(rules, Settings::default());
    let mut shelves: Vec<Vec<Find>> = (0..Puzzle::HARDEST).map(|_| Vec::new()).collect();
    let mut missing: usize = (1..=Puzzle::HARDEST).map(wanted).sum();
    let mut seen = HashSet::new();
    while missing > 0 {
        let stones = rng.random_range(most_stones / 2..=most_stones);
        let position = play_down_to(rules, stones, rng).filter(|position| seen.insert(*position));
        let has_room = |difficulty| shelves[usize::from(difficulty - 1)].len() < wanted(difficulty);
        if let Some(found) = position.and_then(|at| find(&mut solver, &at, &has_room)) {
            shelves[usize::from(found.difficulty - 1)].push(found);
            missing -= 1;
        }
    }
    shelves
}

/// Plays as a casual player does until at most `stones` are in the pits. The mover is then shown
/// as South.
fn play_down_to(rules: Rules, stones: u8, rng: &mut Xoshiro256PlusPlus) -> Option<Position> {
    let mut position = Position::start(rules);
    while stones_in_pits(&position) > stones {
        position = if rng.random_bool(0.5) {
            greedy_move(&position)?
        } else {
            position.successors().choose(rng)?.1
        };
    }
    match position.turn()? {
        Side::South => Some(position),
        Side::North => Some(position.turned()),
    }
}

fn stones_in_pits(position: &Position) -> u8 {
    let rows = Side::BOTH.map(|side| position.board().row(side));
    rows.into_iter().flatten().sum()
}

/// After the extra turn nearest the store, or else the largest gain.
fn greedy_move(position: &Position) -> Option<Position> {
    let mover = position.turn()?;
    let next = position.successors().map(|(_, next)| next);
    next.max_by_key(|next| (next.turn() == Some(mover), next.board().store(mover)))
}
