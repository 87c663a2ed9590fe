use mancala_computer::{Appraisal, Thinker, Value};
use mancala_rules::{IllegalMove, Level, write_moves};

use crate::failure::{Failure, answer};
use crate::input::Source;

/// Print the pit that the computer would play
///
/// `--from` also takes `POSITION | MOVES`, so that earlier positions count towards a repetition.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    /// 1 to 10, or easy (2), medium (6) or hard (10)
    #[arg(long)]
    level: Level,

    /// Decides between moves that look alike; the same seed gives the same move
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Follow the pit with its margin, `proven` or `estimated`, and the expected line
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        self.source.each_game(&[], |game| {
            let thinker = Thinker::at(&game, self.level, self.seed)
                .ok_or_else(|| Failure::bad_input(IllegalMove::GameOver))?;
            if self.explain {
                answer(explained(&thinker.with_whole_turn().finish()))
            } else {
                answer(thinker.finish().pit)
            }
        })
    }
}

/// The pit, its margin, how sure that is, and the expected line: `3 8 proven | 3 6`.
pub fn explained(decision: &Appraisal) -> String {
    let (margin, certainty) = match decision.value {
        Value::Proven(margin) => (margin, "proven"),
        Value::Estimated(margin) => (margin, "estimated"),
    };
    format!("{} {margin} {certainty} | {}", decision.pit, write_moves(&decision.line))
}
