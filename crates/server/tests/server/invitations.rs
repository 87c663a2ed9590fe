//! The two ways to an empty seat: a code for an hour, and a link's key for a week.

use std::time::Duration;

use serde_json::{Value, json};

use crate::database::{Database, on_both_databases};
use crate::peer::{Peer, act, create, eventually, get, hello, join, resume, with};
use crate::process::{Process, command};

fn follow(number: u32, code: &Value, key: &Value) -> Value {
    hello(number, json!({"join": {"name": "Bo", "code": code, "key": key}}))
}

async fn answer(server: &Process, greeting: Value) -> Value {
    Peer::greet(server, greeting).await.1
}

/// It waits until everyone has left, so that no write of the server's can undo it.
async fn pass_minutes(server: &Process, database: &Database, minutes: u32) {
    eventually(async || get(server, "/metrics").contains("mancala_rooms_in_use 0")).await;
    database.run(&format!("UPDATE rooms SET expires = expires - {minutes} * 60")).await;
}

async fn a_key_claims_one_seat_once_and_only_the_host_is_told_it(database: Database) {
    let server = Process::start(&database.url);
    let created = answer(&server, create(1)).await;
    let (code, key) = (&created["code"], &created["key"]);
    assert_eq!(key.as_str().unwrap().len(), 32);

    let id = &created["room"]["watch"];
    let (_, board) = Peer::welcome(&server, with(resume(9), json!({"watch": id}))).await;
    assert_eq!(board["type"], "board");
    assert!(!board.to_string().contains(key.as_str().unwrap()));
    assert!(!key.as_str().unwrap().contains(&id.as_str().unwrap()[2..]));

    for _ in 0..2 {
        let seated = answer(&server, follow(2, code, key)).await;
        assert_eq!((&seated["you"], seated.get("key")), (&json!("north"), None));
    }
    assert_eq!(answer(&server, follow(3, code, key)).await["code"], "wrong_code");
    assert_eq!(answer(&server, join(3, code)).await["code"], "wrong_code");
    assert_eq!(answer(&server, resume(1)).await.get("key"), None);
}
on_both_databases!(a_key_claims_one_seat_once_and_only_the_host_is_told_it);

async fn a_code_lasts_an_hour_and_a_key_a_week(database: Database) {
    let server = Process::start(&database.url);
    let mut rooms = Vec::new();
    for host in 0..4 {
        rooms.push(answer(&server, create(host)).await);
    }
    let by_key = |room: usize| follow(10 + room as u32, &rooms[room]["code"], &rooms[room]["key"]);

    pass_minutes(&server, &database, 55).await;
    assert_eq!(answer(&server, join(10, &rooms[0]["code"])).await["you"], "north");
    assert_eq!(answer(&server, resume(1)).await.get("code_expired"), None);

    pass_minutes(&server, &database, 5).await;
    assert_eq!(answer(&server, join(11, &rooms[1]["code"])).await["code"], "wrong_code");
    let waiting = answer(&server, resume(1)).await;
    assert_eq!((&waiting["code_expired"], &waiting["key"]), (&json!(true), &rooms[1]["key"]));

    pass_minutes(&server, &database, 7 * 24 * 60 - 65).await;
    let seated = answer(&server, by_key(2)).await;
    assert_eq!((&seated["you"], seated.get("code_expired")), (&json!("north"), None));

    pass_minutes(&server, &database, 5).await;
    assert_eq!(answer(&server, by_key(3)).await["code"], "wrong_code");
    assert_eq!(answer(&server, resume(2)).await["type"], "state");
}
on_both_databases!(a_code_lasts_an_hour_and_a_key_a_week);

async fn a_code_passes_to_another_room_and_the_link_still_finds_its_own(database: Database) {
    let server = Process::start(&database.url);
    let first = answer(&server, create(1)).await;
    let (code, key) = (&first["code"], &first["key"]);
    pass_minutes(&server, &database, 60).await;
    let second = answer(&server, create(2)).await;
    Peer::welcome(&server, with(create(3), json!({"tournament": "swiss"}))).await;

    // A server sweeps when it starts. The new room and the tournament keep their codes.
    drop(server);
    let server = Process::start(&database.url);
    eventually(async || database.number("SELECT count(code) FROM rooms").await == 2).await;
    let [old, new] = [code, &second["code"]].map(|code| code.as_str().unwrap());
    let redraw = format!(
        "UPDATE rooms SET code = '{old}', state = replace(state, '\"{new}\"', '\"{old}\"') \
         WHERE code = '{new}'"
    );
    database.run(&redraw).await;

    // The host's return is a write, which must not take the code back.
    assert_eq!(answer(&server, resume(1)).await["key"], *key);
    let wrong = json!("0".repeat(32));
    assert_eq!(answer(&server, follow(4, code, &wrong)).await["code"], "wrong_code");
    assert_eq!(
        answer(&server, follow(4, code, key)).await["room"]["watch"],
        first["room"]["watch"]
    );
    assert_eq!(answer(&server, follow(5, code, key)).await["code"], "wrong_code");
    assert_eq!(answer(&server, join(5, code)).await["room"]["watch"], second["room"]["watch"]);
}
on_both_databases!(a_code_passes_to_another_room_and_the_link_still_finds_its_own);

async fn a_room_from_before_keys_keeps_its_code_through_a_sweep(database: Database) {
    let server = Process::start(&database.url);
    answer(&server, create(2)).await;
    pass_minutes(&server, &database, 60).await;
    drop(server);
    database.run(include_str!("../samples/invitation-2.sql")).await;
    let in_half_an_hour = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() + 30 * 60;
    database.run(&format!("UPDATE rooms SET expires = {in_half_an_hour} WHERE id = 1618")).await;

    let server = Process::start(&database.url);
    eventually(async || database.number("SELECT count(code) FROM rooms").await == 1).await;
    let waiting = answer(&server, resume(1)).await;
    assert_eq!((waiting.get("key"), waiting.get("code_expired")), (None, None));
    assert_eq!(answer(&server, join(3, &json!("042917"))).await["room"]["south"]["name"], "Ada");
}
on_both_databases!(a_room_from_before_keys_keeps_its_code_through_a_sweep);

#[tokio::test]
async fn a_host_who_is_waiting_is_told_when_the_code_expires() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    answer(&server, create(1)).await;
    pass_minutes(&server, &database, 59).await;
    database.run("UPDATE rooms SET expires = expires - 55").await;
    let (mut host, state) = Peer::greet(&server, resume(1)).await;
    // On a slow machine the hour may be over already.
    if state["code_expired"] != true {
        let told = host.until("/code_expired", json!(true));
        tokio::time::timeout(Duration::from_secs(60), told).await.unwrap();
    }
}

#[tokio::test]
async fn a_host_who_leaves_withdraws_the_link() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let (mut host, room) = Peer::greet(&server, create(1)).await;
    let left = host.ask(act(1, "leave")).await;
    assert_eq!((&left["room"]["south"]["left"], left.get("key")), (&json!(true), None));
    assert_eq!(answer(&server, follow(2, &room["code"], &room["key"])).await["code"], "wrong_code");
}

#[tokio::test]
async fn a_link_works_at_an_address_that_has_used_up_its_wrong_codes() {
    let database = Database::sqlite();
    let server = Process::run(command(&database.url).args(["--wrong-codes", "1,1"]));
    assert_eq!(answer(&server, join(2, &json!("000000"))).await["code"], "wrong_code");
    let room = answer(&server, create(1)).await;
    assert_eq!(answer(&server, join(2, &room["code"])).await["code"], "too_many_codes");
    assert_eq!(answer(&server, follow(2, &room["code"], &room["key"])).await["you"], "north");
}
