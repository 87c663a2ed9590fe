use std::fs;
use std::io::Read;
use std::path::PathBuf;

use mancala_rules::Rules;
use mancala_training::{Round, fit_network, refit_network};

use crate::failure::Failure;

/// Several times the size of any network.
const LARGEST_FILE: u64 = 1 << 20;

/// Fit an evaluation network and write it to a file
#[derive(clap::Args)]
pub struct Args {
    /// A game and its house rules
    rules: Rules,

    /// Where to write the network; it is replaced only when fitting has finished
    file: PathBuf,

    /// Rounds of playing and learning, of a few seconds each
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,

    /// Go on from the network that is in the file, and polish it
    #[arg(long)]
    resume: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let unwritable =
            |error| Failure::BadInput(format!("cannot write {}: {error}", self.file.display()));
        // Better to learn of a bad path now than after minutes of fitting.
        fs::File::options().create(true).append(true).open(&self.file).map_err(unwritable)?;
        let network =
            if self.resume { self.refit()? } else { fit_network(self.rules, self.rounds, report) };
        fs::write(&self.file, network).map_err(unwritable)
    }

    fn refit(&self) -> Result<Vec<u8>, Failure> {
        let refuse = |cause: String| Failure::BadInput(format!("{}: {cause}", self.file.display()));
        let mut bytes = Vec::new();
        fs::File::open(&self.file)
            .and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes))
            .map_err(|error| refuse(error.to_string()))?;
        refit_network(self.rules, &bytes, self.rounds, report)
            .ok_or_else(|| refuse(format!("not a network for {}", self.rules)))
    }
}

fn report(Round { solved, error }: Round) {
    let solved = 100.0 * solved;
    eprintln!("mean error {error:.3} stones on new positions, {solved:.0}% of them solved");
}
