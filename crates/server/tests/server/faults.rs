//! Whole games and a tournament while connections are cut, acts are doubled, servers are killed and
//! PostgreSQL crashes. `MANCALA_FAULT_GAMES` sets how many games, and
//! `MANCALA_FAULT_ROUNDS` how many rounds.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use mancala_client::Status;
use mancala_play::Terms;
use mancala_protocol::{Action, FaultKind, View};
use mancala_rules::{Game, Pit, Position, Rules};
use mancala_tournament::{EntrantId, Order, Round, System, Tournament, Verdict};
use tokio::time::Instant;

use crate::bot::{Bot, Fleet, Plan};
use crate::database::{Database, on_both_databases};
use crate::process::Process;

const GAMES_AT_ONCE: usize = 40;
const MOVES_BETWEEN_DISASTERS: usize = 250;
/// Only so that a game that is stuck fails rather than hangs.
const GIVE_UP_AFTER: Duration = Duration::from_secs(300);

#[derive(Default)]
struct Tally {
    moves: AtomicUsize,
    mishaps: AtomicUsize,
}

fn setting(name: &str, usual: u32) -> u32 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

async fn no_acknowledged_move_is_lost_or_doubled(database: Database) {
    through_disasters(database, play_all).await;
}
on_both_databases!(no_acknowledged_move_is_lost_or_doubled);

async fn no_result_of_a_full_tournament_is_lost_or_doubled(database: Database) {
    through_disasters(database, hold_tournament).await;
}
on_both_databases!(no_result_of_a_full_tournament_is_lost_or_doubled);

async fn through_disasters(database: Database, work: fn(&Fleet, &Tally)) {
    database.keep_others_out();
    let replicas = if database.is_postgres() { 2 } else { 1 };
    let mut servers = Vec::from_iter((0..replicas).map(|_| Process::start(&database.url)));
    let fleet = Fleet::new(Vec::from_iter(servers.iter().map(|server| server.address)).into());
    let tally = Arc::new(Tally::default());

    let (for_games, for_tally) = (fleet.clone(), tally.clone());
    let players = std::thread::spawn(move || work(&for_games, &for_tally));
    let (mut kills, mut crashes) = (0, 0);
    while !players.is_finished() {
        tokio::time::sleep(Duration::from_millis(5)).await;
        if tally.moves.load(Relaxed) < (kills + crashes + 1) * MOVES_BETWEEN_DISASTERS {
        } else if database.is_postgres() && kills > 2 * crashes {
            database.crash();
            crashes += 1;
        } else {
            let victim = &mut servers[kills % replicas];
            fleet.write().unwrap().retain(|&up| up != victim.address);
            victim.child.kill().unwrap();
            victim.child.wait().unwrap();
            *victim = Process::start(&database.url);
            fleet.write().unwrap().push(victim.address);
            kills += 1;
        }
    }
    players.join().unwrap();

    let (moves, mishaps) = (tally.moves.load(Relaxed), tally.mishaps.load(Relaxed));
    println!("{moves} moves, {mishaps} mishaps, {kills} kills, {crashes} crashes");
    assert!(mishaps > 0 && kills > 0 && (crashes > 0) == database.is_postgres());
}

#[tokio::main(flavor = "current_thread")]
async fn play_all(fleet: &Fleet, tally: &Tally) {
    let play = |number| play(number, fleet, tally);
    let games = stream::iter(0..setting("MANCALA_FAULT_GAMES", 24));
    games.for_each_concurrent(GAMES_AT_ONCE, play).await;
}

async fn play(number: u32, fleet: &Fleet, tally: &Tally) {
    let limit = Instant::now() + GIVE_UP_AFTER;
    let mut bots = seat_two_of_three(number, fleet, limit).await;
    let mut chosen: [Vec<Pit>; 2] = Default::default();
    let mut acknowledged: [Vec<Pit>; 2] = Default::default();
    while !bots.iter().all(has_finished) {
        for (index, bot) in bots.iter_mut().enumerate() {
            assert!(!bot.has_stopped(), "game {number}: {:?}", bot.client().status());
            let moves = game_of(bot).moves();
            assert!(moves.starts_with(&acknowledged[index]), "game {number}");
            acknowledged[index] = moves.to_vec();
            while let Some(Action::Move { pit, .. }) = bot.play() {
                chosen[index].push(pit);
                tally.moves.fetch_add(1, Relaxed);
            }
        }
        step(&mut bots, limit).await;
    }

    assert_eq!(game_of(&bots[0]), game_of(&bots[1]));
    bots.iter().zip(chosen).for_each(|(bot, chosen)| check_game(bot, &chosen, tally));
}

/// The bot's moves are those that it chose, and each turn has earned one increment.
fn check_game(bot: &Bot, chosen: &[Pit], tally: &Tally) {
    let (game, View { you, room, .. }) = (game_of(bot), bot.view().unwrap());
    let played = game.positions().iter().zip(game.moves());
    let own = played.filter(|(position, _)| position.turn() == Some(*you));
    assert_eq!(Vec::from_iter(own.map(|(_, &pit)| pit)), chosen);
    if let Some(clock) = room.play().latest().clock() {
        let ends_turn =
            |it: &&[Position]| (it[0].turn(), it[1].turn()) == (Some(*you), Some(!*you));
        let turns = game.positions().windows(2).filter(ends_turn).count() as u32;
        let given = clock.control().time() + clock.control().increment() * turns;
        assert!(
            given.checked_sub(clock.left(*you)).is_some_and(|it| it < clock.control().increment())
        );
    }
    tally.mishaps.fetch_add(bot.mishaps, Relaxed);
}

/// The increment is far more than a bot takes for a whole game.
fn timed() -> Terms {
    Terms { clock: "1000+255".parse().ok(), ..Terms::default() }
}

fn unlucky(fleet: &Fleet, seed: u32, plan: Plan) -> Bot {
    let mut bot = Bot::new(fleet, seed, plan);
    bot.mishap_rate = 0.03;
    bot.haste = 0.9;
    bot
}

#[tokio::main(flavor = "current_thread")]
async fn hold_tournament(fleet: &Fleet, tally: &Tally) {
    let start = Position::parse(Rules::default(), "1,2,1,2,1,2/1,2,1,2,1,2 0 0 S").unwrap();
    let mut organiser = [unlucky(fleet, 0, Plan::Create(start, timed(), Some(System::Swiss)))];
    let limit = Instant::now() + GIVE_UP_AFTER;
    while organiser[0].client().ticket().code().is_none() {
        step(&mut organiser, limit).await;
    }
    let (code, rounds) =
        (organiser[0].client().ticket().code().unwrap(), setting("MANCALA_FAULT_ROUNDS", 3));
    let organise = async {
        while let Some(it) = tournament_of(&organiser[0]).filter(|it| !it.is_finished()) {
            let is_ready = it.players().count() == 64 && it.rounds().iter().all(Round::is_over);
            let next = it.rounds().len() + 1;
            let order =
                if next > rounds as usize { Order::Finish } else { Order::StartRound(next) };
            if is_ready && organiser[0].client().ticket().is_settled() {
                organiser[0].client_mut().act(Action::Organise { order }).unwrap();
            }
            step(&mut organiser, limit).await;
        }
    };
    let players =
        (1..=64).map(|seed| take_part(unlucky(fleet, seed, Plan::Join(code)), seed, fleet, tally));
    let ((), seen) = tokio::join!(organise, join_all(players));

    let tournament = tournament_of(&organiser[0]).unwrap();
    for (entrant, verdicts) in seen {
        let verdict =
            |round: &Round| round.boards[round.place_of(entrant).unwrap().0].verdict().unwrap();
        assert_eq!(Vec::from_iter(tournament.rounds().iter().map(verdict)), verdicts);
        assert_eq!(verdicts.len(), rounds as usize);
    }
}

/// Returns who the player was, and how they saw each of their games end.
async fn take_part(bot: Bot, seed: u32, fleet: &Fleet, tally: &Tally) -> (EntrantId, Vec<Verdict>) {
    let (mut bots, mut verdicts, mut chosen) = (vec![bot], Vec::new(), Vec::new());
    let limit = Instant::now() + GIVE_UP_AFTER;
    while bots.len() > 1 || !tournament_of(&bots[0]).is_some_and(Tournament::is_finished) {
        let paired = tournament_of(&bots[0]).map_or(0, |it| it.rounds().len());
        match &mut bots[..] {
            [entry] if paired > verdicts.len() => {
                let ticket = entry.client().ticket().board().unwrap();
                bots.push(unlucky(fleet, 100 * paired as u32 + seed, Plan::Follow(ticket)));
            }
            [_, board] if board.view().is_some() && has_finished(board) => {
                check_game(board, &std::mem::take(&mut chosen), tally);
                verdicts.push(board.view().unwrap().room.play().outcome().unwrap().into());
                bots.pop();
                continue;
            }
            [_, board] => {
                while let Some(Action::Move { pit, .. }) = board.play() {
                    chosen.push(pit);
                    tally.moves.fetch_add(1, Relaxed);
                }
            }
            _ => {}
        }
        assert!(!bots.iter().any(Bot::has_stopped), "player {seed}");
        step(&mut bots, limit).await;
    }
    (bots[0].client().ticket().tournament_view().unwrap().you.unwrap(), verdicts)
}

fn tournament_of(bot: &Bot) -> Option<&Tournament> {
    bot.client().ticket().tournament_view().map(|view| &view.tournament)
}

/// Opens a room, and races two guests for its seat.
async fn seat_two_of_three(number: u32, fleet: &Fleet, limit: Instant) -> Vec<Bot> {
    let bot = |index, plan| unlucky(fleet, 3 * number + index, plan);
    let terms = if number.is_multiple_of(2) { timed() } else { Terms::default() };
    let rules = Rules::games().nth(number as usize % Rules::games().count());
    let mut bots = vec![bot(0, Plan::Create(Position::start(rules.unwrap()), terms, None))];
    while bots[0].view().is_none() {
        step(&mut bots, limit).await;
    }
    let code = bots[0].view().unwrap().code;
    bots.extend([1, 2].map(|index| bot(index, Plan::Join(code))));
    while !(bots.iter()).all(|bot| bot.view().is_some() || bot.has_stopped()) {
        step(&mut bots, limit).await;
    }
    bots.retain(|bot| bot.client().status() != Status::Stopped(FaultKind::WrongCode));
    assert_eq!(bots.len(), 2, "game {number}");
    bots
}

async fn step(bots: &mut [Bot], limit: Instant) {
    Bot::step(bots, limit).await;
    let clients = || Vec::from_iter(bots.iter().map(Bot::client));
    assert!(Instant::now() < limit, "stuck: {:#?}", clients());
}

fn game_of(bot: &Bot) -> &Game {
    bot.view().unwrap().room.game()
}

fn has_finished(bot: &Bot) -> bool {
    game_of(bot).position().outcome().is_some()
}
