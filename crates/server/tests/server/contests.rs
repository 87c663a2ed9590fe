//! Channels, clocks and watchers.

use std::time::{Duration, Instant};

use futures_util::SinkExt;
use mancala_client::{Address, Connection, Presence, Sockets, Status, Ticket};
use mancala_protocol::Name;
use mancala_rules::{Position, Rules};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::database::{Database, on_both_databases};
use crate::peer::{Peer, act, create, join, resume, sow, token, with};
use crate::process::{Process, command};

/// South and North in a room with this clock, after South's first move.
async fn timed_game(server: &Process, clock: &str) -> (Peer, Peer) {
    let (mut south, state) =
        Peer::welcome(server, with(create(1), json!({"terms": {"clock": clock}}))).await;
    let (mut north, _) = Peer::welcome(server, join(2, &state["code"])).await;
    south.until("/other_connected", json!(true)).await;
    south.ask(sow(1, 1, 1)).await;
    north.until("/room/game/moves", json!([1])).await;
    (south, north)
}

#[tokio::test]
async fn one_connection_follows_several_rooms_without_taking_their_seats() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let (mut south, mut north) = Peer::pair(&server, &server).await;
    let on = |channel: u32, message| with(message, json!({"channel": channel}));
    let (mut peer, state) =
        Peer::welcome(&server, on(1, with(resume(1), json!({"away": true})))).await;
    assert_eq!((&state["channel"], &state["you"]), (&json!(1), &json!("south")));
    assert_eq!(peer.ask(on(2, resume(9))).await["code"], "gone");
    assert_eq!(peer.ask(on(3, create(3))).await["channel"], 3);

    assert_eq!(peer.ask(on(1, sow(1, 1, 1))).await["room"]["game"]["moves"], json!([1]));
    south.until("/room/game/moves", json!([1])).await;
    peer.0.send(Message::text(on(1, json!({"type": "bye"})).to_string())).await.unwrap();
    assert_eq!(peer.ask(on(3, act(1, "resign"))).await["code"], "not_now");
    drop(south);
    north.until("/other_connected", json!(false)).await;
    assert_eq!(peer.ask(json!({"type": "ping"})).await, json!({"type": "pong"}));
}

#[test]
fn the_apps_clients_share_one_connection() {
    let database = Database::sqlite();
    let server = Process::run(command(&database.url).args(["--max-connections", "1"]));
    let address: Address = server.address.to_string().parse().unwrap();
    let start = Position::start(Rules::default());
    let (mut connection, mut sockets) = (Connection::new(address.clone()), Sockets::new(|| {}));
    for number in 1..=3 {
        let token = token(number).parse().unwrap();
        let ticket = Ticket::create(address.clone(), token, Name::default(), start);
        connection.add(ticket).set_presence(Presence::Here);
    }
    let began = Instant::now();
    while connection.clients().iter().any(|client| client.status() != Status::Connected) {
        assert!(began.elapsed() < Duration::from_secs(60), "{connection:#?}");
        sockets.receive(&mut connection, began.elapsed());
        sockets.send(&mut connection, began.elapsed());
        std::thread::sleep(Duration::from_millis(1));
    }
    let [a, b, c] = [0, 1, 2].map(|index| connection.clients()[index].ticket().code());
    assert!(a != b && b != c && a != c);
}

async fn the_server_calls_time(database: Database) {
    let server = Process::start(&database.url);
    let (mut south, mut north) = timed_game(&server, "1+5").await;
    south.until("/room/clock/left", json!([6000, 0])).await;
    north.until("/room/clock/left", json!([6000, 0])).await;
    assert_eq!(north.ask(sow(1, 2, 1)).await["code"], "not_now");
    assert_eq!(Peer::greet(&server, resume(1)).await.1["room"]["clock"]["left"], json!([6000, 0]));
}
on_both_databases!(the_server_calls_time);

async fn downtime_costs_nobody_any_time(database: Database) {
    let mut server = Process::start(&database.url);
    let players = timed_game(&server, "600+0").await;
    server.kill();
    drop(players);
    // As if the server had been down for an hour.
    database.run("UPDATE uptime SET seen = seen - 3600000").await;
    let server = Process::start(&database.url);
    let (_north, state) = Peer::welcome(&server, resume(2)).await;
    let left = Duration::from_millis(state["room"]["clock"]["left"][1].as_u64().unwrap());
    assert!(left > Duration::from_secs(540), "{left:?}");

    // And as if it had run for one.
    drop(server);
    database.run("UPDATE uptime SET served = served + 3600000").await;
    let (_north, state) = Peer::welcome(&Process::start(&database.url), resume(2)).await;
    assert_eq!(state["room"]["clock"]["left"][1], 0);
}
on_both_databases!(downtime_costs_nobody_any_time);

#[tokio::test]
async fn a_watcher_sees_each_move_and_learns_no_code_and_can_do_nothing() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let (mut south, state) = Peer::welcome(&server, create(1)).await;
    let watch = |id: &Value| with(resume(7), json!({"watch": id}));
    let (mut watcher, board) = Peer::welcome(&server, watch(&state["room"]["watch"])).await;
    assert_eq!(board["type"], "board");
    assert!(!board.to_string().contains(&state["code"].to_string()), "{board}");
    assert_eq!(watcher.ask(act(1, "leave")).await["code"], "not_yours");

    let (mut north, _) = Peer::greet(&server, join(2, &state["code"])).await;
    south.until("/other_connected", json!(true)).await;
    south.ask(sow(1, 1, 1)).await;
    north.until("/room/game/moves", json!([1])).await;
    north.ask(sow(1, 2, 2)).await;
    watcher.until("/room/game/moves", json!([1, 2])).await;
    assert_eq!(Peer::welcome(&server, watch(&json!("0123456789abcdef"))).await.1["code"], "gone");
}
