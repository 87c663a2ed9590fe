use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use mancala_computer::Thinker;
use mancala_rules::{Game, IllegalMove, Level, Position, Rules};

use crate::failure::{Failure, answer};

const LARGEST_FILE: u64 = 16 << 20;

/// Measure a level's moves, or the hints, against solved positions
///
/// A level is not judged on its moves in lost positions, where Hard sets traps. Hints are.
#[derive(clap::Args)]
pub struct Args {
    /// Lines of `RULES | POSITION | VALUES`, as `train sample` prints; 16 MB at most
    file: PathBuf,

    /// 1 to 10, or easy, medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,

    /// The computer's seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Measure the hints instead of a level
    #[arg(long, conflicts_with_all = ["level", "seed"])]
    hint: bool,
}

struct Solved {
    position: Position,
    /// For each pit; `None` if it cannot be played.
    values: Vec<Option<i16>>,
}

#[derive(Default)]
struct Tally {
    judged: usize,
    result_kept: usize,
    best_margin: usize,
    proven: usize,
    falsely_proven: usize,
    time: Duration,
    slowest: Duration,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let all = self.read()?;
        let mut tally = Tally::default();
        for solved in &all {
            self.examine(solved, &mut tally)?;
        }
        let share = |count: usize, of: usize| {
            format!("{count} of {of} ({:.2}%)", 100.0 * count as f64 / of.max(1) as f64)
        };
        eprintln!(
            "{:.0?} a move, {:.0?} at most",
            tally.time / all.len().max(1) as u32,
            tally.slowest
        );
        answer(format!("keeps the result: {}", share(tally.result_kept, tally.judged)))?;
        answer(format!("best margin: {}", share(tally.best_margin, tally.judged)))?;
        answer(format!(
            "proven: {}, wrongly {}",
            share(tally.proven, all.len()),
            tally.falsely_proven
        ))
    }

    fn read(&self) -> Result<Vec<Solved>, Failure> {
        let refuse = |cause: String| Failure::BadInput(format!("{}: {cause}", self.file.display()));
        let mut text = String::new();
        let read = File::open(&self.file)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_string(&mut text));
        if read.map_err(|error| refuse(error.to_string()))? as u64 > LARGEST_FILE {
            return Err(refuse("larger than 16 MB".into()));
        }
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        lines
            .map(|(number, line)| {
                parse(line).map_err(|cause| refuse(format!("line {number}: {cause}")))
            })
            .collect()
    }

    fn examine(&self, solved: &Solved, tally: &mut Tally) -> Result<(), Failure> {
        let started = Instant::now();
        let game = Game::new(solved.position);
        let thinker = if self.hint {
            Thinker::for_hint(&game)
        } else {
            Thinker::at(&game, self.level, self.seed)
        };
        let decision = thinker.ok_or_else(|| Failure::bad_input(IllegalMove::GameOver))?.finish();
        tally.time += started.elapsed();
        tally.slowest = tally.slowest.max(started.elapsed());

        let chosen = solved.values[decision.pit.index()];
        let best = solved.values.iter().copied().max().flatten();
        if decision.value.is_proven() {
            tally.proven += 1;
            tally.falsely_proven += usize::from(chosen != Some(decision.value.margin()));
        }
        if self.hint || best >= Some(0) {
            tally.judged += 1;
            tally.result_kept += usize::from(chosen.map(i16::signum) == best.map(i16::signum));
            tally.best_margin += usize::from(chosen == best);
        }
        Ok(())
    }
}

fn parse(line: &str) -> Result<Solved, Box<dyn std::error::Error>> {
    let [rules, position, values] = line.split('|').collect::<Vec<_>>()[..] else {
        return Err("expected `RULES | POSITION | VALUES`".into());
    };
    let position = Position::parse(rules.parse::<Rules>()?, position)?;
    let value = |text: &str| (text != "-").then(|| text.parse()).transpose();
    let values: Vec<_> = values.split_whitespace().map(value).collect::<Result<_, _>>()?;
    let playable = position.board().pits().map(|pit| position.play(pit).is_ok());
    if !playable.eq(values.iter().map(Option::is_some)) {
        return Err(
            "expected a value for each pit that can be played, and `-` for the others".into()
        );
    }
    Ok(Solved { position, values })
}
