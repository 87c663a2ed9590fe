//! What a program can tell the engine, a line at a time.

use std::str::SplitWhitespace;
use std::time::Duration;

use mancala_rules::{Game, Level, Side, excerpt};

use super::notation;

/// A clock is shared out as if so many moves were left, unless the order says how many.
const MOVES_LEFT: u32 = 40;

pub enum Order {
    Introduce,
    Ping,
    SetLevel(Level),
    SetUp(Result<Game, String>),
    Go(Limits),
    Stop,
    PonderHit,
    Quit,
    /// A blank line, or one that asks nothing of this engine.
    Nothing,
    Faulty(String),
}

#[derive(Default)]
pub struct Limits {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// No move may be given before `stop` or `ponderhit`.
    pub waits: bool,
    move_time: Option<Duration>,
    /// South's and North's.
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_left: Option<u32>,
}

impl Order {
    pub fn parse(line: &str) -> Order {
        let mut words = line.split_whitespace();
        match words.next() {
            Some("uci") => Order::Introduce,
            Some("isready") => Order::Ping,
            Some("setoption") => option(&Vec::from_iter(words)),
            Some("position") => Order::SetUp(notation::read_game(&Vec::from_iter(words))),
            Some("go") => Limits::parse(words).map_or_else(Order::Faulty, Order::Go),
            Some("stop") => Order::Stop,
            Some("ponderhit") => Order::PonderHit,
            Some("quit") => Order::Quit,
            None | Some("ucinewgame" | "debug" | "register" | "wait") => Order::Nothing,
            Some(word) => Order::Faulty(format!("`{}` is not a command", excerpt(word))),
        }
    }
}

/// Programs send other engines' options unasked, so those are passed over.
fn option(words: &[&str]) -> Order {
    match words {
        ["name", name, "value", value] if name.eq_ignore_ascii_case("level") => {
            value.parse().map_or_else(|cause| Order::Faulty(format!("{cause}")), Order::SetLevel)
        }
        _ => Order::Nothing,
    }
}

impl Limits {
    fn parse(mut words: SplitWhitespace) -> Result<Limits, String> {
        let mut limits = Limits::default();
        while let Some(word) = words.next() {
            if let "infinite" | "ponder" = word {
                limits.waits = true;
                continue;
            }
            // A clock that has run out may be given as less than nothing.
            let number = words.next().and_then(|it| it.parse::<i64>().ok());
            let number = number.ok_or_else(|| format!("`{}` needs a number", excerpt(word)))?;
            let number = number.clamp(0, u32::MAX.into()) as u32;
            let time = Duration::from_millis(number.into());
            match word {
                "depth" => limits.depth = Some(number.try_into().unwrap_or(u8::MAX)),
                "nodes" => limits.nodes = Some(number.into()),
                "movetime" => limits.move_time = Some(time),
                "wtime" => limits.clocks[0] = Some(time),
                "btime" => limits.clocks[1] = Some(time),
                "winc" => limits.increments[0] = time,
                "binc" => limits.increments[1] = time,
                "movestogo" => limits.moves_left = Some(number),
                _ => return Err(format!("`go` does not take `{}`", excerpt(word))),
            }
        }
        Ok(limits)
    }

    pub fn time_for(&self, mover: Side) -> Option<Duration> {
        let nth = usize::from(mover == Side::North);
        let share = self.clocks[nth].map(|left| {
            let even = left / self.moves_left.unwrap_or(MOVES_LEFT).max(1);
            (even + self.increments[nth]).min(left / 2)
        });
        self.move_time.into_iter().chain(share).min()
    }
}
