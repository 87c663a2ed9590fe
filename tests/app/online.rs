//! The app against a real server on loopback.

use std::fs;
use std::net::TcpListener;

use bevy::input::keyboard::Key;
use mancala::{Delivery, Invited, OnlineLaunch, PlatformRequest, ServerFound};
use mancala_play::Ending;
use mancala_play::Phrase;
use mancala_protocol::Action;
use mancala_rules::Side;
use mancala_save::Opponent;

use crate::access::{assert_touchable, tab_to};
use crate::friend::{Friend, Site, usual_start, wait_beside};
use crate::harness::{DESKTOP, Harness, PHONE, Setup};
use crate::library::CIRCLING;

/// South's pit 5 gives another turn, and then pit 6 wins.
const NEARLY_OVER: &str = "0,0,0,0,2,0/0,0,0,0,0,1 20 10 S";

#[test]
fn a_host_invites_plays_talks_takes_back_resigns_and_plays_again() {
    let site = Site::new();
    let mut app = site.setup().start();
    let way_in = ["Menu", "Play far away", "Invite a friend", "Mangala"];
    app.tap_all(&way_in);
    app.press(Key::Enter);
    app.wait_for("Waiting for your friend");
    let copied = app.request_of("Copy the link");
    assert!(matches!(&copied, PlatformRequest::Copy(link) if app.shows(link)));
    for (delivery, told) in [(Delivery::NotCopied, "not copied"), (Delivery::Copied, "Link copied")]
    {
        assert!(!app.shows("Link copied"));
        app.send_message(delivery);
        app.assert_shows(told);
    }

    let sam = Friend::accept(&mut app);
    app.wait_for("Sam is here");
    app.tap("Your pit 1");
    sam.wait_for_moves(&mut app, &[1]);
    app.assert_shows("Your pit 1, 1 stone");
    assert!(!app.shows("Hint"));

    app.tap("Take back");
    sam.wait(&mut app, |room| room.play().requests().take_back.is_some());
    sam.act(Action::AnswerTakeBack { agree: true });
    app.wait_for("Your pit 1, 4 stones");

    let phrase = Phrase::Oops;
    sam.act(Action::Say { phrase });
    app.wait_for("Sam: Oops!");
    app.tap_all(&["Say", "Good luck!"]);
    sam.wait(&mut app, |room| {
        let said = room.player(Side::South).unwrap().said;
        said.is_some_and(|said| said.phrase == Phrase::GoodLuck)
    });

    app.tap_all(&["Menu", "Resign", "Resign"]);
    app.wait_for("You resigned");
    app.tap("Rematch");
    sam.wait(&mut app, |room| room.play().latest().outcome().is_some());
    sam.act(Action::Rematch);
    app.wait_for("Sam’s turn");
    assert_eq!(app.moves(), "", "the offline game is untouched");
    app.wait("the server to confirm the rematch", |app| app.library().len() == 2);
    let endings = Vec::from_iter(app.library().iter().map(|game| game.ending()));
    assert_eq!(endings, [None, Some(Ending::Resigned(Side::South))]);
}

#[test]
fn a_guest_mistypes_the_code_joins_and_plays_their_own_row_to_the_end() {
    let site = Site::new();
    let (sam, code) = site.invite("kalah", "0,0,0,0,0,1/0,0,0,0,2,0 10 20 N");
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away", "Join with a code"]);
    let code = code.to_string();
    app.type_keys(if code == "000000" { "111111" } else { "000000" });
    app.wait_for("That code opens no room");
    app.tap_all(&["Try again", "7", "Delete"]);
    for digit in code.chars() {
        app.tap(&digit.to_string());
    }
    app.wait_for("Your pit 5, 2 stones");
    assert!(app.find("Your pit 5").x > app.find("Sam’s pit 2").x);
    app.type_keys("56");
    sam.wait_for_moves(&mut app, &[5, 6]);
    app.wait_for("You win!");
    app.tap("Review");
    app.assert_shows("Next move");
    app.tap("Back");

    sam.act(Action::Leave);
    app.wait_for("Sam has left");
    app.tap("Close");
    assert!(app.shows("Invite a friend") && !app.shows("Sam"));

    app.tap_all(&["Back", "Menu", "Library"]);
    assert!(
        app.details()[0].starts_with("You 22 – 11 Sam\nYou win! · Online · "),
        "{:?}",
        app.details()
    );
    app.tap_all(&["Back", "Progress"]);
    app.assert_shows("Sam, online: 1 won");
}

#[test]
fn a_leader_who_resigns_is_named_and_each_score_stays_with_its_owner() {
    let site = Site::new();
    let setup = site.setup().named(&["Ada"]);
    let (mut app, sam) = site.join(setup, "kalah", "4,4,4,4,4,1/4,4,4,4,4,4 3 0 S");
    sam.act(Action::Resign);
    app.wait_for("Sam resigned");
    app.assert_shows("Ada 0 – 3 Sam");
    app.tap_all(&["Menu", "Leave for good", "Leave for good"]);
    app.assert_shows("Invite a friend");
    let [game] = &app.restart().library()[..] else { panic!("not one game") };
    assert_eq!((game.opponent, &game.names), (Opponent::Online, &["Ada".into(), "Sam".into()]));
    assert_eq!(game.ending(), Some(Ending::Resigned(Side::South)));
}

#[test]
fn a_game_in_a_room_is_resumed_from_the_library_and_leaving_resigns_it() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "kalah", &usual_start());
    sam.sow("1");
    app.wait_for("Your turn");
    app.tap_all(&["Back", "Back", "Menu", "Library"]);
    assert!(!app.shows("Delete"));
    app.tap_all(&["Kalah · Sam", "Menu", "Leave for good", "Leave for good"]);
    assert_eq!(app.library()[0].ending(), Some(Ending::Resigned(Side::North)));
}

#[test]
fn circling_stones_are_counted_once_both_players_agree() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "toguz", CIRCLING);
    for (round, pit) in (1..).zip((1..=9).cycle().take(18)) {
        sam.sow(&pit.to_string());
        app.wait("Sam’s move", |app| app.library()[0].game.moves().len() == 2 * round - 1);
        app.type_keys(&format!("{pit} "));
        sam.wait(&mut app, |room| room.game().moves().len() == 2 * round);
    }
    app.tap("Stop and count");
    app.wait_for("Asking Sam to stop and count");
    sam.act(Action::Count);
    app.wait_for("You 80 – 82 Sam");
    app.wait("the count to be filed", |app| app.library()[0].ending().is_some());
    assert_eq!(app.library()[0].ending(), Some(Ending::Agreed));
}

#[test]
fn ones_own_invitation_and_a_backup_both_lead_back_to_the_seat() {
    let site = Site::new();
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away", "Invite a friend", "Open the room"]);
    app.wait_for("/?join=");
    let link = app.texts().join(" ");
    app.tap_all(&["Back", "Join with a link"]);
    app.deliver(link);
    app.assert_shows("Your room");

    let sam = Friend::accept(&mut app);
    app.wait_for("Your turn");
    app.type_keys("1");
    sam.wait_for_moves(&mut app, &[1]);
    app.wait("the move to be filed", |app| app.library()[0].game.moves().len() == 1);
    app.tap_all(&["Menu", "Settings"]);
    let PlatformRequest::Save { text, .. } = app.request_of("Move to a new device") else {
        panic!()
    };
    drop(app);

    let mut new_phone = Setup::default().start();
    new_phone.deliver(text);
    sam.sow("2");
    new_phone.tap_all(&["Menu", "Library", "Kalah · Sam"]);
    new_phone.wait_for("Sam sowed pit 2");
    assert_eq!(new_phone.library().len(), 1);
}

#[test]
fn a_move_made_with_no_connection_outlives_the_app_and_is_played_once() {
    let mut site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "kalah", &usual_start());
    sam.sow("1");
    app.wait_for("Your turn");
    site.server = None;
    app.wait_for("No connection");
    app.tap("Your pit 2");
    app.wait_for("Saved, and will be sent");

    let mut app = app.restart();
    app.assert_shows("Your pit 2, empty");
    site.start();
    sam.wait_for_moves(&mut app, &[1, 2]);
    app.wait_for("Sam is here");
    drop(sam);
    app.wait_for("Waiting for Sam to come back");
    app.settle();
}

#[test]
fn a_guest_sees_which_game_it_is_and_its_house_rules() {
    let site = Site::new();
    for size in [PHONE, DESKTOP] {
        let (mut app, _sam) = site.join(site.setup().size(size), "kalah", NEARLY_OVER);
        app.tap("Kalah");
        app.assert_shows("Stones in each pit: 4");
    }
}

#[test]
fn going_back_shows_as_away_and_the_game_catches_up_later() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "kalah", NEARLY_OVER);
    app.tap_all(&["Back", "Back"]);
    let is_away = |_: &Harness| !sam.ticket().confirmed().unwrap().other_connected;
    app.wait("the app to be away", is_away);
    sam.sow("5");
    sam.sow("6");

    let mut app = app.restart();
    app.assert_shows("Hint");
    app.tap_all(&["Menu", "Play far away", "Kalah · Sam"]);
    app.wait_for("Sam wins");
}

#[test]
fn with_no_server_a_desktop_hosts_and_a_phone_joins_by_link() {
    let mut setup = Setup::default();
    setup.launch.online.hosting = Some(("127.0.0.1:0".parse().unwrap(), setup.path().into()));
    let mut host = setup.start();
    let way_in = ["Menu", "Play far away", "Host on this", "Open the room"];
    host.tap_all(&way_in);
    host.wait_for("What shall your friend call you?");
    host.tap_all(&["Done"]);
    host.wait_for("/?join=");
    host.assert_shows("it must stay open");

    let mut guest = Setup::default().start();
    guest.tap_all(&["Menu", "Play far away"]);
    assert!(!guest.shows("Host") && !guest.shows("Join with a code"));
    guest.tap_all(&["Advanced", "Join with a link"]);
    for (pasted, answer) in [
        ("shopping list".into(), "no invitation to paste"),
        (host.texts().join(" "), "Friend is here"),
    ] {
        let delivery = Delivery::Text(String::into_bytes(pasted));
        guest.app.world_mut().write_message(delivery);
        guest.wait_for(answer);
    }
    guest.wait_for("What shall your friend call you?");
    guest.tap("Done");

    let mut host = host.restart();
    wait_beside(&mut host, &mut guest, "Friend is here");
    host.tap("Your pit 1");
    guest.wait_for("Your turn");
}

#[test]
fn a_page_offers_rooms_only_once_its_host_is_known_to_be_a_server() {
    let (site, mut setup) = (Site::new(), Setup::default().named(&["Ada"]));
    setup.launch.online = OnlineLaunch::of_link(&format!("{}/", site.address()));
    let mut app = setup.start();
    app.tap_all(&["Menu", "Play far away"]);
    assert!(!app.shows("Invite a friend") && !app.shows("Join with a code"));
    app.send_message(ServerFound(site.address()));
    app.tap_all(&["Invite a friend", "Open the room"]);
    app.wait_for(&format!("{}/?join=", site.address()));
}

#[test]
fn a_link_that_starts_the_app_is_followed_by_its_key_and_leads_back_to_the_seat() {
    let site = Site::new();
    let (sam, code) = site.invite("kalah", &usual_start());
    let link = site.address().invitation(code, sam.view().key);
    // With these digits, only the key can find the room.
    let other_digits = if code.to_string() == "000000" { "111111" } else { "000000" };
    let mut setup = Setup::default().named(&["Ada"]);
    setup.launch.online =
        OnlineLaunch::of_link(&link.replacen(&format!("={code}"), &format!("={other_digits}"), 1));
    let mut app = setup.start();
    app.wait_for("Sam is here");
    app.tap("Back");
    app.assert_shows("Invite a friend");
    app.send_message(Invited(link));
    app.wait_for("Sam is here");
}

#[test]
fn a_stale_link_does_not_lead_to_a_room_that_has_its_digits() {
    let site = Site::new();
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away", "Invite a friend", "Open the room"]);
    app.wait_for("&key=");
    assert!(app.shows("once, for a week") && app.shows("once, for an hour"));
    let own = app.texts().join(" ");
    let sam = Friend::accept(&mut app);
    app.wait_for("Sam is here");
    let code = sam.ticket().code().unwrap();
    for (key, told) in [
        ("7".repeat(32).parse().ok(), "That link opens no room"),
        (None, "That code opens no room"),
    ] {
        app.send_message(Invited(site.address().invitation(code, key)));
        app.wait_for(told);
    }
    app.send_message(Invited(own));
    app.wait_for("Sam is here");
}

#[test]
fn a_guest_who_typed_the_digits_returns_by_the_link() {
    let site = Site::new();
    let (mut host, mut guest) =
        (site.setup().named(&["Ada"]).start(), site.setup().named(&["Bo"]).start());
    host.tap_all(&["Menu", "Play far away", "Invite a friend", "Open the room"]);
    host.wait_for("&key=");
    let link = host.labels().find(|it| it.contains("&key=")).unwrap().to_owned();
    guest.send_message(Invited(link.split_once('&').unwrap().0.into()));
    guest.wait_for("Ada’s pit 1");
    guest.go_home();
    guest.send_message(Invited(link));
    guest.wait_for("Ada’s pit 1");
    guest.tap("Back");
    assert_eq!(guest.labels().filter(|&it| it == "Kalah · Ada").count(), 1);
}

#[test]
fn an_invitation_whose_code_has_had_its_hour_shows_only_its_link() {
    let mut site = Site::new();
    let mut app = site.setup().start();
    app.tap_all(&["Menu", "Play far away", "Invite a friend", "Open the room"]);
    app.wait_for("Code: ");
    site.server = None;
    app.wait_for("No connection");
    let setup = app.kill();
    let file = setup.path().join("online.json");
    let stored = fs::read_to_string(&file).unwrap();
    fs::write(
        file,
        stored.replace(r#""other_connected""#, r#""code_expired":true,"other_connected""#),
    )
    .unwrap();
    let app = setup.start();
    assert!(app.shows("code has run out") && app.shows("&key="), "{:?}", app.texts());
    assert!(!app.shows("Code: ") && !app.shows("for an hour"));
}

#[test]
fn a_cut_off_link_says_which_kind_it_is_and_other_links_are_left_alone() {
    let page = "http://127.0.0.1:9/";
    for (ending, told) in [
        ("?join=123", "invitation is cut off"),
        ("?join=123456&key=00ff", "invitation is cut off"),
        ("?watch=00ff", "link to watch a game is cut off"),
    ] {
        let (link, mut setup) = (format!("{page}{ending}"), Setup::default());
        setup.launch.online = OnlineLaunch::of_link(&link);
        setup.start().assert_shows(told);

        let mut app = Setup::default().start();
        app.send_message(Invited(link.clone()));
        app.wait_for(told);

        let mut app = Setup::default().start();
        app.tap_all(&["Menu", "Play far away", "Advanced", "Join with a link"]);
        app.deliver(link);
        app.wait_for(told);
    }
    let mut app = Setup::default().start();
    app.send_message(Invited(format!("{page}?from=a-friend#join=1")));
    app.settle();
    assert!(app.shows("Hint") && !app.shows("cut off"));
}

#[test]
fn the_keyboard_alone_invites_and_answers_a_take_back() {
    let site = Site::new();
    let mut app = site.setup().start();
    for label in ["Menu", "Play far away", "Invite a friend", "Open the room"] {
        tab_to(&mut app, label);
        app.press(Key::Enter);
    }
    let sam = Friend::accept(&mut app);
    app.wait_for("Your turn");
    app.type_keys("1");
    sam.wait_for_moves(&mut app, &[1]);
    sam.sow("1");
    sam.act(Action::AskTakeBack);
    app.wait_for("Sam asks to take a move back");
    tab_to(&mut app, "Allow");
    app.press(Key::Enter);
    sam.wait_for_moves(&mut app, &[1]);
    app.wait_for("Sam’s turn");
}

#[test]
fn every_screen_is_touchable_and_still_in_large_turkish() {
    let site = Site::new();
    let setup = site.setup().settings(|settings| {
        settings.language = Some("tr".into());
        settings.text_percent = 200;
    });
    let (mut app, _sam) = site.join(setup, "kalah", NEARLY_OVER);
    for taps in [
        &[][..],
        &["Söyle"],
        &["Merhaba", "Menü"],
        &["Pes et"],
        &["Pes et", "Geri"],
        &["Kodla katıl"],
        &["Geri", "Bağlantıyla katıl"],
        &["Geri", "Gelişmiş", "Sunucu"],
        &["Geri", "Arkadaşını davet et"],
    ] {
        app.tap_all(taps);
        app.settle();
        assert_touchable(&mut app, 48.0);
    }
    app.tap("Odayı aç");
    app.wait_for("Bağlantıyı kopyala");
    app.settle();
    assert_touchable(&mut app, 48.0);
}

#[test]
fn the_first_format_loads_and_its_rooms_are_followed() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let server = format!("http://{}", listener.local_addr().unwrap());
    let setup = Setup::default();
    let sample = include_str!("samples/online-1.json").replace("SERVER", &server);
    fs::write(setup.path().join("online.json"), sample).unwrap();
    let mut app = setup.start();
    app.tap_all(&["Your pit 3", "Menu", "Play far away"]);
    app.assert_shows("Room 123 456");
    app.wait("a connection", |_| listener.accept().is_ok());
    app.tap("Kalah · Sam");
    app.assert_shows("Your pit 6, empty");
}

#[test]
fn the_second_format_loads_with_its_tournaments() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", listener.local_addr().unwrap());
    let setup = Setup::default();
    let sample = include_str!("samples/online-2.json").replace("SERVER", &server);
    fs::write(setup.path().join("online.json"), sample).unwrap();
    let mut app = setup.start();
    app.tap_all(&["Menu", "Play far away"]);
    assert!(!app.shows("Sam") && !app.shows("654 321"));
    app.tap_all(&["Back", "Class", "Tournament · On wooden boards"]);
    app.assert_shows("Bo wins the tournament");
    app.tap_all(&["Back", "Tournament · Kalah", "Go to your board"]);
    app.assert_shows("Bo: 3:00 left");
}

#[test]
fn the_third_format_loads_with_its_player_and_its_match() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", listener.local_addr().unwrap());
    let setup = Setup::default().named(&["Ada"]);
    let sample = include_str!("samples/online-3.json").replace("SERVER", &server);
    fs::write(setup.path().join("online.json"), &sample).unwrap();
    let mut app = setup.start();
    app.wait_for("Sam: 15:0");
    app.tap("Back");
    let stored = fs::read_to_string(app.setup.path().join("online.json")).unwrap();
    assert_eq!(stored, sample.trim_end().replace(r#""in_room":true"#, r#""in_room":false"#));
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_reported() {
    let newer = include_str!("samples/online-1.json").replace(r#""version":1"#, r#""version":4"#);
    for text in ["{", &newer] {
        let setup = Setup::default();
        fs::write(setup.path().join("online.json"), text).unwrap();
        let app = setup.start();
        app.assert_shows("kept as unreadable-1-online.json");
        let kept = app.setup.path().join("unreadable-1-online.json");
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}
