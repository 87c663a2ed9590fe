use mancala_engine::solver::{Progress, Settings, Solver};

use crate::failure::{Failure, answer};
use crate::input::Source;

/// Print the mover's final store minus the opponent's, under best play
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// Print the value of each pit, with `-` for one that cannot be played
    #[arg(long)]
    all: bool,

    /// How many threads to search with
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,

    /// The most memory that the tables may take
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    memory: usize,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let settings = Settings {
            memory: self.memory.saturating_mul(1 << 20),
            threads: self.threads,
        };
        let mut solver = Solver::new(self.source.rules, settings);
        self.source.each_position(|position| {
            if position.turn().is_none() {
                return Err(Failure::bad_input("the game is over"));
            }
            let watch = |_: &Progress| std::ops::ControlFlow::Continue(());
            let line = if self.all {
                solver.move_values(&position, watch).map(|values| {
                    let of = |pit| values.iter().find(|(played, _)| *played == pit);
                    let text = |pit| of(pit).map_or("-".into(), |(_, value)| value.to_string());
                    position
                        .board()
                        .pits()
                        .map(text)
                        .collect::<Vec<_>>()
                        .join(" ")
                })
            } else {
                solver
                    .value(&position, watch)
                    .map(|value| value.to_string())
            };
            eprintln!("{} nodes", solver.nodes());
            answer(line.map_err(|_| Failure::Interrupted)?)
        })
    }
}
