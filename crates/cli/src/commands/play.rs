use crate::failure::{Failure, answer};
use crate::input::Source;

/// Print the position after some moves
///
/// With `--from -`, each line of standard input is `POSITION | MOVES`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// The mover's pit numbers; an extra turn is a move of its own
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        self.source.each_game(&self.moves, |game| answer(game.position()))
    }
}
