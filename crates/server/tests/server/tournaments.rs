//! Tournaments, message by message.

use std::ops::Range;

use serde_json::{Value, json};

use crate::database::{Database, on_both_databases};
use crate::peer::{Peer, act, create, enter, order, resume, sow, with};
use crate::process::Process;

/// A tournament of two in its first round. The organiser has given one order.
struct Hall {
    organiser: Peer,
    code: Value,
    /// The tokens of South and North, which are their entrants' numbers plus two.
    tokens: [u32; 2],
}

const NAMES: [&str; 2] = ["Ada", "Bo"];
const TOKENS: Range<u32> = 2..4;

impl Hall {
    async fn open(server: &Process, terms: Value) -> Hall {
        let purpose = json!({"tournament": "swiss", "terms": terms});
        let (mut organiser, opened) = Peer::welcome(server, with(create(1), purpose)).await;
        for (token, name) in TOKENS.zip(NAMES) {
            Peer::welcome(server, enter(token, name, &opened["code"])).await;
        }
        organiser.until("/tournament/entrants/1/name", json!("Bo")).await;
        let started = organiser.ask(order(1, json!({"start_round": 1}))).await;
        let pair = &started["tournament"]["rounds"][0]["boards"][0][0];
        let tokens = [0, 1].map(|side| 2 + pair[side].as_u64().unwrap() as u32);
        Hall { organiser, code: opened["code"].clone(), tokens }
    }

    async fn seat(&self, server: &Process, side: usize) -> Peer {
        Peer::welcome(server, at_board(self.tokens[side])).await.0
    }

    async fn order(&mut self, id: u32, it: Value) {
        self.organiser.tell(order(id, it)).await;
        self.organiser.until("/done", json!(id)).await;
    }

    async fn undo_latest(&mut self, server: &Process, id: u32) {
        let (_, view) = Peer::welcome(server, resume(1)).await;
        self.order(id, json!({"undo": view["undoable"][0][0]})).await;
    }
}

fn at_board(token: u32) -> Value {
    with(resume(token), json!({"round": 1}))
}

async fn only_its_organiser_runs_a_tournament_and_a_seat_can_be_given_back(database: Database) {
    let mut server = Process::start(&database.url);
    let mut hall = Hall::open(&server, json!({})).await;
    let (code, north) = (hall.code.clone(), hall.tokens[1]);
    assert_eq!(Peer::welcome(&server, enter(4, "ada", &code)).await.1["code"], "bad_name");
    let (mut player, _) = Peer::welcome(&server, resume(north)).await;
    player.tell(order(1, json!("finish"))).await;
    player.until("/code", json!("not_yours")).await;

    hall.seat(&server, 0).await.ask(sow(1, 1, 1)).await;
    hall.organiser.until("/room/game/moves", json!([1])).await;
    let (mut away, _) = Peer::welcome(&server, with(at_board(north), json!({"away": true}))).await;
    let mut seated = hall.seat(&server, 1).await;
    hall.order(2, json!({"vacate": north - 2})).await;
    for old in [&mut player, &mut away, &mut seated] {
        old.until("/code", json!("vacated")).await;
    }

    server.kill();
    let server = Process::start(&database.url);
    assert_eq!(Peer::welcome(&server, at_board(1)).await.1["code"], "gone");
    let name = NAMES[north as usize - 2];
    assert_eq!(Peer::welcome(&server, enter(5, name, &code)).await.1["you"], north - 2);
    assert_eq!(Peer::welcome(&server, at_board(north)).await.1["code"], "vacated");
    let (mut north, state) = Peer::welcome(&server, at_board(5)).await;
    assert_eq!((&state["you"], &state["room"]["game"]["moves"]), (&json!("north"), &json!([1])));
    north.ask(act(1, "resign")).await;

    let (mut organiser, _) = Peer::welcome(&server, resume(1)).await;
    organiser
        .tell(order(3, json!({"set_verdict": {"round": 1, "board": 1, "verdict": "draw"}})))
        .await;
    north.until("/room/ruling/verdict", json!("draw")).await;
    let (_, view) = Peer::welcome(&server, resume(5)).await;
    assert_eq!(view["tournament"]["rounds"][0]["boards"][0][1], "draw");
}
on_both_databases!(only_its_organiser_runs_a_tournament_and_a_seat_can_be_given_back);

async fn a_removal_stops_the_game_and_its_undoing_lets_it_go_on(database: Database) {
    let server = Process::start(&database.url);
    let mut hall = Hall::open(&server, json!({"games": 2, "play_all": true})).await;
    let (mut south, mut north) = (hall.seat(&server, 0).await, hall.seat(&server, 1).await);
    hall.order(2, json!({"remove": hall.tokens[1] - 2})).await;
    south.until("/room/ruling", json!({"verdict": "south", "forfeit": true})).await;
    south.tell(sow(1, 1, 1)).await;
    south.until("/code", json!("not_now")).await;

    hall.undo_latest(&server, 3).await;
    south.tell(act(2, "resign")).await;
    north.until("/room/resigned", json!("south")).await;
    north.tell(act(1, "rematch")).await;
    south.tell(act(3, "rematch")).await;
    south.until("/room/round", json!(2)).await;
    south.tell(act(4, "resign")).await;
    hall.organiser.until("/tournament/rounds/0/sets", json!([[1, [0.0, 2.0]]])).await;
}
on_both_databases!(a_removal_stops_the_game_and_its_undoing_lets_it_go_on);

#[tokio::test]
async fn a_round_that_is_undone_and_started_again_has_new_boards() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let mut hall = Hall::open(&server, json!({})).await;
    let mut south = hall.seat(&server, 0).await;
    south.ask(sow(1, 1, 1)).await;
    hall.undo_latest(&server, 2).await;
    south.until("/code", json!("gone")).await;
    hall.order(3, json!({"start_round": 1})).await;
    let earlier = with(at_board(2), json!({"attempt": 0}));
    assert_eq!(Peer::welcome(&server, earlier).await.1["code"], "gone");
    assert_eq!(Peer::welcome(&server, at_board(2)).await.1["room"]["game"]["moves"], json!([]));
}

#[tokio::test]
async fn a_latecomer_learns_no_names_until_the_organiser_lets_them_in() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let mut hall = Hall::open(&server, json!({})).await;
    let unsure = with(enter(4, "Cy", &hall.code), json!({"unsure_of_name": true}));
    assert_eq!(Peer::welcome(&server, unsure).await.1["code"], "bad_name");
    let (mut cy, view) = Peer::welcome(&server, enter(4, "Cy", &hall.code)).await;
    assert!(
        view["tournament"]["entrants"][2]["waiting"] == true && !view.to_string().contains("Ada")
    );
    hall.order(2, json!({"admit": 2})).await;
    cy.until("/tournament/entrants/0/name", json!("Ada")).await;
    hall.order(3, json!("finish")).await;
    assert_eq!(Peer::welcome(&server, enter(5, "Di", &hall.code)).await.1["code"], "closed");
}

#[tokio::test]
async fn a_first_player_who_never_moves_loses_on_time_after_the_grace() {
    let database = Database::sqlite();
    let server = Process::start(&database.url);
    let hall = Hall::open(&server, json!({"clock": "600+0"})).await;
    let (_, state) = Peer::welcome(&server, at_board(2)).await;
    assert!(state["room"]["grace"].as_u64().unwrap() > 0);
    assert_eq!(state["room"]["clock"]["left"], json!([600_000, 600_000]));
    drop((hall, server));

    database.run("UPDATE uptime SET served = served + 3600000").await;
    let server = Process::start(&database.url);
    let (mut organiser, _) = Peer::welcome(&server, resume(1)).await;
    organiser.until("/tournament/rounds/0/boards/0/1", json!("north")).await;
}

async fn a_tournament_stored_by_the_second_version_can_be_resumed(database: Database) {
    let server = Process::start(&database.url);
    database.run(include_str!("../samples/tournament-2.sql")).await;
    let (_, view) = Peer::welcome(&server, resume(1)).await;
    assert_eq!((&view["you"], &view["done"]), (&Value::Null, &json!(2)));
    let (_, state) = Peer::welcome(&server, with(resume(2), json!({"round": 1}))).await;
    assert_eq!((&state["you"], &state["room"]["winners"]), (&json!("south"), &json!(["south"])));
}
on_both_databases!(a_tournament_stored_by_the_second_version_can_be_resumed);
