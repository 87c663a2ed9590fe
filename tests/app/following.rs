//! Several online games at once, and what is done while their boards are out of sight.

use std::time::Duration;

use mancala::{Delivery, PlatformRequest, ServerFound};
use mancala_play::Phrase;
use mancala_play::Terms;
use mancala_play::{Ending, Format};
use mancala_protocol::Action;
use mancala_rules::{Outcome, Side};

use crate::friend::{Friend, Relay, Site, usual_start};
use crate::harness::{Harness, Setup};

pub fn join(app: &mut Harness, link: String) {
    if !app.shows("Play live") {
        app.tap_all(&["Advanced"]);
    }
    app.tap("Join with a link");
    app.deliver(link);
}

#[test]
fn the_list_and_the_menu_say_where_it_is_ones_turn_over_one_connection() {
    let site = Site::new();
    let relay = Relay::to(&site);
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away"]);
    let sams = ["kalah", "mangala"].map(|rules| {
        let (sam, code) = site.invite(rules, &usual_start());
        join(&mut app, relay.address().invitation(code, None));
        app.wait_for("Sam is here");
        app.tap("Back");
        sam
    });
    app.wait("both to be away", |_| sams.iter().all(|it| !it.view().other_connected));
    sams[0].sow("6");
    app.wait_for("1 game waits for you");
    assert!(app.details()[0].starts_with("You 0 – 1 Sam\nYour turn"), "{:?}", app.details());
    assert_eq!(relay.open_connections(), 1);

    let mut app = app.restart();
    app.assert_shows("1 game waits for you");
    sams[1].act(Action::Resign);
    app.tap_all(&["Menu", "Play far away"]);
    app.wait("the ending", |app| app.details().concat().contains("Sam resigned"));
}

#[test]
fn an_invitation_that_is_taken_up_becomes_a_game_in_the_list() {
    let site = Site::new();
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away", "Invite a friend", "Open the room"]);
    app.wait_for("/?join=");
    let link = app.texts().join(" ");
    app.tap("Back");
    let _sam = Friend::follow(&link, "Sam");
    app.wait_for("Kalah · Sam");
    app.assert_shows("1 game waits for you");
}

#[test]
fn a_move_a_leaving_and_a_closed_invitation_are_all_sent_later_from_any_screen() {
    let mut site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "kalah", &usual_start());
    sam.sow("1");
    app.wait_for("Your turn");
    app.tap("Back");
    let (deserted, code) = site.invite("mangala", &usual_start());
    join(&mut app, site.address().invitation(code, None));
    app.wait_for("Sam is here");
    app.tap_all(&["Back", "Invite a friend", "Open the room"]);
    app.wait_for("/?join=");
    let invitation = app.texts().join(" ");

    site.server = None;
    app.tap_all(&["Close the room", "Mangala · Sam", "Menu", "Leave for good", "Leave for good"]);
    app.tap_all(&["Kalah · Sam", "Your pit 2", "Back"]);
    assert!(!app.shows("Mangala · Sam") && !app.shows("Room "));
    let mut app = app.restart();
    site.start();
    sam.wait_for_moves(&mut app, &[1, 2]);
    deserted.wait(&mut app, |room| room.player(Side::North).unwrap().left);
    let file = app.setup.path().join("online.json");
    app.wait("both to be forgotten", |_| {
        std::fs::read_to_string(&file).unwrap().matches("token").count() == 1
    });
    let latecomer = Friend::follow(&invitation, "Bo");
    app.wait("the code to be refused", |_| latecomer.is_refused());
}

#[test]
fn a_join_whose_answer_was_lost_is_cancelled_and_still_leads_to_the_seat() {
    let site = Site::new();
    let relay = Relay::to(&site);
    relay.lose_answers(true);
    let (sam, code) = site.invite("kalah", &usual_start());
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away"]);
    join(&mut app, relay.address().invitation(code, None));
    sam.wait(&mut app, |room| !room.has_empty_seat());
    app.tap("Cancel");
    assert!(!app.shows("Room "));

    relay.lose_answers(false);
    let mut app = app.restart();
    app.tap_all(&["Menu", "Play far away"]);
    join(&mut app, relay.address().invitation(code, None));
    app.wait_for("Sam is here");
}

#[test]
fn too_many_tries_says_how_long_and_lists_nothing() {
    let site = Site::with(|config| config.wrong_codes = "1,1".parse().unwrap());
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away", "Join with a code"]);
    app.type_keys("000000");
    app.wait_for("That code opens no room");
    app.tap("Try again");
    app.type_keys("000001");
    app.wait_for("seconds, and try again");
    app.tap("Back");
    assert!(app.shows("Invite a friend") && !app.shows("Room "));
}

#[test]
fn a_guest_with_no_name_is_asked_once() {
    let site = Site::new();
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Play far away"]);
    let (sam, code) = site.invite("kalah", &usual_start());
    join(&mut app, site.address().invitation(code, None));
    app.wait_for("What shall your friend call you?");
    app.tap("Your name");
    app.type_keys("bo");
    app.tap("Done");
    sam.wait(&mut app, |room| room.player(Side::North).unwrap().name.as_str() == "bo");
}

#[test]
fn a_host_with_no_name_is_asked_once() {
    let site = Site::new();
    let mut app = Setup::default().start();
    app.send_message(ServerFound(site.address()));
    app.tap_all(&["Menu", "Play far away", "Invite a friend", "Open the room"]);
    app.wait_for("What shall your friend call you?");
    app.tap("Your name");
    app.type_keys("bo");
    app.tap_all(&["Done"]);
    let sam = Friend::accept(&mut app);
    sam.wait(&mut app, |room| room.player(Side::South).unwrap().name.as_str() == "bo");
    app.wait_for("Sam is here");
    assert!(!app.shows("What shall"));
}

#[test]
fn a_question_a_next_game_and_a_rematch_all_wait_for_the_player() {
    let site = Site::new();
    let terms = Terms { format: Format::BestOf(3), ..Terms::default() };
    let (sam, code) = site.invite_on(terms, "kalah", &usual_start());
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away"]);
    join(&mut app, site.address().invitation(code, None));
    app.wait_for("Sam is here");
    app.tap("Back");
    let answer = |app: &mut Harness, button| {
        app.wait_for("1 game waits for you");
        app.tap("Kalah · Sam");
        app.wait_for(button);
        app.tap_all(&[button, "Back"]);
        app.wait_for("Your games");
        assert!(!app.shows("waits for you"), "{button}");
    };
    // It is still Sam's move after this one.
    sam.sow("3");
    sam.act(Action::AskTakeBack);
    answer(&mut app, "Play on");
    sam.act(Action::OfferDraw);
    answer(&mut app, "Play on");
    sam.act(Action::Resign);
    answer(&mut app, "Next game");

    sam.wait(&mut app, |room| room.play().requests().of(Side::North).play_again);
    sam.act(Action::Rematch);
    sam.act(Action::Resign);
    app.wait("the match to end", |app| {
        app.library().iter().filter(|it| it.ending().is_some()).count() == 2
    });
    app.wait_for("Your games");
    sam.act(Action::Rematch);
    app.wait_for("1 game waits for you");
}

#[test]
fn a_declined_draw_is_answered_and_a_question_hides_no_phrase() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "kalah", &usual_start());
    app.tap_all(&["Menu", "Offer a draw"]);
    sam.wait(&mut app, |room| room.play().requests().of(Side::North).draw);
    sam.act(Action::DeclineDraw);
    app.wait_for("Sam has turned down the draw");

    sam.sow("1");
    sam.act(Action::AskTakeBack);
    app.wait_for("Sam asks to take a move back");
    sam.act(Action::Say { phrase: Phrase::Oops });
    app.wait_for("Sam: Oops!");
    app.assert_shows("Sam asks to take a move back");
    app.tap("Allow");
    sam.wait_for_moves(&mut app, &[]);
    assert!(!app.shows("turned down"));
}

#[test]
fn a_phrase_fades_and_a_question_covers_no_button() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "kalah", &usual_start());
    sam.act(Action::Say { phrase: Phrase::Hello });
    app.wait_for("Sam: Hello!");
    app.assert_shows("Sam is here");
    for _ in 0..8 {
        app.frame_after(Duration::from_secs(1));
    }
    assert!(!app.shows("Hello!"));

    let say = app.find("Say");
    sam.sow("1");
    sam.act(Action::AskTakeBack);
    app.wait_for("Sam asks to take a move back");
    assert_eq!(app.find("Say"), say);
    app.tap("Play on");
    app.type_keys(" 1 u");
    sam.wait(&mut app, |room| {
        room.play().requests().take_back.is_some_and(|it| it.by == Side::North)
    });
    sam.act(Action::AnswerTakeBack { agree: true });
    app.wait_for("Sam let you take it back");
}

#[test]
fn a_room_plays_five_sets_on_a_clock_with_a_draw_and_a_watcher() {
    let site = Site::new();
    let mut app = site.setup().start();
    app.tap_all(&[
        "Menu",
        "Play far away",
        "Invite a friend",
        "Mangala",
        "More games, or a time limit",
        "5 sets",
        "3 + 2",
        "Open the room",
    ]);
    let sam = Friend::accept(&mut app);
    app.wait_for("Sam: 3:00 left");
    app.tap("Menu");
    let PlatformRequest::Copy(link) = app.request_of("Copy a link to watch") else { panic!() };
    app.send_message(Delivery::Copied);
    app.tap("Offer a draw");

    let mut watcher = Setup::default().start();
    watcher.tap_all(&["Menu", "Play far away"]);
    join(&mut watcher, link);
    watcher.wait_for("Game 1 of 5");
    watcher.type_keys("1");
    sam.wait(&mut app, |room| room.play().requests().of(Side::South).draw);
    sam.act(Action::OfferDraw);
    watcher.wait_for("By agreement");
    app.wait_for("Next game");
    app.tap("Next game");
    sam.act(Action::Rematch);
    app.wait_for("Game 2 of 5 · You ½ – ½ Sam");
    app.wait("the server to confirm the next game", |app| app.library().len() == 2);
    let first = &app.library()[1];
    assert_eq!((first.ending(), first.series.format), (Some(Ending::Drawn), Format::Sets(5)));
    assert!(first.game.moves().is_empty());
    watcher.tap("Back");
    assert!(watcher.library().is_empty() && !watcher.shows("Your games"));
}

#[test]
fn online_a_player_who_runs_out_of_time_loses() {
    let site = Site::new();
    let terms = Terms { clock: "1+60".parse().ok(), ..Terms::default() };
    let (sam, code) = site.invite_on(terms, "kalah", &usual_start());
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away"]);
    join(&mut app, site.address().invitation(code, None));
    sam.wait(&mut app, |room| !room.has_empty_seat());
    sam.sow("1");
    app.wait_for("Your time ran out");
    assert_eq!(app.library()[0].outcome(), Some(Outcome::Win(Side::South)));
}

#[test]
fn on_one_device_the_clock_runs_only_at_the_board_and_never_keeps_the_app_awake() {
    let mut app = Setup::game("kalah", "friend").start();
    app.tap_all(&["Kalah", "3 + 2", "Play"]);
    app.pass_seconds(5);
    app.type_keys("1 ");
    app.assert_shows("Player 1: 3:02 left");
    app.tap("Menu");
    app.pass_seconds(200);
    app.tap("Continue");
    app.pass_seconds(100);
    // The frame that follows the storing of a second.
    app.frame_after(Duration::ZERO);
    assert!(app.is_still() && app.shows("Player 2: 1:"), "{:?}", app.texts());
    app.type_keys("1 3 ");

    let mut app = app.restart();
    assert!(app.shows("Player 2: 1:") && app.shows("Player 2’s turn"), "{:?}", app.texts());
    app.pass_seconds(90);
    app.assert_shows("Player 2’s time ran out");
    assert_eq!(app.current().ending(), Some(Ending::OutOfTime(Side::North)));
}
