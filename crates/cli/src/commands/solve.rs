mod checkpoint;
mod interrupt;
mod monitor;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use mancala_rules::{Game, Position, Side};
use mancala_solver::{Settings, Solver};

use self::checkpoint::Checkpoint;
use self::interrupt::Interrupt;
use self::monitor::Monitor;
use crate::failure::{Failure, answer};
use crate::input::Source;

/// Print the mover's final store minus the opponent's, under best play
///
/// Long searches show progress. Ctrl-C stops them and tells what has been proven.
/// In a game that has no fast solver, a position that is out of reach is refused with the cause.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// Print the value of each pit, with `-` for one that cannot be played
    #[arg(long)]
    all: bool,

    /// Print only `yes` or `no`: whether the value is at least this. With 1, whether the mover wins
    #[arg(long, value_name = "MARGIN", allow_negative_numbers = true)]
    at_least: Option<i16>,

    /// Keep the work in this file, and go on from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// How often to write the checkpoint, besides at the end and on Ctrl-C
    #[arg(long, value_name = "SECONDS", default_value_t = 60, requires = "checkpoint")]
    #[arg(allow_negative_numbers = true)]
    checkpoint_every: u32,

    /// How many threads to search with [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = thread_count())]
    threads: Option<usize>,

    /// The most memory that the tables may take
    #[arg(long, value_name = "MB", default_value_t = 1024, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,

    /// Another seed searches in another order, and finds the same values
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn thread_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Settings::MOST_THREADS as u64)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let settings = Settings {
            memory: (self.memory as usize).saturating_mul(1 << 20),
            threads: self.threads.unwrap_or_else(cores),
            seed: self.seed,
        };
        let (rules, interval) =
            (self.source.rules, Duration::from_secs(self.checkpoint_every.into()));
        let (checkpoint, solver) = match self.checkpoint {
            Some(path) => {
                let (checkpoint, solver) = Checkpoint::open(path, interval, rules, settings)?;
                (Some(checkpoint), solver)
            }
            None => (None, Solver::new(rules, settings)),
        };
        let interrupt = Interrupt::listen();
        let mut monitor = Monitor::new(solver, checkpoint, self.at_least, &interrupt);
        let answered = self.source.each_position(|position| {
            let mover = position.turn().ok_or_else(|| Failure::bad_input("the game is over"))?;
            monitor.start();
            let line = interrupt.deferred(|| {
                if self.all {
                    each_pit(&mut monitor, &position, mover)
                } else {
                    monitor.solve("the position", &Game::new(position), mover)
                }
            })?;
            monitor.finish();
            answer(line)
        });
        monitor.save().and(answered)
    }
}

fn each_pit(monitor: &mut Monitor, position: &Position, mover: Side) -> Result<String, Failure> {
    let values = position.board().pits().map(|pit| {
        let mut game = Game::new(*position);
        match game.play(pit) {
            Ok(()) => monitor.solve(&format!("pit {pit}"), &game, mover),
            Err(_) => Ok("-".into()),
        }
    });
    Ok(values.collect::<Result<Vec<_>, Failure>>()?.join(" "))
}
