//! "Take 12 in one turn."

use mancala_coach::Puzzle;
use mancala_rules::{Game, Position, Rules, Side, Step, write_moves};

use crate::foresight::stands_out;
use crate::play::greedy_move;
use crate::{ANY, Find, Judge};

const MOST_ANSWERS: usize = 12;
/// Where moves relay, a turn can be played in more ways than anyone could think through.
const MOST_RUNS: usize = 5_000;
/// How far ahead a capture must still look best, where the solver cannot tell.
const FORESIGHT: u8 = 6;

pub fn find(judge: &mut Judge, position: &Position, wanted: &dyn Fn(u8) -> bool) -> Option<Find> {
    let mut runs = Vec::new();
    gather_runs(&Game::new(*position), &mut runs)?;
    let most = runs.iter().map(gain).max()?;
    let answers: Vec<_> = runs.iter().filter(|run| reaches(run, most)).collect();
    // A sweep is not what a player means by taking.
    let fair = most >= judge.recipe.least_taken
        && position.moves().count() >= 3
        && answers.len() <= MOST_ANSWERS
        && answers.iter().all(|run| run.position().turn().is_some());
    let effort = if has_extra_turns(position.rules()) {
        planning(&answers)? + usize::from(greedy_gain(position) < most)
    } else {
        counting(&answers, &runs)?
    };
    let difficulty = (1 + effort).min(Puzzle::HARDEST.into()) as u8;
    if !fair || !wanted(difficulty) || !answers.iter().all(|run| is_best_play(judge, run)) {
        return None;
    }
    let answers: Vec<_> = answers.into_iter().map(|run| write_moves(run.moves())).collect();
    Some(Find { difficulty, text: format!("take {most}; {position}; {}", answers.join("|")) })
}

fn has_extra_turns(rules: Rules) -> bool {
    let start = Position::start(rules);
    start.successors().any(|(_, next)| next.turn() == start.turn())
}

/// A turn is harder to plan the more pits it lifts.
fn planning(answers: &[&Game]) -> Option<usize> {
    let lifts = |run: &&Game| count_steps(run, |step| matches!(step, Step::Lift { .. }));
    Some(answers.iter().map(lifts).min()? / 2)
}

/// A single move is harder to find the further it goes, and the more others capture less.
fn counting(answers: &[&Game], runs: &[Game]) -> Option<usize> {
    let rows = |run: &&Game| {
        count_steps(run, |step| matches!(step, Step::Drop { .. })) / run.start().board().width()
    };
    let is_decoy = |run: &&Game| gain(run) > 1 && !answers.contains(run);
    let decoys = runs.iter().filter(is_decoy).count();
    Some(answers.iter().map(rows).min()?.min(2) + decoys.min(2))
}

fn count_steps(run: &Game, wanted: fn(&Step) -> bool) -> usize {
    let steps = (0..run.moves().len()).flat_map(|index| run.steps(index));
    steps.filter(wanted).count()
}

/// Adds every way to go on with South's turn, finished or not. `None` if there are too many, or if
/// North can be made to pass, which would leave it unclear where "one turn" ends.
fn gather_runs(so_far: &Game, runs: &mut Vec<Game>) -> Option<()> {
    let position = so_far.position();
    for pit in position.moves().filter(|_| position.turn() == Some(Side::South)) {
        let passes = position.steps(pit).ok()?.contains(&Step::Pass { side: Side::North });
        if passes || runs.len() > MOST_RUNS {
            return None;
        }
        let mut run = so_far.clone();
        run.play(pit).ok()?;
        gather_runs(&run, runs)?;
        runs.push(run);
    }
    Some(())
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
fn is_best_play(judge: &mut Judge, run: &Game) -> bool {
    match judge.margin(run.start(), ANY) {
        None => matches!(*run.moves(), [pit] if stands_out(run.start(), pit, FORESIGHT)),
        best => best == judge.margin(run.position(), ANY),
    }
}
