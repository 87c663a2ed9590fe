use std::io::{self, BufWriter, Write};

use mancala_records::{RecordFormat, Scoresheet};
use mancala_rules::write_moves;

use crate::failure::Failure;
use crate::input::RecordFile;

/// Print each game of a file of records as `RULES | START | MOVES | RESULT`, or convert the file
///
/// It reads Mancala's own records, and those of PlayOK, Aualé and PlayStrategy. A faulty game is
/// named on standard error, the others are still printed, and it exits 2.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: RecordFile,

    /// Print the games as records in this format, with their tags, comments and variations
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// Mancala's own, for every game
    Mancala,
    /// Aualé's, for Oware
    Ogn,
    /// PlayOK's, for Toguz Korgool
    Pgn,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        let (mut games, mut faulty) = (0, 0);
        let reader = if self.to.is_some() { self.file.open_whole() } else { self.file.open() };
        let mut reader = reader?.peekable();
        while let Some(game) = reader.next() {
            games += 1;
            let printed = game.map_err(|fault| fault.to_string()).and_then(|sheet| {
                self.file.warn_about(games, &sheet);
                self.to.map_or_else(|| Ok(line(&sheet)), |target| convert(&sheet, target))
            });
            match printed {
                Ok(text) => writeln!(out, "{text}").map_err(Failure::Output)?,
                Err(cause) if games == 1 && reader.peek().is_none() => {
                    return Err(self.file.refusal(format!("game 1: {cause}")));
                }
                Err(cause) => {
                    faulty += 1;
                    self.file.tell("error", format!("game {games}: {cause}"));
                }
            }
        }
        out.flush().map_err(Failure::Output)?;
        match faulty {
            0 => Ok(()),
            _ => Err(self.file.refusal(format!("{faulty} of {games} games left out"))),
        }
    }
}

pub(super) fn line(sheet: &Scoresheet) -> String {
    let game = &sheet.game;
    let moves = write_moves(game.moves());
    format!("{} | {} | {moves} | {}", game.rules(), game.start(), sheet.written_result())
}

fn convert(sheet: &Scoresheet, target: Target) -> Result<String, String> {
    let format = match target {
        Target::Mancala => RecordFormat::Own,
        Target::Ogn => RecordFormat::Ogn,
        Target::Pgn => RecordFormat::Pgn,
    };
    sheet.write(format).ok_or_else(|| {
        let (name, game) = (format.extension().to_uppercase(), sheet.game.rules().name());
        format!("{name} is not a format for {game}; use `--to mancala`")
    })
}
