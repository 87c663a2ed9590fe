//! "Take 12 in one turn."

use mancala_coach::Puzzle;
use mancala_engine::solver::{Solver, patiently};
use mancala_engine::{Game, Position, Side};

use crate::{Find, greedy_move};

pub const MOST_STONES: u8 = 24;
const LEAST_TAKEN: u8 = 5;
const MOST_ANSWERS: usize = 12;

/// The difficulty grows with the number of moves, and when greed does not find them.
pub fn find(solver: &mut Solver, position: &Position, wanted: &dyn Fn(u8) -> bool) -> Option<Find> {
    let runs = runs(&Game::new(*position));
    let most = runs.iter().map(gain).max()?;
    let answers: Vec<_> = runs.iter().filter(|run| reaches(run, most)).collect();
    let length = answers.iter().map(|run| run.moves().len()).min()?;
    // A sweep is not what a player means by taking.
    let fair = most >= LEAST_TAKEN
        && position.moves().count() >= 3
        && answers.len() <= MOST_ANSWERS
        && answers.iter().all(|run| run.position().turn().is_some());
    let greed_fails = greedy_gain(position) < most;
    let difficulty = (1 + length as u8 / 2 + u8::from(greed_fails)).min(Puzzle::HARDEST);
    if !fair || !wanted(difficulty) || !answers.iter().all(|run| is_best_play(solver, run)) {
        return None;
    }
    let answers: Vec<_> = answers.into_iter().map(written).collect();
    Some(Find {
        difficulty,
        text: format!("take {most}; {position}; {}", answers.join("|")),
    })
}

/// Every way to go on with South's turn, finished or not.
fn runs(so_far: &Game) -> Vec<Game> {
    let position = so_far.position();
    let moves = position
        .moves()
        .filter(|_| position.turn() == Some(Side::South));
    moves
        .filter_map(|pit| {
            let mut run = so_far.clone();
            run.play(pit).ok().map(|()| run)
        })
        .flat_map(|run| [runs(&run), vec![run]].concat())
        .collect()
}

fn stored(position: &Position) -> u8 {
    position.board().store(Side::South)
}

fn gain(run: &Game) -> u8 {
    stored(run.position()) - stored(run.start())
}

/// Whether it is the run's last move that brings its gain to `stones`.
fn reaches(run: &Game, stones: u8) -> bool {
    let before_last = &run.positions()[run.moves().len() - 1];
    gain(run) == stones && stored(before_last) < stored(run.position())
}

fn greedy_gain(start: &Position) -> u8 {
    let own = |position: &Position| position.turn() == Some(Side::South);
    let turn = std::iter::successors(Some(*start), |from| greedy_move(from).filter(|_| own(from)));
    turn.last().map_or(0, |end| stored(&end) - stored(start))
}

/// A puzzle must not teach a grab that costs more than it takes.
fn is_best_play(solver: &mut Solver, run: &Game) -> bool {
    let mut value = |at| {
        solver
            .value_within(at, Side::South, i16::MIN..=i16::MAX, patiently)
            .ok()
    };
    value(run.start()) == value(run.position())
}

fn written(run: &Game) -> String {
    let pits: Vec<_> = run.moves().iter().map(ToString::to_string).collect();
    pits.join(" ")
}
