//! Runs the solver, pauses it for checkpoints, and tells standard error how it is going. Quick
//! positions pass in silence.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanCount, ProgressBar};
use mancala_rules::{Game, Side};
use mancala_solver::{Cause, Progress, Solver, Stopped};

use super::checkpoint::Checkpoint;
use super::interrupt::Interrupt;
use crate::failure::Failure;

const SILENCE: Duration = Duration::from_millis(500);

pub struct Monitor<'a> {
    solver: Solver,
    checkpoint: Option<Checkpoint>,
    /// The margin to prove or refute, in place of the value.
    at_least: Option<i16>,
    interrupt: &'a Interrupt,
    nodes_before: u64,
    meter: Meter,
}

impl<'a> Monitor<'a> {
    pub fn new(
        solver: Solver,
        checkpoint: Option<Checkpoint>,
        at_least: Option<i16>,
        interrupt: &'a Interrupt,
    ) -> Monitor<'a> {
        if solver.nodes() > 0 {
            print(&format!("resuming after {} nodes", HumanCount(solver.nodes())));
        }
        Monitor { solver, checkpoint, at_least, interrupt, nodes_before: 0, meter: Meter::start() }
    }

    /// Counts time and nodes afresh, for another position.
    pub fn start(&mut self) {
        (self.nodes_before, self.meter) = (self.solver.nodes(), Meter::start());
    }

    /// The answer for `side` in the last position of `game`. Reports call that `name`.
    pub fn solve(&mut self, name: &str, game: &Game, side: Side) -> Result<String, Failure> {
        loop {
            let earlier = self.nodes();
            let stopped = match self.search(name, game, side) {
                Ok(answer) => return Ok(answer),
                Err(stopped) => stopped,
            };
            if stopped.cause != Cause::Watch {
                self.meter.print_notes();
                let (low, high) = stopped.progress.bounds.clone().into_inner();
                let sought = if self.at_least.is_some() { "answer" } else { "exact value" };
                return Err(Failure::BadInput(format!(
                    "no {sought} for {name}: {stopped}; it is worth {low} to {high}"
                )));
            }
            if self.interrupt.is_requested() {
                self.meter.note(status(name, &stopped.progress, earlier));
                self.meter.print_notes();
                return Err(Failure::Interrupted);
            }
            // The work is still in memory, and the disk may have room next time.
            if let Some(Err(why)) = self.checkpoint.as_mut().map(|it| it.save(&self.solver)) {
                self.meter.note(format!("warning: {why}"));
            }
        }
    }

    /// Searches until there is an answer, Ctrl-C is pressed or a checkpoint is due.
    fn search(&mut self, name: &str, game: &Game, side: Side) -> Result<String, Stopped> {
        let (earlier, mut last_nodes) = (self.nodes(), 0);
        let watch = |progress: &Progress| {
            self.meter.show(|| status(name, progress, earlier));
            // While the nodes stand still a table may be half built, and a pause would lose it.
            let searching = std::mem::replace(&mut last_nodes, progress.nodes) < progress.nodes;
            let pause = searching && self.checkpoint.as_ref().is_some_and(Checkpoint::is_due);
            if pause || self.interrupt.is_requested() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let (answer, worth) = match self.at_least {
            None => {
                let value = self.solver.value_after(game, side, watch)?;
                (value.to_string(), value.to_string())
            }
            Some(margin) => {
                if self.solver.reaches(game, side, margin, watch)? {
                    ("yes".into(), format!("at least {margin}"))
                } else {
                    ("no".into(), format!("less than {margin}"))
                }
            }
        };
        self.meter.note(format!("{name} is worth {worth}"));
        Ok(answer)
    }

    /// Writes the checkpoint, if there is one.
    pub fn save(&mut self) -> Result<(), Failure> {
        let saved = self.checkpoint.as_mut().map_or(Ok(()), |it| it.save(&self.solver));
        saved.map_err(Failure::Unavailable)
    }

    pub fn finish(&mut self) {
        if self.meter.started.elapsed() >= SILENCE {
            let seconds = self.meter.started.elapsed().as_secs_f64();
            let nodes = HumanCount(self.nodes());
            self.meter.note(format!("{nodes} nodes in {seconds:.1} s"));
            self.meter.print_notes();
        }
    }

    fn nodes(&self) -> u64 {
        self.solver.nodes() - self.nodes_before
    }
}

fn status(name: &str, progress: &Progress, earlier_nodes: u64) -> String {
    let endgames = match progress.endgame_stones {
        0 => String::new(),
        stones => format!(", endgames to {stones} stones"),
    };
    format!(
        "{name} is worth {} to {}; {} nodes, {}{endgames}",
        progress.bounds.start(),
        progress.bounds.end(),
        HumanCount(earlier_nodes + progress.nodes),
        HumanBytes(progress.memory as u64),
    )
}

/// A line that changes on a terminal, or a new line now and then in a log.
struct Meter {
    started: Instant,
    /// When the status is next shown.
    due: Duration,
    spinner: Option<ProgressBar>,
    /// Results that wait until there is cause to break the silence.
    notes: Vec<String>,
}

impl Meter {
    fn start() -> Meter {
        Meter { started: Instant::now(), due: SILENCE, spinner: None, notes: Vec::new() }
    }

    fn show(&mut self, status: impl FnOnce() -> String) {
        let elapsed = self.started.elapsed();
        if elapsed < self.due {
            return;
        }
        if !self.notes.is_empty() {
            self.print_notes();
        }
        let line = format!("{:.0} s: {}", elapsed.as_secs_f64(), status());
        if io::stderr().is_terminal() {
            (self.spinner.get_or_insert_with(ProgressBar::new_spinner)).set_message(line);
            self.due = elapsed + Duration::from_millis(100);
        } else {
            print(&line);
            self.due = elapsed + elapsed.clamp(Duration::from_secs(2), Duration::from_secs(30));
        }
    }

    fn note(&mut self, line: String) {
        self.notes.push(line);
    }

    fn print_notes(&mut self) {
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
        self.notes.drain(..).for_each(|line| print(&line));
    }
}

/// A search should not fail because nobody reads its progress.
fn print(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
