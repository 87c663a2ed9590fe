//! Two apps that play through nothing but the text of their messages.

use bevy::input::keyboard::Key;
use mancala::{Delivery, PlatformRequest};
use mancala_rules::{Rules, write_moves};

use crate::harness::{DESKTOP, Harness, Setup};

const SITE: &str = "https://example.org/play/";

fn at(link: &str, mut setup: Setup) -> Harness {
    setup.launch.page = Some(link.into());
    setup.settings(|it| it.reduced_motion = true).start()
}

/// At the board of a new game, after these taps on its form.
fn ada_with(taps: &[&str]) -> Harness {
    let mut ada = at(SITE, Setup::default().named(&["Ada"]));
    ada.tap_all(&["Menu", "Play far away", "Start a game by message"]);
    ada.tap_all(taps);
    ada.press_lowest("Play");
    ada.settle();
    ada
}

/// Ada has sown pit 1, and Bo has opened her link.
fn pair(taps: &[&str]) -> (Harness, Harness) {
    let mut ada = ada_with(taps);
    ada.type_keys("1 ");
    let mut bo = at(link_in(&ada.send_turn()), Setup::default().named(&["Bo"]));
    bo.setup.launch.page = Some(SITE.into());
    bo.settle();
    (ada, bo)
}

fn link_in(message: &str) -> &str {
    message.lines().last().unwrap()
}

impl Harness {
    fn send_turn(&mut self) -> String {
        self.settle();
        let PlatformRequest::Share(text) = self.request_of("Send your turn") else { panic!() };
        self.send_message(Delivery::Copied);
        text
    }

    fn receive(&mut self, message: &str) {
        self.deliver(message);
        self.settle();
    }

    /// Those of each far-away game on the disk, the latest first.
    fn far_moves(&self) -> Vec<String> {
        let games = self.library().into_iter().filter(|game| game.is_by_message);
        games.map(|game| write_moves(game.game.moves())).collect()
    }

    /// Sows its first pit that can be sown, until the turn is over.
    fn play_turn(&mut self) {
        while self.labels().any(|label| label == "Your turn") {
            let open = self.saved().drafts.by_message.unwrap();
            let game = self.library().into_iter().find(|game| game.id == open).unwrap().game;
            self.type_keys(&format!("{} ", game.position().moves().next().unwrap()));
            self.settle();
        }
    }
}

#[test]
fn a_newcomer_sends_a_first_turn_in_four_taps_and_the_friend_needs_only_the_link() {
    let mut setup = Setup::first_run();
    setup.launch.page = Some(SITE.into());
    let mut ada = setup.start();
    ada.tap_all(&["Someone far away", "Start a game by message"]);
    ada.tap("Your name");
    ada.type_keys("Ada");
    ada.tap_all(&["Play", "Your pit 1"]);
    ada.wait_for("Not sent yet");
    let message = ada.send_turn();
    assert!(message.starts_with(
        "Play Kalah with me! I have made the first move.\nhttps://example.org/play/#turn="
    ));
    ada.assert_shows("Waiting for your friend");
    ada.assert_shows("Copied. Paste it into a message to your friend");

    let mut setup = Setup::first_run();
    setup.launch.page = Some(link_in(&message).into());
    let mut bo = setup.start();
    bo.assert_shows("Ada’s turn");
    bo.wait_for("Your turn");
    assert!(!bo.shows("Hint"));
    bo.tap("Your pit 2");
    bo.settle();
    bo.tap_all(&["Send your turn", "Your name"]);
    bo.type_keys("Bo");
    let answer = bo.send_turn();
    assert!(answer.starts_with("Your turn in our game of Kalah!\n"));
    ada.deliver(format!("Sorry, I was out.\n{answer}. How is the garden?"));
    ada.assert_shows("Bo’s turn");
    ada.wait_for("Your turn");
    assert_eq!([ada.far_moves(), bo.far_moves()], [["1 2"], ["1 2"]]);
}

#[test]
fn a_best_of_three_and_its_rematch_end_alike_on_both_devices() {
    let (ada, bo) = pair(&["Play more than one game", "Best of 3"]);
    let mut players = [bo, ada];
    while !players[0].shows("Rematch") {
        let [mover, other] = &mut players;
        mover.play_turn();
        if mover.shows("Next game") {
            mover.tap("Next game");
            mover.settle();
            mover.play_turn();
        }
        let message = mover.send_turn();
        mover.assert_shows("Paste their turn");
        other.receive(&message);
        players.reverse();
    }
    let [receiver, sender] = &mut players;
    assert!(receiver.far_moves().len() >= 2);
    assert_eq!(receiver.far_moves(), sender.far_moves());

    receiver.tap("Rematch");
    receiver.settle();
    receiver.play_turn();
    let invitation = receiver.send_turn();
    assert!(invitation.starts_with("Another game of Kalah?"));
    sender.receive(&invitation);
    sender.assert_shows("Your turn");
    sender.assert_shows("Game 1 of 3");
    assert_eq!(receiver.far_moves(), sender.far_moves());
}

#[test]
fn every_game_is_played_by_message() {
    let (mut ada, mut bo) = (ada_with(&[]), at(SITE, Setup::default().named(&["Bo"])));
    for game in Rules::games().skip(1) {
        ada.tap_all(&["Back", "Start a game by message", "More games", &ada.name_of(game)]);
        ada.press_lowest("Play");
        ada.settle();
        ada.play_turn();
        bo.receive(&ada.send_turn());
        assert_eq!(bo.library().iter().filter(|it| it.game.rules() == game).count(), 1);
    }
    let [ours, theirs] =
        [ada, bo].map(|app| std::collections::BTreeSet::from_iter(app.far_moves()));
    assert_eq!(ours, theirs);
}

#[test]
fn a_link_that_is_not_the_next_turn_gets_a_sentence_and_changes_no_move() {
    let (mut ada, mut bo) = pair(&[]);
    let PlatformRequest::Share(own) = ada.request_of("Send again") else { panic!() };
    bo.type_keys("2 ");
    let answer = bo.send_turn();
    for (text, sentence) in [
        (&own[..], "That is your own link."),
        (&answer[..answer.len() - 1], "That link is cut off or has been changed."),
        ("See you at six", "There was no turn to paste."),
    ] {
        ada.receive(text);
        ada.assert_shows(sentence);
        assert_eq!(ada.far_moves(), ["1"]);
    }
    ada.receive(&answer);
    ada.receive(&answer);
    ada.type_keys("6 ");
    ada.receive(&answer);
    ada.assert_shows("your answer is not sent yet");
    let latest = ada.send_turn();
    ada.receive(&answer);
    ada.assert_shows("That link is an earlier turn.");
    at(link_in(&latest), Setup::default()).assert_shows("You play this game as Bo.");
    assert_eq!(ada.far_moves(), ["1 2 6"]);

    let mut cy = at(link_in(&own), Setup::default().named(&["Cy"]));
    cy.type_keys(" 1 ");
    ada.receive(&cy.send_turn());
    ada.assert_shows("Both games are kept");
    assert_eq!(ada.far_moves(), ["1 1", "1 2 6"]);
}

#[test]
fn the_list_says_what_each_game_waits_for_and_a_restart_returns_to_the_board() {
    let (_, mut bo) = pair(&[]);
    let listed = |app: &mut Harness, state: &str| {
        app.tap("Back");
        app.settle();
        assert!(app.details().iter().any(|it| it.contains(state)), "{:?}", app.details());
        app.tap("Kalah · Ada");
        app.settle();
    };
    listed(&mut bo, "Your turn · By message");
    bo.type_keys("2 ");
    // The share sheet is called off.
    bo.request_of("Send your turn");
    let mut bo = bo.restart();
    bo.resize(DESKTOP);
    bo.assert_shows("Not sent yet");
    listed(&mut bo, "Not sent yet");
    bo.go_home();
    let mut bo = bo.restart();
    bo.assert_shows("1 game waits for you");
    bo.tap_all(&["Menu", "Play far away", "Kalah · Ada"]);
    bo.tap("Undo");
    bo.type_keys(" 1 ");
    bo.send_turn();
    bo.type_keys("u");
    bo.tap("Your pit 3");
    assert!(!bo.shows("One moment") && !bo.shows("waits for you"));
    listed(&mut bo, "Waiting for Ada");
    assert_eq!((bo.far_moves(), bo.moves()), (vec!["1 1".into()], String::new()));
}

#[test]
fn a_phrase_and_a_resignation_go_with_the_turn() {
    let (mut ada, mut bo) = pair(&[]);
    bo.tap_all(&["Say…", "Nice move!"]);
    bo.type_keys("2 ");
    ada.receive(&bo.send_turn());
    ada.assert_shows("Bo: Nice move!");
    ada.tap_all(&["Menu", "Resign", "Resign"]);
    ada.assert_shows("Your friend has not seen the end yet");
    let farewell = ada.send_turn();
    assert!(farewell.starts_with("Our game of Kalah is over."));
    bo.receive(&farewell);
    bo.assert_shows("Ada resigned");
    assert!(!bo.shows("Nice move!"));
    bo.go_home();
    assert_eq!(bo.results(), ["Ada, online: 1 won, 0 drawn, 0 lost"]);
}

#[test]
fn a_build_with_no_address_sends_a_code_that_any_build_takes() {
    let mut ada = Setup::default().named(&["Ada"]).start();
    ada.tap_all(&["Kalah", "Mangala", "Someone far away"]);
    ada.press(Key::Enter);
    ada.settle();
    ada.play_turn();
    let message = ada.send_turn();
    assert!(
        message.contains("paste it into the Mancala app.\n#turn=") && !message.contains("http")
    );

    let mut bo = Setup::first_run().start();
    bo.tap("Someone far away");
    assert_eq!(bo.request_of("Paste their turn"), PlatformRequest::Paste);
    bo.receive(&message);
    bo.assert_shows("Mangala");
    bo.assert_shows("Your turn");
}

#[test]
fn a_guest_moves_their_side_to_another_device() {
    let (mut ada, mut bo) = pair(&[]);
    bo.tap_all(&["Menu", "Go on somewhere else"]);
    let PlatformRequest::Copy(link) = bo.request_of("Copy the game") else { panic!() };
    let mut app = at(&link, Setup::default());
    assert_eq!(app.player().name, "Bo");
    app.type_keys(" 2 ");
    ada.receive(&app.send_turn());
    assert_eq!((ada.far_name(), ada.far_moves()), ("Bo".into(), vec!["1 2".into()]));
}

#[test]
fn a_game_that_was_only_set_up_or_is_deleted_leaves_nothing() {
    let mut ada = ada_with(&[]);
    ada.tap("Back");
    assert_eq!(ada.far_moves(), [""; 0]);
    let (_, mut bo) = pair(&[]);
    bo.tap_all(&["Menu", "Delete this game", "Delete this game"]);
    bo.assert_shows("Start a game by message");
    assert_eq!(bo.far_moves(), [""; 0]);
}

#[test]
fn a_live_room_is_offered_only_where_there_can_be_one() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Play far away"]);
    assert!(!app.shows("Play live") && !app.shows("Invite a friend") && !app.shows("Server"));
    app.tap_all(&["Advanced", "Server", "The server’s address"]);
    app.type_keys("localhost:1");
    app.tap("Done");
    app.assert_shows("Invite a friend");
}
