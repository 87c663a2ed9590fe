//! Seats, moves and how long they last.

use serde_json::json;

use crate::database::{Database, on_both_databases};
use crate::peer::{Peer, create, eventually, get, join, resume, sow};
use crate::process::Process;

async fn a_move_sent_twice_is_played_once_and_outlives_the_server(database: Database) {
    let mut server = Process::start(&database.url);
    let (mut south, mut north) = Peer::pair(&server, &server).await;
    for _ in 0..2 {
        let room = &south.ask(sow(1, 1, 3)).await["room"];
        assert_eq!(room["game"]["moves"], json!([3]));
        assert_eq!(room["south"]["done"], 1);
    }
    north.until("/room/game/moves", json!([3])).await;

    server.kill();
    let server = Process::start(&database.url);
    let (_north, state) = Peer::greet(&server, resume(2)).await;
    assert_eq!(state["you"], "north");
    assert_eq!(state["room"]["north"]["name"], "<Bo>");
    assert_eq!(state["room"]["game"]["moves"], json!([3]));
}
on_both_databases!(a_move_sent_twice_is_played_once_and_outlives_the_server);

async fn a_code_claims_one_seat_once(database: Database) {
    let server = Process::start(&database.url);
    let (_, created) = Peer::greet(&server, create(1)).await;
    let code = &created["code"];
    assert_eq!(Peer::greet(&server, create(1)).await.1["code"], *code);
    assert_eq!(Peer::greet(&server, join(2, code)).await.1["you"], "north");
    assert_eq!(Peer::greet(&server, join(2, code)).await.1["you"], "north");
    let (_, refusal) = Peer::greet(&server, join(3, code)).await;
    assert_eq!(refusal["code"], "wrong_code");
    assert_eq!(Peer::greet(&server, resume(3)).await.1["code"], "gone");
}
on_both_databases!(a_code_claims_one_seat_once);

async fn unjoined_rooms_last_a_week_and_idle_games_thirty_days(database: Database) {
    let server = Process::start(&database.url);
    let pass = async |minutes: u32| {
        let sql = format!("UPDATE rooms SET expires = expires - {minutes} * 60");
        database.run(&sql).await;
    };
    let lives = async |token| Peer::greet(&server, resume(token)).await.1["type"] == "state";
    // Each is left for a moment, so that no write of the server's can undo the passing of time.
    let is_empty = async || get(&server, "/metrics").contains("mancala_rooms_in_use 0");
    drop(Peer::pair(&server, &server).await);
    let code = Peer::greet(&server, create(3)).await.1["code"].take();

    for (minutes, alive) in [
        (7 * 24 * 60 - 5, [true, true]),
        (5, [true, false]),
        (23 * 24 * 60 - 5, [true, false]),
        (5, [false, false]),
    ] {
        eventually(&is_empty).await;
        pass(minutes).await;
        assert_eq!([lives(1).await, lives(3).await], alive, "{minutes}");
    }
    let (_, refusal) = Peer::greet(&server, join(4, &code)).await;
    assert_eq!(refusal["code"], "wrong_code");

    // A server sweeps when it starts, and then every minute.
    drop(server);
    let _server = Process::start(&database.url);
    eventually(async || database.rooms().await == 0).await;
}
on_both_databases!(unjoined_rooms_last_a_week_and_idle_games_thirty_days);

async fn a_room_stored_by_the_first_version_can_be_resumed(database: Database) {
    let version = if database.is_postgres() {
        "CREATE TABLE migrations (version BIGINT PRIMARY KEY); INSERT INTO migrations VALUES (1)"
    } else {
        "PRAGMA user_version = 1"
    };
    for sql in [
        include_str!("../../migrations/1_rooms.sql"),
        version,
        include_str!("../samples/room-1.sql"),
    ] {
        database.run(sql).await;
    }
    let server = Process::start(&database.url);
    let (mut south, state) = Peer::greet(&server, resume(1)).await;
    assert_eq!(state["room"]["north"]["name"], "Sam");
    assert_eq!(state["other_connected"], false);
    let state = south.ask(sow(3, 2, 1)).await;
    assert_eq!(state["room"]["game"]["moves"], json!([3, 1]));
}
on_both_databases!(a_room_stored_by_the_first_version_can_be_resumed);

#[tokio::test]
async fn a_new_connection_replaces_the_old_and_presence_follows() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let (mut south, mut old) = Peer::pair(&server, &server).await;
    let (new, _) = Peer::greet(&server, resume(2)).await;
    assert_eq!(old.next().await["code"], "replaced");
    assert!(old.next().await.is_null());
    assert_eq!(south.next().await["other_connected"], true);
    drop(new);
    assert_eq!(south.next().await["other_connected"], false);
}

#[tokio::test]
async fn a_late_greeting_does_not_unseat_a_newer_connection() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let mut old = Peer::connect(&server).await;
    let (mut new, _) = Peer::greet(&server, create(1)).await;
    assert_eq!(old.ask(create(1)).await["code"], "replaced");
    assert_eq!(new.ask(json!({"type": "ping"})).await["type"], "pong");
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn players_on_two_servers_see_each_others_moves_and_absence() {
    let database = Database::postgres().await;
    let [one, mut other] = [(); 2].map(|()| Process::start(&database.url));
    let (mut south, mut north) = Peer::pair(&one, &other).await;
    south.ask(sow(1, 1, 1)).await;
    north.until("/room/game/moves", json!([1])).await;
    north.ask(sow(1, 2, 2)).await;
    south.until("/room/game/moves", json!([1, 2])).await;
    other.kill();
    // As if it had been silent for ten seconds.
    database.run("UPDATE servers SET seen = seen - 10").await;
    south.until("/other_connected", json!(false)).await;
}
