use std::path::PathBuf;

use mancala_records::Scoresheet;
use mancala_save::{Folder, Opened, SaveData, SavedGame};

use super::records::line;
use crate::failure::{Failure, answer};

/// Print the game that the app would resume: its rules, the opponent and the position
#[derive(clap::Args)]
pub struct Args {
    /// Print every stored game instead, oldest first, as `RULES | START | MOVES | RESULT`
    #[arg(long)]
    all: bool,
    /// Where the app keeps its save [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let opened = Opened::read_only(Box::new(Folder::new(self.data_dir)));
        if self.all {
            return print_all(opened);
        }
        // A fresh board that only stands in for a damaged save is no saved game.
        let is_saved = |save: &&SaveData| opened.troubles.is_empty() || save.current.has_begun();
        let Some(save) = opened.save.as_ref().filter(is_saved) else {
            return Err(nothing_saved(&opened));
        };
        answer(save.current.play().rules())?;
        answer(save.current.opponent())?;
        answer(save.current.play().latest().on_board().position())
    }
}

fn print_all(mut opened: Opened) -> Result<(), Failure> {
    opened.library.read_all();
    let mut games = Vec::from_iter(opened.library.games());
    games.sort_by_key(|game| game.recency());
    // The library has the game on the board only once that has begun.
    let on_board = opened.save.as_ref().map(|save| &save.current);
    games.extend(
        on_board.filter(|it| opened.library.if_read(it.id()).is_none()).map(|it| it.latest()),
    );
    if games.is_empty() {
        return Err(nothing_saved(&opened));
    }
    games.into_iter().try_for_each(|game| answer(line(&scoresheet(game))))?;
    opened.troubles.extend(opened.library.take_troubles());
    let causes = Vec::from_iter(opened.troubles.iter().map(ToString::to_string));
    if causes.is_empty() {
        return Ok(());
    }
    Err(Failure::Unavailable(format!("some games may be missing: {}", causes.join("; "))))
}

fn scoresheet(game: SavedGame) -> Scoresheet {
    let mut sheet = Scoresheet::new(game.played.game().clone());
    sheet.result = game.played.outcome();
    sheet
}

fn nothing_saved(opened: &Opened) -> Failure {
    let cause = opened.troubles.first().map(ToString::to_string);
    Failure::Unavailable(cause.unwrap_or_else(|| "there is no saved game".into()))
}
