use mancala_computer::Thinker;
use mancala_rules::IllegalMove;

use super::best::explained;
use crate::failure::{Failure, answer};
use crate::input::Source;

/// Print the pit that the app's Hint would show: the best move found, and never a trap
///
/// Its margin, `proven` or `estimated`, and the expected line follow it. The line holds the mover's
/// whole turn. `--from` also takes `POSITION | MOVES`, so that earlier positions count towards a repetition.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        self.source.each_game(&[], |game| {
            let thinker = Thinker::for_hint(&game)
                .ok_or_else(|| Failure::bad_input(IllegalMove::GameOver))?;
            answer(explained(&thinker.with_whole_turn().finish()))
        })
    }
}
