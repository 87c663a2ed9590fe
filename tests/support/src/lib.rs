//! Shorthands and generators that the crates' tests share.

use mancala_rules::{Game, Pit, Place, Position, Rules, Step};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// A fixed seed, so that a failure repeats.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn position(rules: &str, text: &str) -> Position {
    Position::parse(rules.parse().unwrap(), text).unwrap()
}

pub fn start(rules: &str) -> Position {
    Position::start(rules.parse().unwrap())
}

pub fn pit(number: u8) -> Pit {
    Pit::from_number(number).unwrap()
}

pub fn pits(text: &str) -> Vec<Pit> {
    let words = text.split_whitespace();
    words.map(|pit| pit.parse().unwrap()).collect()
}

pub fn after(from: Position, moves: &str) -> Position {
    *Game::replay(from, pits(moves)).unwrap().position()
}

pub fn play_out(from: Position, mut choose: impl FnMut(Position) -> Pit) -> Game {
    let mut game = Game::new(from);
    while game.position().turn().is_some() {
        game.play(choose(*game.position())).unwrap();
    }
    game
}

/// The fields of each line of a reference file.
pub fn records(file: &str) -> impl Iterator<Item = Vec<&str>> {
    assert!(!file.is_empty());
    file.lines().map(|line| line.split(" | ").collect())
}

/// Every game under every combination of its house rules.
pub fn every_rules() -> Vec<Rules> {
    Rules::games().flat_map(Rules::variations).collect()
}

/// Each game equally often, whatever its number of house rules.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let games = prop::sample::select(Vec::from_iter(Rules::games()));
    games.prop_flat_map(|game| prop::sample::select(game.variations()))
}

/// Positions with up to `most` stones in the pits, often heaped so that sowings go round. Where a
/// game needs a fixed number of stones, the stores share the rest.
pub fn any_position(most: usize) -> impl Strategy<Value = Position> {
    let pits = prop::collection::vec(prop_oneof![3 => 0..36usize, 1 => Just(0)], 0..=most);
    (any_rules(), pits, 0..36usize, 0..10usize, 0..10usize, "[SN]").prop_map(
        |(rules, pits, heap, south, north, turn)| {
            let start = *Position::start(rules).board();
            let place = |pits: &[usize], [south, north]: [usize; 2]| {
                let mut counts = vec![0; 2 * start.width()];
                for pit in pits {
                    counts[(pit + heap) % (2 * start.width())] += 1;
                }
                let counts: Vec<_> = counts.iter().map(u8::to_string).collect();
                let rows: Vec<_> = counts.chunks(start.width()).map(|row| row.join(",")).collect();
                Position::parse(rules, &format!("{} {south} {north} {turn}", rows.join("/")))
            };
            place(&pits, [south, north]).unwrap_or_else(|_| {
                let total = start.places().map(|place| usize::from(start[place])).sum();
                let pits = &pits[..pits.len().min(total)];
                let stored = total - pits.len();
                let south = (stored / 2 + south / 4).min(stored);
                place(pits, [south, stored - south]).unwrap()
            })
        },
    )
}

/// Whether the stones can go round for ever, so that even a small position may have no value in
/// reach. That is so wherever a long sowing passes the store by.
pub fn circles(rules: Rules) -> bool {
    let start = Position::start(rules);
    let steps = start.steps(start.moves().next_back().unwrap()).unwrap();
    !steps.iter().any(|step| matches!(step, Step::Drop { into: Place::Store(_) }))
}

/// Like [`any_position`], in the games that always come to an end.
pub fn any_finite_position(most: usize) -> impl Strategy<Value = Position> {
    any_position(most).prop_filter("its stones can circle", |it| !circles(it.rules()))
}

/// Random play of any game, from its start or from later on, finished or not.
pub fn any_game() -> impl Strategy<Value = Game> {
    let choices = || prop::collection::vec(any::<Index>(), 0..70);
    (any_rules(), prop::option::of(choices()), choices()).prop_map(|(rules, opening, choices)| {
        let opening = play(Position::start(rules), &opening.unwrap_or_default());
        play(*opening.position(), &choices)
    })
}

fn play(start: Position, choices: &[Index]) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        let moves: Vec<_> = game.position().moves().collect();
        if !moves.is_empty() {
            game.play(*choice.get(&moves)).unwrap();
        }
    }
    game
}
