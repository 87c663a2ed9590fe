//! Oware's dialect of the Universal Chess Interface.

mod notation;
mod order;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;

use mancala_computer::{Appraisal, Thinker};
use mancala_rules::{Game, Level};

use self::order::{Limits, Order};
use crate::failure::{Failure, answer};
use crate::input::read_line;

/// More than any processor searches, so that it is the clock that stops it.
const NODES_A_MILLISECOND: u64 = 100_000;

/// Play Oware as a UCI engine, for programs such as Aualé
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        // Read on a thread, so that `stop` is heard during a search.
        let (send, orders) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            let lines = std::iter::from_fn(|| read_line(&mut stdin).transpose());
            lines.map(|line| Ok(Order::parse(&line?))).try_for_each(|order| send.send(order).ok())
        });
        let game = Some(Game::new(notation::start()));
        Engine { orders, put_off: None, game, level: Level::HARD }.serve()
    }
}

struct Engine {
    orders: Receiver<Result<Order, Failure>>,
    /// An order that came during a search.
    put_off: Option<Order>,
    /// `None` after a position that was refused, so that no move is given for an older one.
    game: Option<Game>,
    level: Level,
}

impl Engine {
    fn serve(&mut self) -> Result<(), Failure> {
        loop {
            match self.put_off.take().map_or_else(|| self.next_order(), Ok)? {
                Order::Introduce => {
                    answer(concat!("id name Mancala ", env!("CARGO_PKG_VERSION")))?;
                    answer("id author the Mancala project")?;
                    answer("option name Level type spin default 10 min 1 max 10")?;
                    answer("uciok")?;
                }
                Order::Ping => answer("readyok")?,
                Order::SetLevel(level) => self.level = level,
                Order::SetUp(Ok(game)) => self.game = Some(game),
                Order::SetUp(Err(cause)) => {
                    self.game = None;
                    answer(format!("info string {cause}"))?;
                }
                Order::Go(limits) => self.go(limits)?,
                Order::Faulty(cause) => answer(format!("info string {cause}"))?,
                Order::Stop | Order::PonderHit | Order::Nothing => {}
                Order::Quit => return Ok(()),
            }
        }
    }

    fn next_order(&self) -> Result<Order, Failure> {
        self.orders.recv().unwrap_or(Ok(Order::Quit))
    }

    fn go(&mut self, mut limits: Limits) -> Result<(), Failure> {
        let thinker = self.game.as_ref().and_then(|game| self.thinker(game, &limits));
        let Some((game, mut thinker)) = self.game.clone().zip(thinker) else {
            return answer("bestmove 0000");
        };
        let time = game.position().turn().and_then(|mover| limits.time_for(mover));
        let (mut began, mut reported) = (Instant::now(), thinker.sowings());
        let mut is_done = false;
        while !is_done || limits.waits {
            let order = if is_done { self.next_order()? } else { self.poll(&limits)? };
            match order {
                Order::Nothing => {}
                Order::Stop => break,
                Order::Ping => answer("readyok")?,
                Order::PonderHit => (limits.waits, began) = (false, Instant::now()),
                other => {
                    let ends_it = limits.waits || matches!(other, Order::Quit);
                    self.put_off = Some(other);
                    if ends_it {
                        break;
                    }
                }
            }
            let is_late = !limits.waits && time.is_some_and(|time| began.elapsed() >= time);
            is_done = thinker.think().is_some() || (is_late && thinker.sowings() > 0);
            if thinker.sowings() > reported {
                reported = thinker.sowings();
                report(&game, &thinker)?;
            }
        }
        report(&game, &thinker)?;
        let line = notation::write_moves(&game, &thinker.decision().line);
        match line.get(1..2) {
            Some(reply) => answer(format!("bestmove {} ponder {reply}", &line[..1])),
            None => answer(format!("bestmove {line}")),
        }
    }

    /// An order that came meanwhile. The end of input stops only a search that would never end.
    fn poll(&self, limits: &Limits) -> Result<Order, Failure> {
        if self.put_off.is_some() {
            return Ok(Order::Nothing);
        }
        match self.orders.try_recv() {
            Err(TryRecvError::Disconnected) if limits.waits => Ok(Order::Quit),
            received => received.unwrap_or(Ok(Order::Nothing)),
        }
    }

    /// Level 10 uses all that it is allowed, and the others no more than they do in the app.
    fn thinker(&self, game: &Game, limits: &Limits) -> Option<Thinker> {
        if self.level < Level::HARD {
            return Thinker::at(game, self.level, RandomState::new().hash_one(()));
        }
        let time = limits.time_for(game.position().turn()?).filter(|_| !limits.waits);
        let by_time = time.map(|time| (time.as_millis() as u64 + 1) * NODES_A_MILLISECOND);
        let unlimited = (limits.waits || limits.depth.is_some()).then_some(u64::MAX / 2);
        Some(Thinker::for_hint(game)?.within(limits.nodes.or(by_time).or(unlimited), limits.depth))
    }
}

/// A score is in hundredths of a stone.
fn report(game: &Game, thinker: &Thinker) -> Result<(), Failure> {
    let Appraisal { line, value, .. } = thinker.decision();
    let (depth, line) = (thinker.sowings(), notation::write_moves(game, &line));
    answer(format!("info depth {depth} score cp {} pv {line}", 100 * i32::from(value.margin())))
}
