//! Fitting a network to positions from its own games.
//!
//! A short search with the network so far values each position, or the solver does if it can. Round
//! by round, true values spread back from the endings to the opening.

use mancala_computer::deepening::{Deepening, Scope};
use mancala_computer::inputs::TOTALS;
use mancala_computer::knowledge::same_play;
use mancala_computer::network::Network;
use mancala_computer::score::STONE;
use mancala_computer::search::Search;
use mancala_kernels::{Style, Vectors};
use mancala_rules::{Position, Rules, Side, Situation};
use mancala_solver::{Settings, Solver, patiently};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use crate::learner::{Example, Learner};

const EXAMPLES_PER_ROUND: usize = 200_000;
/// For choosing a move, where the solver gives the value.
const NODES_TO_MOVE: u64 = 30;
/// Some games can circle for ever.
const LONGEST_GAME: usize = 300;

/// How a game is best learned.
struct Recipe {
    most_stones_solved: u8,
    nodes_to_value: u64,
    /// A search meets bad moves as well as good ones, so the games must hold both.
    random_moves: f64,
    uneven_starts: f64,
    /// The share of a position's value that comes from the next position's: the λ of TD(λ).
    hindsight: f32,
    /// Each round studies the examples of this many rounds, the newest first.
    rounds_remembered: usize,
    /// The learning rate falls evenly from this.
    first_rate: f32,
    /// A position teaches half as much when a player is winning by this many stones.
    lopsided: f32,
    /// The inputs besides the pits.
    totals: usize,
}

const WITH_THE_SOLVER: Recipe = Recipe {
    most_stones_solved: 22,
    nodes_to_value: 500,
    random_moves: 0.3,
    uneven_starts: 0.0,
    hindsight: 0.0,
    rounds_remembered: 8,
    first_rate: 0.01,
    lopsided: f32::INFINITY,
    totals: 0,
};

/// Only the ends of games are sure, and they are far off, so results are carried back along them.
const BY_PLAY_ALONE: Recipe = Recipe {
    most_stones_solved: 0,
    nodes_to_value: 120,
    random_moves: 0.08,
    uneven_starts: 0.5,
    hindsight: 0.7,
    rounds_remembered: 3,
    first_rate: 0.001,
    lopsided: f32::INFINITY,
    totals: TOTALS,
};

/// A fitted network is nearly full. It makes room for close games by caring less for decided ones.
const POLISH: Recipe = Recipe {
    nodes_to_value: 400,
    uneven_starts: 0.15,
    hindsight: 0.8,
    rounds_remembered: 6,
    first_rate: 0.004,
    lopsided: 4.0,
    ..BY_PLAY_ALONE
};

/// How a round of fitting went.
pub struct Round {
    /// The share of its new examples that were solved.
    pub solved: f32,
    /// The mean error on them in stones, before they were learned.
    pub error: f32,
}

/// The contents of a network file for `rules`.
pub fn fit_network(rules: Rules, rounds: u32, report: impl FnMut(Round)) -> Vec<u8> {
    let learner = Learner::new(inputs(rules), &mut Xoshiro256PlusPlus::seed_from_u64(0));
    fit(rules, recipe(rules), learner, rounds, report)
}

/// Goes on from the contents of a network file. `None` if that is not a network for `rules`.
pub fn refit_network(
    rules: Rules,
    file: &[u8],
    rounds: u32,
    report: impl FnMut(Round),
) -> Option<Vec<u8>> {
    let learner = Learner::resume(&Network::from_bytes(file)?, inputs(rules))?;
    let recipe = if Style::of(rules).is_some() { &WITH_THE_SOLVER } else { &POLISH };
    Some(fit(rules, recipe, learner, rounds, report))
}

fn inputs(rules: Rules) -> usize {
    2 * Position::start(rules).board().width() + recipe(rules).totals
}

fn recipe(rules: Rules) -> &'static Recipe {
    if Style::of(rules).is_some() { &WITH_THE_SOLVER } else { &BY_PLAY_ALONE }
}

fn fit(
    rules: Rules,
    recipe: &Recipe,
    mut learner: Learner,
    rounds: u32,
    mut report: impl FnMut(Round),
) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut solver = Solver::new(rules, Settings::default());
    let mut memory: Vec<Vec<Example>> = Vec::new();
    for round in 0..rounds {
        let mut search = Search::new(rules, learner.network());
        let mut examples = Vec::new();
        while examples.len() < EXAMPLES_PER_ROUND {
            let start = recipe.start(rules, &mut rng);
            let turns = recipe.play(start, &mut search, &mut solver, &mut rng);
            examples.extend(recipe.lessons(&turns));
        }
        let solved = examples.iter().filter(|it| it.in_play <= recipe.most_stones_solved).count();
        let (error, count) = (recipe.study(&mut learner, &examples, 0.0), examples.len() as f32);
        report(Round { solved: solved as f32 / count, error: error / count });

        memory.insert(0, examples);
        memory.truncate(recipe.rounds_remembered.min(1 + round as usize / 3));
        let left = (rounds - round) as f32 / rounds as f32;
        for examples in &mut memory {
            examples.shuffle(&mut rng);
            recipe.study(&mut learner, examples, recipe.first_rate * left);
        }
    }
    learner.network().to_bytes()
}

struct Turn {
    position: Position,
    mover: Side,
    /// What the mover's final margin seemed to be.
    margin: f32,
    played_best: bool,
}

impl Recipe {
    /// Half of the games are under `rules`, and the rest under any that share their network.
    fn start(&self, rules: Rules, rng: &mut impl Rng) -> Position {
        let rules = same_play(rules).choose(rng).copied().filter(|_| rng.random()).unwrap_or(rules);
        if rng.random_bool(self.uneven_starts) {
            Position::random_start(rules, rng)
        } else {
            Position::start(rules)
        }
    }

    fn play(
        &self,
        start: Position,
        search: &mut Search,
        solver: &mut Solver,
        rng: &mut impl Rng,
    ) -> Vec<Turn> {
        let (mut situation, mut turns) = (Situation::from(start), Vec::new());
        while let Some(mover) = situation.position().turn()
            && turns.len() < LONGEST_GAME
        {
            let position = *situation.position();
            let solvable = position.board().in_pits() <= self.most_stones_solved;
            let solved = solvable.then(|| solver.value(&position, patiently).ok()).flatten();
            let nodes = if solvable { NODES_TO_MOVE } else { self.nodes_to_value };
            let deepening = Deepening::new(&situation, Scope::Best, nodes).finished(search);
            let (best, searched) = deepening.best().expect("an unfinished game has a move");
            let margin = solved.map_or(f32::from(searched.score) / f32::from(STONE), f32::from);

            let random =
                position.moves().choose(rng).filter(|_| rng.random_bool(self.random_moves));
            let pit = random.unwrap_or(best);
            turns.push(Turn { position, mover, margin, played_best: pit == best });
            situation = situation.play(pit).expect("both moves are legal");
        }
        turns
    }

    /// Gives the sum of the errors.
    fn study(&self, learner: &mut Learner, examples: &[Example], rate: f32) -> f32 {
        Vectors::detect().run(
            #[inline(always)]
            || {
                let mut errors = 0.0;
                for example in examples {
                    errors += learner.learn(example, rate, self.lopsided).abs();
                }
                errors
            },
        )
    }

    /// An example for each turn of a game, from the last to the first.
    fn lessons(&self, turns: &[Turn]) -> impl Iterator<Item = Example> {
        let mut later_for_south = None;
        turns.iter().rev().map(move |&Turn { position, mover, margin: seen, played_best }| {
            let sign = if mover == Side::South { 1.0 } else { -1.0 };
            // What follows a random move says nothing about best play.
            let later = later_for_south.filter(|_| played_best);
            let margin = later.map_or(seen, |it: f32| seen + self.hindsight * (sign * it - seen));
            later_for_south = Some(sign * margin);
            Example::new(&position, mover, margin)
        })
    }
}
