//! How long the largest Swiss takes to pair: `cargo bench -p mancala-tournament`.

use std::time::Instant;

use mancala_tournament::{Logbook, Order, System, Tournament, Verdict};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

const VERDICTS: [Verdict; 5] =
    [Verdict::South, Verdict::South, Verdict::North, Verdict::North, Verdict::Draw];

fn main() {
    let (mut logbook, mut chance) = (Logbook::new(System::Swiss, None), SmallRng::seed_from_u64(1));
    let names = Vec::from_iter((1..Tournament::MOST_PLAYERS).map(|it| format!("Pupil {it}")));
    let began = Instant::now();
    logbook.enter(names.iter().map(String::as_str));
    println!("{} names entered in {:.1?}", logbook.players().count(), began.elapsed());
    for round in 1..=12 {
        let began = Instant::now();
        logbook.organise(Order::StartRound(round), &mut chance).unwrap();
        println!("round {round:>2} paired in {:.1?}", began.elapsed());
        for board in 1..=logbook.rounds()[round - 1].boards.len() {
            let result = (*VERDICTS.choose(&mut chance).unwrap()).into();
            logbook.organise(Order::SetVerdict { round, board, result }, &mut chance).unwrap();
        }
    }
}
