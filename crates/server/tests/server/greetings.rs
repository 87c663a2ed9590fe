//! The greetings of `docs/protocol.md`, sent letter for letter.

use serde_json::{Value, json};

use crate::database::Database;
use crate::peer::{Peer, create, enter, order, with};
use crate::process::Process;

const MANUAL: &str = include_str!("../../../../docs/protocol.md");

#[tokio::test]
async fn every_greeting_in_the_manual_is_admitted() {
    let requests = MANUAL.lines().filter_map(|line| line.strip_prefix("→ "));
    let greetings = Vec::from_iter(requests.filter(|it| it.contains(r#""type":"hello""#)));
    assert!(greetings.len() >= 9 && greetings.iter().any(|it| it.contains(r#""version":1"#)));
    for text in greetings {
        let hello: Value = text.parse().unwrap();
        let database = Database::sqlite();
        let server = Process::start(&database.url);
        let _host = prepare_for(&hello, &server, &database).await;

        let (mut peer, mut answer) = Peer::greet(&server, text).await;
        if hello["version"] == 2 || hello["up_to"] == 2 {
            assert_eq!((&answer["type"], &answer["version"]), (&json!("welcome"), &json!(2)));
            answer = peer.next().await;
        }
        let kind = if hello["watch"].is_null() { "state" } else { "board" };
        assert_eq!(answer["type"], kind, "{text} got {answer}");
        assert_eq!(answer["channel"], hello["channel"], "{text}");
    }
}

/// Makes the room, seat or tournament that `hello` takes for granted. Returns whoever made it.
async fn prepare_for(hello: &Value, server: &Process, database: &Database) -> Option<Peer> {
    let with_its_token = |greeting| with(greeting, json!({"token": hello["token"]}));
    if hello["enter"]["create"].is_object() {
        return None;
    }
    if hello["round"].is_number() {
        let swiss = with(create(1), json!({"tournament": "swiss"}));
        let (mut organiser, opened) = Peer::welcome(server, swiss).await;
        Peer::welcome(server, with_its_token(enter(2, "Sam", &opened["code"]))).await;
        Peer::welcome(server, enter(3, "Bo", &opened["code"])).await;
        organiser.until("/tournament/entrants/1/name", json!("Bo")).await;
        organiser.ask(order(1, json!({"start_round": 1}))).await;
        return Some(organiser);
    }
    let (host, state) = Peer::greet(server, create(1)).await;
    if let Some(key) = hello["enter"]["join"]["key"].as_str() {
        let hash = ring::digest::digest(&ring::digest::SHA256, &hex::decode(key).unwrap());
        let id = i64::from_be_bytes(*hash.as_ref().first_chunk().unwrap()) & i64::MAX;
        let rekey = format!("state = json_set(state, '$.invitation', '{key}')");
        database.run(&format!("UPDATE rooms SET id = {id}, {rekey}")).await;
    } else if let Some(code) = hello["enter"]["join"]["code"].as_str() {
        database.run(&format!("UPDATE rooms SET code = '{code}'")).await;
    } else if let Some(watch) = hello["watch"].as_str() {
        database.run(&format!("UPDATE rooms SET id = 0x{watch}")).await;
    } else {
        Peer::greet(server, with_its_token(enter(2, "Sam", &state["code"]))).await;
    }
    Some(host)
}
