use mancala_engine::{Game, Position};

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
        self.source.each_text(|text| {
            let (position, moves) = text.split_once('|').unwrap_or((text, ""));
            let texts = std::iter::once(moves).chain(self.moves.iter().map(String::as_str));
            let moves = texts.flat_map(str::split_whitespace);
            answer(play(self.source.parse(position)?, moves)?)
        })
    }
}

fn play<'a>(from: Position, moves: impl Iterator<Item = &'a str>) -> Result<Position, Failure> {
    let mut game = Game::new(from);
    for (number, pit) in (1..).zip(moves) {
        let refuse = |cause: String| Failure::BadInput(format!("move {number}: {cause}"));
        let pit = pit.parse().map_err(|error| refuse(format!("{error}")))?;
        game.play(pit).map_err(|why| refuse(format!("{why}")))?;
    }
    Ok(*game.position())
}
