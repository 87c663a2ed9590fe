//! A real server on loopback, and a friend on it.

use std::cell::RefCell;
use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use mancala_client::{Address, Client, Connection, Presence, Sockets, Status, Ticket};
use mancala_play::Terms;
use mancala_protocol::{Action, Code, Name, Room, Token, View};
use mancala_rules::Position;
use mancala_server::{Config, Server};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use tempfile::TempDir;

use crate::harness::{Harness, Setup};

pub struct Site {
    pub server: Option<Server>,
    config: Config,
    _folder: TempDir,
}

impl Site {
    pub fn new() -> Site {
        Site::with(|_| {})
    }

    pub fn with(change: impl FnOnce(&mut Config)) -> Site {
        let folder = TempDir::new().unwrap();
        let database = folder.path().join("rooms").display().to_string();
        let mut config = Config::new("127.0.0.1:0".parse().unwrap(), database);
        change(&mut config);
        let mut site = Site { server: None, config, _folder: folder };
        site.start();
        site
    }

    pub fn start(&mut self) {
        let server = Server::start(self.config.clone()).unwrap();
        self.config.listen = self.server.insert(server).address();
    }

    pub fn address(&self) -> Address {
        self.config.listen.to_string().parse().unwrap()
    }

    /// For a player who has declined to give a name.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        setup.launch.online.server = Some(self.address());
        let file = r#"{"version":2,"online":{"asked_name":true}}"#;
        std::fs::write(setup.path().join("online.json"), file).unwrap();
        setup
    }

    /// Sam's room, in which the app's player is North.
    pub fn invite(&self, rules: &str, start: &str) -> (Friend, Code) {
        self.invite_on(Terms::default(), rules, start)
    }

    pub fn invite_on(&self, terms: Terms, rules: &str, start: &str) -> (Friend, Code) {
        let start = Position::parse(rules.parse().unwrap(), start).unwrap();
        let sam = Friend::new(
            Ticket::create(self.address(), token(), sam(), start).on_terms(terms, None),
        );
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
    pub fn join(&self, mut setup: Setup, rules: &str, start: &str) -> (Harness, Friend) {
        let (sam, code) = self.invite(rules, start);
        setup.launch.online.join = Some(code);
        let mut app = setup.start();
        app.setup.launch.online.join = None;
        sam.wait(&mut app, |room| !room.has_empty_seat());
        app.wait_for("Sam");
        (app, sam)
    }
}

/// A way to a site that counts its connections, and can lose what the server says.
pub struct Relay {
    listen: SocketAddr,
    open: Arc<AtomicUsize>,
    is_deaf: Arc<AtomicBool>,
}

impl Relay {
    pub fn to(site: &Site) -> Relay {
        let (listener, server) = (TcpListener::bind("127.0.0.1:0").unwrap(), site.config.listen);
        let relay = Relay {
            listen: listener.local_addr().unwrap(),
            open: Arc::default(),
            is_deaf: Arc::default(),
        };
        let (open, is_deaf) = (relay.open.clone(), relay.is_deaf.clone());
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(server) else { continue };
                let (back, out) = (near.try_clone().unwrap(), far.try_clone().unwrap());
                let (open, is_deaf) = (open.clone(), is_deaf.clone());
                std::thread::spawn(move || pipe(far, back, &is_deaf));
                std::thread::spawn(move || {
                    open.fetch_add(1, Relaxed);
                    pipe(near, out, &AtomicBool::new(false));
                    open.fetch_sub(1, Relaxed);
                });
            }
        });
        relay
    }

    pub fn address(&self) -> Address {
        self.listen.to_string().parse().unwrap()
    }

    pub fn open_connections(&self) -> usize {
        self.open.load(Relaxed)
    }

    /// All but the handshake.
    pub fn lose_answers(&self, lose: bool) {
        self.is_deaf.store(lose, Relaxed);
    }
}

fn pipe(mut from: TcpStream, mut to: TcpStream, is_lossy: &AtomicBool) {
    let mut bytes = [0; 4096];
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        if !is_lossy.load(Relaxed) || bytes.starts_with(b"HTTP") {
            let _ = to.write_all(&bytes[..count]);
        }
    }
    let _ = to.shutdown(Shutdown::Both);
}

/// Runs two apps until the first shows `text`. An app talks to its server only while it runs.
pub fn wait_beside(app: &mut Harness, other: &mut Harness, text: &str) {
    let other = RefCell::new(other);
    app.wait(text, |app| {
        other.borrow_mut().frame();
        app.shows(text)
    });
}

pub fn usual_start() -> String {
    Position::start(Default::default()).to_string()
}

fn token() -> Token {
    Token::random(&mut rand::rng())
}

fn sam() -> Name {
    Name::tidied("Sam")
}

/// The other player, on the app's own client and socket. Dropping it disconnects.
pub struct Friend(Arc<Mutex<Connection>>);

impl Friend {
    pub fn new(ticket: Ticket) -> Friend {
        let mut connection = Connection::new(ticket.server().clone());
        connection.add(ticket).set_presence(Presence::Here);
        let connection = Arc::new(Mutex::new(connection));
        let wanted = Arc::downgrade(&connection);
        std::thread::spawn(move || {
            let (mut sockets, began) = (Sockets::new(|| {}), Instant::now());
            while let Some(connection) = wanted.upgrade() {
                sockets.receive(&mut connection.lock().unwrap(), began.elapsed());
                sockets.send(&mut connection.lock().unwrap(), began.elapsed());
                std::thread::sleep(Duration::from_millis(20));
            }
        });
        Friend(connection)
    }

    fn with_client<T>(&self, work: impl FnOnce(&mut Client) -> T) -> T {
        work(&mut self.0.lock().unwrap().clients_mut()[0])
    }

    /// Follows the link that the app is showing.
    pub fn accept(app: &mut Harness) -> Friend {
        app.wait_for("/?join=");
        Friend::follow(&app.texts().join(" "), "Sam")
    }

    pub fn follow(link: &str, name: &str) -> Friend {
        let invitation = Address::find_invitation(link).unwrap();
        Friend::new(Ticket::join(invitation, token(), Name::tidied(name)))
    }

    pub fn view(&self) -> View {
        self.ticket().confirmed().unwrap().clone()
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.with_client(|client| client.status()), Status::Stopped(_))
    }

    pub fn ticket(&self) -> Ticket {
        self.with_client(|client| client.ticket().clone())
    }

    pub fn act(&self, action: Action) {
        self.with_client(|client| client.act(action)).unwrap();
    }

    pub fn sow(&self, pit: &str) {
        let number = self.ticket().expected().unwrap().room.game().moves().len() + 1;
        let pit = pit.parse().unwrap();
        self.act(Action::Move { number, pit });
    }

    pub fn is_joining(&self) -> bool {
        self.with_client(|client| client.status()) == Status::Connecting
    }

    /// Mostly a move or a yes, and now and then giving up. The referee refuses what is out of place.
    pub fn do_something(&self, chance: &mut impl Rng) {
        let Some(view) = self.ticket().expected() else { return };
        let number = view.room.game().moves().len() + 1;
        let pit = view.room.game().position().moves().choose(chance);
        let action = match (chance.random_range(0..20), pit) {
            (0, _) => Action::Resign,
            (1..4, _) => Action::AnswerTakeBack { agree: true },
            (4.., Some(pit)) if view.room.play().latest().outcome().is_none() => {
                Action::Move { number, pit }
            }
            _ => Action::Rematch,
        };
        let _ = self.with_client(|client| client.act(action));
    }

    pub fn wait(&self, app: &mut Harness, done: impl Fn(&Room) -> bool) {
        let has_it = |_: &Harness| (self.ticket().confirmed()).is_some_and(|view| done(&view.room));
        app.wait("the friend to see it", has_it);
    }

    pub fn wait_for_moves(&self, app: &mut Harness, pits: &[u8]) {
        self.wait(app, |room| {
            let moves = room.game().moves().iter();
            moves.map(|pit| pit.number()).eq(pits.iter().copied())
        });
    }
}
