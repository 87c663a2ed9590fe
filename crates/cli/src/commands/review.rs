use std::num::NonZeroUsize;

use indicatif::ProgressBar;
use mancala_coach::{Review, Reviewer};
use mancala_records::{Player, RecordError, Scoresheet};
use mancala_rules::{Game, Side};

use crate::failure::{Failure, answer};
use crate::input::RecordFile;

/// Print each move of a game record, the best move and the stones lost
///
/// `margin` is the mover's final store minus the opponent's after the best move. The last column
/// says whether the figures are proven or estimated.
///
/// A file of several games is checked and listed instead; `--game` chooses one to review.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: RecordFile,

    /// Which game of the file to review, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let mut games = self.file.open()?.peekable();
        let number = self.game.map_or(1, NonZeroUsize::get);
        let passed = games.by_ref().take(number - 1).count();
        match games.next() {
            Some(first) if self.game.is_none() && games.peek().is_some() => {
                self.list([first].into_iter().chain(games))
            }
            Some(Ok(sheet)) => {
                self.file.warn_about(number, &sheet);
                print_review(&sheet)
            }
            Some(Err(error)) => Err(self.file.refusal(error)),
            None => Err(self
                .file
                .refusal(format!("there is no game {number}; the file holds {passed}"))),
        }
    }

    fn list(
        &self,
        games: impl Iterator<Item = Result<Scoresheet, RecordError>>,
    ) -> Result<(), Failure> {
        answer("game  moves   stores  state       players")?;
        let (mut number, mut first_fault) = (0, None);
        for game in games {
            number += 1;
            let summary = game.map(|sheet| summary(&sheet)).unwrap_or_else(|error| {
                first_fault.get_or_insert_with(|| format!("game {number}: {error}"));
                error.to_string()
            });
            answer(format!("{number:>4}  {summary}"))?;
        }
        eprintln!("{number} games; review one with --game N");
        first_fault.map_or(Ok(()), |fault| Err(self.file.refusal(fault)))
    }
}

fn summary(record: &Scoresheet) -> String {
    let (moves, last) = (record.game.moves().len(), record.game.position());
    let [south, north] = Side::BOTH.map(|side| last.board().store(side));
    let stores = format!("{south}-{north}");
    let state = last.turn().map_or("finished", |_| "unfinished");
    let players = record.players.each_ref().map(|player| match player {
        Player::Person(name) if name.is_empty() => "?".into(),
        Player::Person(name) => name.clone(),
        Player::Computer(level) => format!("computer {}", level.number()),
    });
    format!("{moves:>5}  {stores:>7}  {state:<10}  {}", players.join(" - "))
}

fn print_review(record: &Scoresheet) -> Result<(), Failure> {
    let review = review(record.game.clone());
    let written = record.written_moves();
    let column = |text: &str| format!("{text:<15}");
    let heading = written.as_ref().map_or_else(String::new, |_| column("written"));
    answer(format!("move  side   pit  best  lost  margin  {heading}basis"))?;
    for (index, verdict) in (0..).map_while(|index| Some((index, review.verdict(index)?))) {
        let (number, side) = (index + 1, format!("{:?}", verdict.mover));
        let (pit, best) = (verdict.played.number(), verdict.best.number());
        let (lost, margin) = (verdict.lost, verdict.value.margin());
        let written = written.as_ref().map_or_else(String::new, |moves| column(&moves[index]));
        let basis = if verdict.value.is_proven() { "proven" } else { "estimated" };
        answer(format!(
            "{number:>4}  {side}  {pit:>3}  {best:>4}  {lost:>4}  {margin:>6}  {written}{basis}"
        ))?;
    }
    Ok(())
}

fn review(game: Game) -> Review {
    let progress = ProgressBar::new(100);
    let mut reviewer = Reviewer::new(game);
    while !reviewer.review().is_complete() {
        if !reviewer.think().is_empty() {
            progress.set_position(reviewer.percent());
        }
    }
    progress.finish_and_clear();
    reviewer.review().clone()
}
