//! Bad messages, and clients that ask for too much.

use std::time::Duration;

use futures_util::SinkExt;
use mancala_server::Config;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::bot::dial;
use crate::database::Database;
use crate::embedded::with_server;
use crate::peer::{Peer, create, eventually, hello, join, resume, sow, token};
use crate::process::{Process, command};

#[tokio::test]
async fn bad_messages_are_named_and_harm_no_game() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let (mut south, mut north) = Peer::pair(&server, &server).await;
    assert_eq!(north.ask(sow(1, 1, 1)).await["code"], "out_of_turn");
    for (message, code) in [
        (json!("move"), "malformed"),
        (json!({"type": "act", "id": 1}), "malformed"),
        (resume(2), "malformed"),
        (sow(0, 1, 1), "malformed"),
        (sow(1, 1, 0), "malformed"),
        (sow(1, 1, 7), "illegal_move"),
        (sow(1, 2, 1), "wrong_number"),
    ] {
        assert_eq!(south.ask(&message).await["code"], code, "{message}");
    }
    south.0.send(Message::binary(vec![0xff])).await.unwrap();
    assert_eq!(south.next().await["code"], "malformed");
    assert_eq!(north.ask("x".repeat(100_000)).await["code"], "too_large");
    assert!(north.next().await.is_null());

    south.ask(sow(1, 1, 3)).await;
    let (_, state) = Peer::greet(&server, resume(2)).await;
    assert_eq!(state["room"]["game"]["moves"], json!([3]));
}

#[tokio::test]
async fn bad_greetings_are_named_and_closed() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let long_name = json!({"create": {"rules": "kalah", "name": "n".repeat(21)}});
    for (greeting, code) in [
        (json!({"version": 0}), "client_too_old"),
        (json!({"version": 3}), "client_too_new"),
        (sow(1, 1, 1), "malformed"),
        (hello(1, long_name), "malformed"),
        (hello(1, json!({"create": {"rules": "chess"}})), "bad_game"),
    ] {
        let (mut peer, answer) = Peer::greet(&server, greeting).await;
        assert_eq!(answer["code"], code);
        assert!(peer.next().await.is_null());
    }
}

const STRICT: [&str; 4] = ["--wrong-codes", "20,1", "--new-rooms", "20,1"];

/// How many of 40 greetings get through, the nth from the hops in `home(n)`.
async fn allowed(
    server: &Process,
    greeting: impl Fn(u32) -> Value,
    home: impl Fn(u32) -> String,
) -> u32 {
    for number in 0..40 {
        let mut peer = Peer::connect_from(server, &home(number)).await;
        let answer = peer.ask(greeting(number)).await;
        if answer["code"].as_str().unwrap().starts_with("too_many") {
            return number;
        }
    }
    40
}

#[tokio::test]
async fn codes_and_rooms_are_limited_by_the_address_that_a_named_proxy_saw() {
    let database = Database::sqlite();
    let server =
        Process::run(command(&database.url).args(STRICT).args(["--trust-proxy", "127.0.0.1"]));
    let guess = |number| join(number, &json!(format!("{number:06}")));
    assert_eq!(allowed(&server, guess, |n| format!("10.1.0.{n}")).await, 40);
    let claiming_others = |n| format!("10.2.0.{n}, 10.3.0.1");
    assert_eq!(allowed(&server, guess, claiming_others).await, 20);
    assert_eq!(allowed(&server, guess, |n| format!("fd00::{n}")).await, 20);
    assert_eq!(allowed(&server, create, |_| "10.4.0.1".into()).await, 20);
}

/// Docker is not run: this holds the file to the setting by which Caddy sees IPv6 addresses, and
/// plays Caddy's part to a server that has the file's flags.
#[tokio::test]
async fn with_compose_each_ipv6_household_has_its_own_limits() {
    let compose = Vec::from_iter(include_str!("../../../../compose.yaml").lines());
    let network = ["networks:", "  default:", "    enable_ipv6: true"];
    assert!(compose.windows(3).any(|lines| lines == network));

    let flags = compose.iter().filter_map(|line| line.trim().strip_prefix("- "));
    let flags = flags.filter(|item| item.starts_with("--")).chain(["--trust-proxy=127.0.0.1"]);
    let database = Database::sqlite();
    let server = Process::run(command(&database.url).args(STRICT).args(flags));
    let guess = |number| join(number, &json!("000000"));
    assert_eq!(allowed(&server, guess, |n| format!("2001:db8:1:{n}::1, 172.18.0.3")).await, 40);
    assert_eq!(allowed(&server, guess, |n| format!("2001:db8:2::{n}, 172.18.0.3")).await, 20);
}

#[tokio::test]
async fn right_codes_are_free_and_the_wait_is_told() {
    let database = Database::sqlite();
    let server = Process::run(command(&database.url).args(["--wrong-codes", "1,1"]));
    for room in 0..3 {
        let code = Peer::greet(&server, create(room)).await.1["code"].take();
        assert_eq!(Peer::greet(&server, join(10 + room, &code)).await.1["you"], "north");
        if room == 2 {
            assert_eq!(Peer::greet(&server, join(20, &code)).await.1["code"], "wrong_code");
        }
    }
    let code = Peer::greet(&server, create(3)).await.1["code"].take();
    let (_, refusal) = Peer::greet(&server, join(21, &code)).await;
    assert_eq!(refusal["code"], "too_many_codes");
    assert!((30..=60).contains(&refusal["wait"].as_u64().unwrap()), "{refusal}");
}

#[tokio::test]
async fn forty_pupils_behind_one_address_mistype_and_pair_up_three_times() {
    let database = Database::sqlite();
    let server = Process::run(&mut command(&database.url));
    for pair in 0..60 {
        let (_host, state) = Peer::greet(&server, create(pair)).await;
        let wrong = json!(if state["code"] == "000000" { "000001" } else { "000000" });
        for _ in 0..2 {
            assert_eq!(
                Peer::greet(&server, join(100 + pair, &wrong)).await.1["code"],
                "wrong_code"
            );
        }
        assert_eq!(Peer::greet(&server, join(100 + pair, &state["code"])).await.1["you"], "north");
    }
}

#[tokio::test]
async fn a_proxy_that_was_not_named_is_not_believed() {
    let database = Database::sqlite();
    let server = Process::run(command(&database.url).args(STRICT));
    let each_different = |n| format!("10.1.0.{n}");
    assert_eq!(allowed(&server, create, each_different).await, 20);
}

#[tokio::test]
async fn a_flood_of_messages_ends_only_its_own_connection() {
    let database = Database::sqlite();
    let flags = ["--trust-proxy", "127.0.0.1", "--messages", "400,60"];
    let server = Process::run(command(&database.url).args(flags));
    let (mut south, _north) = Peer::pair(&server, &server).await;
    let mut flooder = Peer::connect_from(&server, "10.9.9.9").await;
    flooder.ask(create(9)).await;
    for _ in 0..3000 {
        let ping = Message::text(r#"{"type":"ping"}"#);
        flooder.0.feed(ping).await.unwrap();
    }
    flooder.0.flush().await.unwrap();
    flooder.until("/code", json!("too_many_messages")).await;
    assert_eq!(south.ask(sow(1, 1, 1)).await["type"], "state");
}

#[tokio::test]
async fn connections_are_limited_on_the_server_and_for_each_address() {
    for flags in [
        &["--max-connections", "1"][..],
        &["--connections-an-address", "1"],
        &["--connections-an-address", "1", "--trust-proxy", "127.0.0.1"],
    ] {
        let database = Database::sqlite();
        let server = Process::run(command(&database.url).args(flags));
        let (first, _) = Peer::greet(&server, create(1)).await;
        assert!(dial(server.address, "10.0.0.1").await.is_none(), "{flags:?}");
        drop(first);
        eventually(async || dial(server.address, "10.0.0.1").await.is_some()).await;
    }
}

#[test]
fn a_connection_that_never_greets_gives_its_place_up() {
    let configure = |config: &mut Config| {
        config.max_connections = 1;
        config.time_to_greet = Duration::from_secs(1);
    };
    with_server(configure, async |server| {
        let mut silent = Peer::connect(server).await;
        assert!(dial(server.address(), "10.0.0.2").await.is_none());
        assert!(silent.next().await.is_null());
        eventually(async || dial(server.address(), "10.0.0.2").await.is_some()).await;
    });
}

#[test]
fn a_player_who_stops_reading_is_dropped_and_one_who_only_thinks_is_not() {
    let configure = |config: &mut Config| config.silence = Duration::from_secs(1);
    with_server(configure, async |server| {
        let (mut south, _frozen) = Peer::pair(server, server).await;
        south.until("/other_connected", json!(false)).await;
        assert_eq!(south.ask(sow(1, 1, 1)).await["type"], "state");
    });
}

#[tokio::test]
async fn tokens_are_neither_logged_nor_stored() {
    let database = Database::sqlite();
    let mut server = Process::run(command(&database.url).args(["--log", "debug"]));
    let (mut south, _north) = Peer::pair(&server, &server).await;
    south.ask(json!({"type": token(1)})).await;
    let log = server.kill();
    let stored = std::fs::read(format!("{}-wal", database.url)).unwrap();
    let stored = String::from_utf8_lossy(&stored);
    assert!(log.contains("Malformed") && stored.contains("<Bo>"));
    assert!(!log.contains(&token(1)) && !stored.contains(&token(1)));
}
