//! Traps save more lost games than best play does against people who look a little way ahead, and no
//! fewer against those who look far.

use std::sync::LazyLock;

use mancala_computer::Thinker;
use mancala_computer::traps::COUNTER;
use mancala_rules::{Game, Level, Pit, Position, Rules, Side};
use mancala_solver::{Settings, Solver, patiently};
use mancala_test_support::{play_out, start};

/// A gain or a loss of fewer standard errors may be chance.
const BEYOND_CHANCE: f64 = 2.0;

static LOST_ENDINGS: LazyLock<Vec<Position>> = LazyLock::new(lost_endings);

/// Endings from games of Kalah, which the player to move loses by 6 or less.
fn lost_endings() -> Vec<Position> {
    let mut solver = Solver::new(Rules::default(), Settings::default());
    let stored = |it: &Position| it.board().store(Side::South) + it.board().store(Side::North);
    let from_a_game = |seed| {
        let game = play_out(start("kalah"), |it| counter(it, seed));
        let endings = game.positions().iter().filter(|it| stored(it) >= 30 && it.turn().is_some());
        endings.take(4).copied().find(|it| (-6..0).contains(&solver.value(it, patiently).unwrap()))
    };
    // With a few hundred games, chance hides the gain.
    (0..6000).filter_map(from_a_game).collect()
}

fn counter(position: Position, seed: u64) -> Pit {
    Thinker::with_skill(&Game::new(position), Some(COUNTER), seed).unwrap().finish().pit
}

/// What traps gain over best play in the same endings, in standard errors.
fn gain_against(name: &str, opponent: impl Fn(Position, u64) -> Pit) -> f64 {
    let points = |player: fn(&Game, u64) -> Option<Thinker>| -> Vec<f64> {
        let games = (0..).zip(&*LOST_ENDINGS).map(|(seed, &lost)| {
            let choose = |it: Position| {
                if it.turn() == lost.turn() {
                    player(&Game::new(it), !seed).unwrap().finish().pit
                } else {
                    opponent(it, seed)
                }
            };
            let lead = play_out(lost, choose).position().lead(lost.turn().unwrap());
            f64::from(lead.signum() + 1) / 2.0
        });
        games.collect()
    };
    let by_traps = points(|game, seed| Thinker::at(game, Level::HARD, seed));
    let by_best_play = points(|game, _| Thinker::for_hint(game));

    let gains = || by_traps.iter().zip(&by_best_play).map(|(traps, best)| traps - best);
    let errors = gains().sum::<f64>() / gains().map(|gain| gain * gain).sum::<f64>().sqrt();
    let [traps, best] = [&by_traps, &by_best_play].map(|points| points.iter().sum::<f64>());
    println!(
        "{name}, {} games: {traps} points, and {best} by best play ({errors:+.1} standard errors)",
        by_traps.len()
    );
    errors
}

/// Minimax on the stores. Unlike the stand-ins, it overlooks nothing and leaves nothing to chance.
fn count_ahead(position: &Position, sowings: u8) -> (i16, Pit) {
    let mover = position.turn().unwrap();
    let lead = |next: Position| match next.turn().filter(|_| sowings > 1) {
        None => next.lead(mover),
        Some(side) if side == mover => count_ahead(&next, sowings - 1).0,
        Some(_) => -count_ahead(&next, sowings - 1).0,
    };
    position.successors().map(|(pit, next)| (lead(next), pit)).max().unwrap()
}

fn gain_against_minimax(sowings: u8) -> f64 {
    gain_against(&format!("Minimax over {sowings} sowings"), |it, _| count_ahead(&it, sowings).1)
}

#[test]
fn traps_pay_against_a_stand_in_that_chose_them() {
    assert!(gain_against("The stand-in who counts", counter) > BEYOND_CHANCE);
}

#[test]
fn traps_pay_against_a_short_look_that_they_were_not_made_for() {
    for sowings in [2, 4] {
        assert!(gain_against_minimax(sowings) > BEYOND_CHANCE);
    }
}

#[test]
fn traps_cost_nothing_against_a_long_look() {
    assert!(gain_against_minimax(8) > -BEYOND_CHANCE);
}
