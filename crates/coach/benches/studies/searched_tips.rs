//! Tips for games whose middle is beyond the solver are put to the search, and to counting.

use mancala_coach::Reason;
use mancala_computer::Analyst;
use mancala_rules::{CaptureKind, Game, Pit, Place, Position, Side, Step};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

const TRIALS: usize = 100;

/// The moves that the search likes best.
fn best_moves(analyst: &mut Analyst, position: &Position, nodes: u64) -> Vec<Pit> {
    analyst.start(position, nodes);
    let appraisals = analyst.finish();
    let top = appraisals.iter().map(|it| it.value.margin()).max();
    let best = appraisals.iter().filter(|it| Some(it.value.margin()) == top);
    best.map(|it| it.pit).collect()
}

fn random_games(game: &str) -> impl Iterator<Item = Game> {
    let start = Position::start(game.parse().unwrap());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(48);
    std::iter::repeat_with(move || {
        let mut game = Game::new(start);
        while let Some(pit) = game.position().moves().choose(&mut rng) {
            game.play(pit).unwrap();
        }
        game
    })
}

/// Whether `advice` is best, where it applies, clearly more often than a move picked by chance.
/// Each position comes from a game of its own.
fn pays(name: &str, game: &str, advice: fn(&Position) -> Option<Pit>) -> bool {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(48);
    let cases = random_games(game).filter_map(|game| {
        let choices = game.positions().iter();
        let choices = choices.filter(|at| at.turn() == Some(Side::South) && at.moves().count() > 2);
        choices.filter_map(|at| Some((*at, advice(at)?))).choose(&mut rng)
    });
    let (mut analyst, mut best, mut chance) = (Analyst::new(), 0, 0);
    for (position, pit) in cases.take(TRIALS) {
        let moves = best_moves(&mut analyst, &position, 10_000);
        best += 100 * usize::from(moves.contains(&pit));
        chance += 100 * moves.len() / position.moves().count();
    }
    let (best, chance) = (best / TRIALS, chance / TRIALS);
    println!("{game}, {name}: best in {best}%, chance {chance}%");
    // Among nine pits chance is low, and half as much again is a clear gain.
    best > chance + (chance / 2).min(10)
}

/// Of the moves with such a reason, the one with the most stones to its name.
fn biggest(position: &Position, kind: fn(Reason) -> bool) -> Option<Pit> {
    let reasons = position.moves().map(|pit| (Reason::of(position, &[pit]), pit));
    let fitting = reasons.filter(|&(reason, _)| kind(reason));
    Some(fitting.max_by_key(|(reason, _)| reason.stones())?.1)
}

fn taken(reason: Reason) -> u8 {
    match reason {
        Reason::Captures { stones } | Reason::CapturesAndGives { stones } => stones,
        _ => 0,
    }
}

/// Unless there is something large to take.
fn quietly(position: &Position, kind: fn(Reason) -> bool) -> Option<Pit> {
    let prize = biggest(position, |it| taken(it) >= 4);
    biggest(position, kind).filter(|_| prize.is_none())
}

/// The smallest move that gives no stone away, when the other row is nearly empty.
fn slow_move(at: &Position) -> Option<Pit> {
    let in_row = |at: &Position, side| at.board().row(side).iter().sum::<u8>();
    let keeps = |next: &Position| in_row(next, Side::South) == in_row(at, Side::South);
    let applies = in_row(at, Side::North) <= 3 && at.successors().any(|(_, next)| !keeps(&next));
    let slow = at.successors().filter(|(_, next)| applies && keeps(next));
    let smallest =
        slow.map(|(pit, _)| pit).min_by_key(|&pit| at.board()[Place::Pit(Side::South, pit)]);
    let is_quiet = |pit| {
        use Reason::*;
        let reason = Reason::of(at, &[pit]);
        !matches!(reason, Captures { .. } | Claims | ExtraTurn | RelayToStore { .. })
    };
    smallest.filter(|_| at.moves().all(is_quiet))
}

fn can_go_again(at: &Position) -> bool {
    at.successors().any(|(_, next)| next.turn() == at.turn())
}

fn nearest_extra_turn(at: &Position) -> Option<Pit> {
    at.moves().rfind(|&pit| at.steps(pit).unwrap().contains(&Step::ExtraTurn))
}

#[test]
fn owares_advice_pays() {
    let trials = [
        pays("capture four or more", "oware", |at| {
            biggest(at, |it| matches!(it, Reason::Captures { stones: 4.. }))
        }),
        pays("save three or more", "oware", |at| {
            quietly(at, |it| matches!(it, Reason::Saves { stones: 3.. }))
        }),
    ];
    assert_eq!(trials, [true; 2]);
}

#[test]
fn toguz_korgools_advice_pays() {
    let trials = [
        pays("capture eight or more", "toguz", |at| {
            biggest(at, |it| matches!(it, Reason::Captures { stones: 8.. }))
        }),
        pays("save seven or more", "toguz", |at| {
            quietly(at, |it| matches!(it, Reason::Saves { stones: 7.. }))
        }),
        pays("make a tuzdyk", "toguz", |at| quietly(at, |it| it == Reason::Claims)),
        pays("stop a tuzdyk", "toguz", |at| quietly(at, |it| it == Reason::PreventsClaim)),
        pays("play slowly", "toguz", slow_move),
    ];
    assert_eq!(trials, [true; 5]);
}

#[test]
fn avalanches_advice_pays() {
    let trials = [
        pays("the nearest extra turn", "avalanche", nearest_extra_turn),
        pays("play slowly", "avalanche", slow_move),
        pays("pass the store twice", "avalanche", |at| {
            biggest(at, |it| matches!(it, Reason::Relay { .. })).filter(|_| !can_go_again(at))
        }),
        pays("leave no extra turn", "avalanche", |at| {
            let mut spoilers = at.successors().filter(|(_, next)| !can_go_again(next));
            let (pit, _) = spoilers.next().filter(|_| !can_go_again(at))?;
            spoilers.next().is_none().then_some(pit)
        }),
    ];
    assert_eq!(trials, [true; 4]);
}

#[test]
fn congkaks_advice_pays() {
    let trials = [
        pays("the nearest extra turn", "congkak", nearest_extra_turn),
        pays("capture six or more", "congkak", |at| {
            biggest(at, |it| matches!(it, Reason::Captures { stones: 6.. }))
                .filter(|_| !can_go_again(at))
        }),
        pays("save five or more", "congkak", |at| {
            quietly(at, |it| matches!(it, Reason::Saves { stones: 5.. }))
                .filter(|_| !can_go_again(at))
        }),
        pays("make them pass", "congkak", |at| {
            quietly(at, |it| it == Reason::ForcesPass).filter(|_| nearest_extra_turn(at).is_none())
        }),
    ];
    assert_eq!(trials, [true; 4]);
}

#[test]
fn taking_pays_in_the_other_games_and_so_does_saving_except_in_pallanguzhi() {
    let trials = ["pallanguzhi", "bohnenspiel", "bestemshe"].map(|game| {
        let take = pays("capture six or more", game, |at| biggest(at, |it| taken(it) >= 6));
        let save = pays("save five or more", game, |at| {
            quietly(at, |it| matches!(it, Reason::Saves { stones: 5.. }))
        });
        [take, save]
    });
    assert_eq!(trials, [[true, false], [true; 2], [true; 2]]);
}

#[test]
fn playing_slowly_pays_in_bohnenspiel_and_bestemshe() {
    let trials = ["bohnenspiel", "bestemshe"].map(|game| pays("play slowly", game, slow_move));
    assert_eq!(trials, [true; 2]);
}

#[test]
fn a_tuzdyk_earns_many_times_its_three_stones() {
    let (mut made, mut earned) = (0, 0);
    for game in random_games("toguz").take(TRIALS) {
        for step in (0..game.moves().len()).flat_map(|index| game.steps(index)) {
            match step {
                Step::Claim { .. } => made += 1,
                Step::Capture { kind: CaptureKind::ClaimedPit, stones, .. } => {
                    earned += usize::from(stones)
                }
                _ => {}
            }
        }
    }
    println!("a tuzdyk earns {}", earned / made);
    assert!(earned / made >= 12);
}
