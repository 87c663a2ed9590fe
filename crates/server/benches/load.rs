//! Many games with clocks at once, against a real server on loopback.
//! `docs/benchmarks.md` has the figures.

#[path = "../tests/server/bot.rs"]
mod bot;
#[path = "../tests/server/process.rs"]
mod process;

use std::time::Duration;

use clap::Parser;
use futures_util::future::join_all;
use mancala_client::Status;
use mancala_play::Terms;
use mancala_protocol::Action;
use mancala_rules::{Position, Rules};
use tokio::time::{Instant, sleep_until};

use bot::{Bot, Fleet, Plan};
use process::Process;

/// Games begin this far apart.
const ARRIVALS: Duration = Duration::from_millis(3);
/// Time for the last game to begin, and for the last move to arrive.
const MARGIN: Duration = Duration::from_secs(5);

#[derive(Clone, Parser)]
struct Arguments {
    #[arg(long, default_value_t = 5000)]
    games: u32,
    /// Milliseconds between the moves of one game
    #[arg(long, default_value_t = 5000)]
    pace: u64,
    /// How long to measure, once every game has begun
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// [default: a new SQLite file]
    #[arg(long)]
    database: Option<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy)]
struct Schedule {
    arrival: Instant,
    first_move: Instant,
    pace: Duration,
    end: Instant,
}

#[derive(Default)]
struct Outcome {
    /// From when each move was due until the other player had it.
    delays: Vec<Duration>,
    /// Whether both players were connected from the first move to the end, and got every move.
    held: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments = Arguments::parse();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("load.sqlite").display().to_string();
    let server = Process::start(&arguments.database.unwrap_or(file));
    let fleet = Fleet::new(vec![server.address].into());

    let (games, pace) = (arguments.games, Duration::from_millis(arguments.pace));
    let opening = Instant::now();
    let start = opening + ARRIVALS * games + MARGIN;
    let end = start + Duration::from_secs(arguments.seconds);
    let tasks = Vec::from_iter((0..games).map(|number| {
        let schedule = Schedule {
            arrival: opening + ARRIVALS * number,
            first_move: start + pace * number / games,
            pace,
            end,
        };
        tokio::spawn(play(number, fleet.clone(), schedule))
    }));

    let pids = [server.child.id(), std::process::id()];
    sleep_until(start).await;
    let before = pids.map(processor_seconds);
    sleep_until(end).await;
    let after = pids.map(processor_seconds);
    let outcomes = Vec::from_iter(join_all(tasks).await.into_iter().map(Result::unwrap));

    report(&outcomes);
    for (index, name) in ["server", "players"].into_iter().enumerate() {
        if let (Some(before), Some(after)) = (before[index], after[index]) {
            let share = 100.0 * (after - before) / arguments.seconds as f64;
            let memory = peak_megabytes(pids[index]).unwrap_or_default();
            println!("{name}: {share:.0}% of a core, at most {memory} MB");
        }
    }
}

async fn play(number: u32, fleet: Fleet, schedule: Schedule) -> Outcome {
    sleep_until(schedule.arrival).await;
    let start = Position::start(Rules::default());
    let terms = Terms { clock: "900+10".parse().ok(), ..Terms::default() };
    let mut bots = vec![Bot::new(&fleet, 2 * number, Plan::Create(start, terms, None))];
    while Instant::now() < schedule.first_move {
        if let [host] = &bots[..]
            && let Some(view) = host.view()
        {
            bots.push(Bot::new(&fleet, 2 * number + 1, Plan::Join(view.code)));
        }
        Bot::step(&mut bots, schedule.first_move).await;
    }

    let mut outcome = Outcome::default();
    let mut due = schedule.first_move;
    let connected = |bot: &Bot| bot.client().status() == Status::Connected;
    outcome.held = bots.len() == 2;
    while outcome.held && due < schedule.end {
        let mover = bots.iter_mut().position(|bot| bot.play().is_some());
        if let Some(mover) = mover {
            let sent = bots[mover].client().ticket().expected().unwrap().room;
            let limit = due + MARGIN;
            let arrived = |bot: &Bot| bot.view().is_some_and(|it| it.room.game() == sent.game());
            while !arrived(&bots[1 - mover]) && Instant::now() < limit {
                Bot::step(&mut bots, limit).await;
            }
            outcome.delays.push(due.elapsed());
            outcome.held = arrived(&bots[1 - mover]);
        } else {
            let rematch = |bot: &mut Bot| bot.client_mut().act(Action::Rematch).is_ok();
            bots.iter_mut().map(rematch).for_each(drop);
        }
        due += schedule.pace;
        while Instant::now() < due.min(schedule.end) {
            outcome.held &= bots.iter().all(connected);
            Bot::step(&mut bots, due.min(schedule.end)).await;
        }
        outcome.held &= !bots.iter().any(Bot::has_stopped);
    }
    // Leaving now would load the server while other games still have a move under way.
    sleep_until(schedule.end + MARGIN / 5).await;
    outcome
}

fn report(outcomes: &[Outcome]) {
    let held = outcomes.iter().filter(|outcome| outcome.held).count();
    let mut delays = Vec::from_iter(outcomes.iter().flat_map(|outcome| &outcome.delays));
    delays.sort();
    let (games, moves) = (outcomes.len(), delays.len());
    println!("{held} of {games} games held throughout, {moves} moves");
    for (name, percent) in [("half", 50), ("99%", 99), ("all", 100)] {
        if let Some(delay) = delays.get((moves * percent).div_ceil(100).saturating_sub(1)) {
            println!("{name} reached the other player within {delay:.1?}");
        }
    }
}

/// Linux only, like [`peak_megabytes`].
fn processor_seconds(pid: u32) -> Option<f64> {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let ticks = user_and_system.map(|field| field.parse::<f64>().ok());
    Some(ticks.sum::<Option<f64>>()? / TICKS_A_SECOND)
}

fn peak_megabytes(pid: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let peak = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(peak.parse::<u64>().ok()? * 1024 / 1_000_000)
}
