use std::path::PathBuf;

use mancala_save::{Folder, SaveData};

use crate::failure::{Failure, answer};

/// Print the game that the app would resume: its rules, the opponent and the position
#[derive(clap::Args)]
pub struct Args {
    /// Where the app keeps its save [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let saved = match SaveData::read(&Folder::new(self.data_dir)) {
            Ok(Some(save)) => save.current,
            Ok(None) => return Err(Failure::Unavailable("there is no saved game".into())),
            // The app would not resume such a save either.
            Err(cause) => return Err(Failure::Unavailable(cause.to_string())),
        };
        answer(saved.game.rules())?;
        answer(saved.opponent)?;
        answer(saved.on_board().position())
    }
}
