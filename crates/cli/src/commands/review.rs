use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use mancala_coach::{Record, Review, Reviewer};
use mancala_engine::Game;

use crate::failure::{Failure, answer};

/// Print each move of a game record, the best move and the stones lost
///
/// `margin` is the mover's final store minus the opponent's after the best move. The last column
/// says whether the figures are proven or estimated.
#[derive(clap::Args)]
pub struct Args {
    /// A game record, or `-` for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let refuse = |cause: String| Failure::BadInput(format!("{}: {cause}", self.file.display()));
        let bytes = read(&self.file).map_err(|error| refuse(error.to_string()))?;
        let record = Record::from_bytes(&bytes).map_err(|error| refuse(error.to_string()))?;
        let review = review(record.game);

        answer("move  side   pit  best  lost  margin  basis")?;
        for (number, verdict) in (1..).zip((0..).map_while(|index| review.verdict(index))) {
            let side = format!("{:?}", verdict.mover);
            let (pit, best) = (verdict.played.number(), verdict.best.number());
            let (lost, margin) = (verdict.lost, verdict.value.margin());
            let basis = if verdict.value.is_proven() {
                "proven"
            } else {
                "estimated"
            };
            answer(format!(
                "{number:>4}  {side}  {pit:>3}  {best:>4}  {lost:>4}  {margin:>6}  {basis}"
            ))?;
        }
        Ok(())
    }
}

/// Reads no more than it takes to tell that a file is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source
        .take(Record::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn review(game: Game) -> Review {
    let progress = ProgressBar::new(game.moves().len() as u64);
    let mut reviewer = Reviewer::new(game);
    while !reviewer.review().is_complete() {
        if reviewer.think() {
            progress.set_position(reviewer.review().judged() as u64);
        }
    }
    progress.finish_and_clear();
    reviewer.review().clone()
}
