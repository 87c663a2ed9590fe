//! The app against a real server on loopback.

use std::fs;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use mancala::{Delivery, PlatformRequest};
use mancala_client::{Address, Client, Socket, Ticket};
use mancala_engine::Position;
use mancala_protocol::{Action, Code, Name, Phrase, Room, Token};
use mancala_server::{Config, Server};
use tempfile::TempDir;

use crate::access::{assert_touchable, tab_to};
use crate::harness::{DESKTOP, Harness, PHONE, Setup};

/// South's pit 5 gives another turn, and then pit 6 wins.
const NEARLY_OVER: &str = "0,0,0,0,2,0/0,0,0,0,0,1 20 10 S";

struct Site {
    server: Option<Server>,
    listen: SocketAddr,
    folder: TempDir,
}

impl Site {
    fn new() -> Site {
        let mut site = Site {
            server: None,
            listen: "127.0.0.1:0".parse().unwrap(),
            folder: TempDir::new().unwrap(),
        };
        site.start();
        site
    }

    fn start(&mut self) {
        let database = self.folder.path().join("rooms").display().to_string();
        let server = Server::start(Config::new(self.listen, database)).unwrap();
        self.listen = self.server.insert(server).address();
    }

    fn address(&self) -> Address {
        self.listen.to_string().parse().unwrap()
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        setup.launch.online.server = Some(self.address());
        setup
    }

    /// Sam's room, in which the app's player is North.
    fn invite(&self, start: &str) -> (Friend, Code) {
        let start = Position::parse("kalah".parse().unwrap(), start).unwrap();
        let sam = Friend::new(Ticket::create(self.address(), token(), sam(), start));
        let began = Instant::now();
        loop {
            if let Some(code) = sam.ticket().code() {
                return (sam, code);
            }
            assert!(began.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// The app, opened by an invitation from Sam.
    fn join(&self, mut setup: Setup, start: &str) -> (Harness, Friend) {
        let (sam, code) = self.invite(start);
        setup.launch.online.join = Some(code);
        let mut app = setup.start();
        app.setup.launch.online.join = None;
        sam.wait(&mut app, |room| !room.has_empty_seat());
        app.wait_for("Sam");
        (app, sam)
    }
}

fn usual_start() -> String {
    Position::start(default()).to_string()
}

fn token() -> Token {
    Token::random(&mut rand::rng())
}

fn sam() -> Name {
    Name::tidied("Sam")
}

/// The other player, on the app's own client and socket. Dropping it disconnects.
struct Friend(Arc<Mutex<Client>>);

impl Friend {
    fn new(ticket: Ticket) -> Friend {
        let client = Arc::new(Mutex::new(Client::new(ticket)));
        let wanted = Arc::downgrade(&client);
        std::thread::spawn(move || {
            let (mut socket, began) = (Socket::default(), Instant::now());
            while let Some(client) = wanted.upgrade() {
                socket.serve(&mut client.lock().unwrap(), began.elapsed());
                std::thread::sleep(Duration::from_millis(20));
            }
        });
        Friend(client)
    }

    /// Follows the link that the app is showing.
    fn accept(app: &mut Harness) -> Friend {
        app.wait_for("/?join=");
        let (server, code) = Address::find_invitation(&app.texts().join(" ")).unwrap();
        Friend::new(Ticket::join(server, token(), sam(), code))
    }

    fn ticket(&self) -> Ticket {
        self.0.lock().unwrap().ticket().clone()
    }

    fn act(&self, action: Action) {
        self.0.lock().unwrap().act(action).unwrap();
    }

    fn sow(&self, pit: &str) {
        let number = self.ticket().expected().unwrap().room.game().moves().len() + 1;
        let pit = pit.parse().unwrap();
        self.act(Action::Move { number, pit });
    }

    fn wait(&self, app: &mut Harness, done: impl Fn(&Room) -> bool) {
        let has_it = |_: &Harness| (self.ticket().confirmed()).is_some_and(|view| done(&view.room));
        app.wait("the friend to see it", has_it);
    }

    fn wait_for_moves(&self, app: &mut Harness, pits: &[u8]) {
        self.wait(app, |room| {
            let moves = room.game().moves().iter();
            moves.map(|pit| pit.number()).eq(pits.iter().copied())
        });
    }
}

fn tap_all(app: &mut Harness, labels: &[&str]) {
    for label in labels {
        app.tap(label);
        // A dialog finds its size in its first frames.
        app.frames(2);
    }
}

#[test]
fn a_host_invites_plays_talks_takes_back_resigns_and_plays_again() {
    let site = Site::new();
    let mut app = site.setup().start();
    let way_in = ["Menu", "Play online", "Invite a friend", "Mangala"];
    tap_all(&mut app, &way_in);
    app.press(Key::Enter);
    app.wait_for("Waiting for your friend");
    let mut errands = app.app.world().resource::<Messages<PlatformRequest>>().get_cursor();
    app.queue_key(Key::Enter);
    app.frame();
    let copied = Vec::from_iter(errands.read(app.app.world().resource()).cloned());
    assert!(matches!(&copied[..], [PlatformRequest::Copy(link)] if app.shows(link)));

    let sam = Friend::accept(&mut app);
    app.wait_for("Sam is here");
    app.tap("Your pit 1");
    sam.wait_for_moves(&mut app, &[1]);
    app.assert_shows("Your pit 1, 1 stone");
    assert!(!app.shows("Hint"));

    app.tap("Take back");
    sam.wait(&mut app, |room| room.take_back().is_some());
    sam.act(Action::AnswerTakeBack { agree: true });
    app.wait_for("Your pit 1, 4 stones");

    let phrase = Phrase::Oops;
    sam.act(Action::Say { phrase });
    app.wait_for("Sam: Oops!");
    tap_all(&mut app, &["Say", "Good luck!"]);
    sam.wait(&mut app, |room| {
        let said = room.player(mancala_engine::Side::South).unwrap().said;
        said.is_some_and(|said| said.phrase == Phrase::GoodLuck)
    });

    tap_all(&mut app, &["Menu", "Resign", "Resign"]);
    app.wait_for("You resigned");
    app.tap("Rematch");
    sam.wait(&mut app, |room| room.outcome().is_some());
    sam.act(Action::Rematch);
    app.wait_for("Sam’s turn");
    assert_eq!(app.moves(), "", "the offline game is untouched");
}

#[test]
fn a_guest_mistypes_the_code_joins_and_plays_their_own_row_to_the_end() {
    let site = Site::new();
    let (sam, code) = site.invite("0,0,0,0,0,1/0,0,0,0,2,0 10 20 N");
    let mut app = site.setup().start();
    tap_all(&mut app, &["Menu", "Play online", "Join with a code"]);
    let code = code.to_string();
    app.type_keys(if code == "000000" { "111111" } else { "000000" });
    app.wait_for("That code opens no room");
    tap_all(&mut app, &["Try again", "7", "Delete"]);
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
}

#[test]
fn a_move_made_with_no_connection_outlives_the_app_and_is_played_once() {
    let mut site = Site::new();
    let (mut app, sam) = site.join(site.setup(), &usual_start());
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
        let (mut app, _sam) = site.join(site.setup().size(size), NEARLY_OVER);
        app.tap("Kalah");
        app.assert_shows("Stones in each pit: 4");
    }
}

#[test]
fn going_back_disconnects_and_the_game_catches_up_later() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), NEARLY_OVER);
    tap_all(&mut app, &["Back", "Back"]);
    let is_away = |_: &Harness| !sam.ticket().confirmed().unwrap().other_connected;
    app.wait("the app to disconnect", is_away);
    sam.sow("5");
    sam.sow("6");

    let mut app = app.restart();
    app.assert_shows("Hint");
    tap_all(&mut app, &["Menu", "Play online", "Kalah · Sam"]);
    app.wait_for("Sam wins");
}

#[test]
fn with_no_server_a_desktop_hosts_and_a_phone_joins_by_link() {
    let mut setup = Setup::default();
    setup.launch.online.hosting = Some(("127.0.0.1:0".parse().unwrap(), setup.path().into()));
    let mut host = setup.start();
    let way_in = ["Menu", "Play online", "Host on this", "Open the room"];
    tap_all(&mut host, &way_in);
    host.wait_for("/?join=");
    host.assert_shows("it must stay open");

    let mut guest = Setup::default().start();
    tap_all(&mut guest, &["Menu", "Play online"]);
    assert!(!guest.shows("Host") && !guest.shows("Join with a code"));
    guest.tap("Join with a link");
    for (pasted, answer) in [
        ("shopping list".into(), "no invitation to paste"),
        (host.texts().join(" "), "Friend is here"),
    ] {
        let delivery = Delivery::Text(String::into_bytes(pasted));
        guest.app.world_mut().write_message(delivery);
        guest.wait_for(answer);
    }

    let mut host = host.restart();
    host.wait_for("Friend is here");
    host.tap("Your pit 1");
    guest.wait_for("Your turn");
}

#[test]
fn the_keyboard_alone_invites_and_answers_a_take_back() {
    let site = Site::new();
    let mut app = site.setup().start();
    for label in ["Menu", "Play online", "Invite a friend", "Open the room"] {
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
    let (mut app, _sam) = site.join(setup, NEARLY_OVER);
    for taps in [
        &[][..],
        &["Söyle"],
        &["Merhaba", "Menü"],
        &["Pes et"],
        &["Pes et", "Geri"],
        &["Kodla katıl"],
        &["Geri", "Bağlantıyla katıl"],
        &["Geri", "Sunucu"],
        &["Geri", "Arkadaşını davet et"],
    ] {
        tap_all(&mut app, taps);
        app.settle();
        assert_touchable(&mut app, 48.0);
    }
    app.tap("Odayı aç");
    app.wait_for("Bağlantıyı kopyala");
    app.settle();
    assert_touchable(&mut app, 48.0);
}

#[test]
fn the_first_format_loads_and_nothing_connects_until_a_room_is_opened() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let server = format!("http://{}", listener.local_addr().unwrap());
    let setup = Setup::default();
    let sample = include_str!("samples/online-1.json").replace("SERVER", &server);
    fs::write(setup.path().join("online.json"), sample).unwrap();
    let mut app = setup.start();
    tap_all(&mut app, &["Your pit 3", "Menu", "Play online"]);
    app.assert_shows("Room 123 456");
    assert!(listener.accept().is_err());

    app.tap("Kalah · Sam");
    app.assert_shows("Your pit 6, empty");
    app.wait("a connection", |_| listener.accept().is_ok());
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_reported() {
    let newer = include_str!("samples/online-1.json").replace(r#""version":1"#, r#""version":2"#);
    for text in ["{", &newer] {
        let setup = Setup::default();
        fs::write(setup.path().join("online.json"), text).unwrap();
        let app = setup.start();
        app.assert_shows("kept as unreadable-1-online.json");
        let kept = app.setup.path().join("unreadable-1-online.json");
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}
