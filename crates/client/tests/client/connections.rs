//! The client against a scripted server and clock.

use std::collections::BTreeMap;
use std::io::Read;
use std::net::TcpListener;
use std::time::Duration;

use mancala_client::{Client, Command, Connection, Event, Status, Ticket};
use mancala_protocol::{Act, Action, FaultKind, Name, Reply, Request, Room, View};
use mancala_rules::{Pit, Position, Rules, Side};

struct Script {
    client: Client,
    room: Room,
    now: Duration,
}

fn ticket(server: &str) -> Ticket {
    let token = "7".repeat(64).parse().unwrap();
    let start = Position::start(Rules::default());
    Ticket::create(server.parse().unwrap(), token, Name::default(), start)
}

fn sow(number: usize, pit: u8) -> Action {
    let pit = Pit::from_number(pit).unwrap();
    Action::Move { number, pit }
}

impl Script {
    fn seated() -> Script {
        let mut room = Room::open(Name::default(), "kalah", None).unwrap();
        room.join(Name::default());
        let mut script =
            Script { client: Client::new(ticket("localhost")), room, now: Duration::ZERO };
        script.connect();
        script
    }

    /// Lets time pass until the client wants something.
    fn next(&mut self) -> Command {
        self.client.poll(self.now).unwrap_or_else(|| {
            self.now = self.client.deadline().unwrap();
            self.client.poll(self.now).unwrap()
        })
    }

    fn request(&mut self) -> Request {
        match self.next() {
            Command::Send(text) => Request::parse(&text).unwrap(),
            other => panic!("expected a request, not {other:?}"),
        }
    }

    fn act(&mut self) -> Act {
        match self.request() {
            Request::Act(act) => act,
            other => panic!("expected an act, not {other:?}"),
        }
    }

    fn reply(&mut self, reply: Reply) {
        self.client.handle(Event::Text(reply.to_json()), self.now);
    }

    fn show_room(&mut self) {
        self.reply(Reply::State(Box::new(View {
            you: Side::South,
            code: "123456".parse().unwrap(),
            key: None,
            code_expired: false,
            other_connected: true,
            room: self.room.clone(),
        })));
    }

    fn connect(&mut self) {
        assert_eq!(self.next(), Command::Connect);
        self.client.handle(Event::Opened, self.now);
        assert!(matches!(self.request(), Request::Hello(_)));
        self.show_room();
        assert_eq!(self.client.status(), Status::Connected);
    }

    fn moves_shown(&self) -> usize {
        let view = self.client.ticket().expected().unwrap();
        view.room.game().moves().len()
    }
}

#[test]
fn a_dead_connection_is_noticed_within_ten_seconds_and_replaced() {
    let mut script = Script::seated();
    assert_eq!(script.request(), Request::Ping);
    assert_eq!(script.next(), Command::Disconnect);
    assert!(script.now <= Duration::from_secs(10));
    assert_eq!(script.client.status(), Status::Reconnecting);
    script.connect();
}

#[test]
fn a_move_shows_at_once_and_is_resent_even_after_a_restart() {
    let mut script = Script::seated();
    script.client.act(sow(1, 1)).unwrap();
    assert_eq!(script.moves_shown(), 1);
    let sent = script.act();
    script.client = Client::new(script.client.ticket().clone());
    script.connect();
    assert_eq!(script.act(), sent);
}

#[test]
fn a_move_whose_answer_was_lost_is_not_resent() {
    let mut script = Script::seated();
    script.client.act(sow(1, 1)).unwrap();
    let sent = script.act();
    script.room = script.room.after(Side::South, &sent).unwrap();
    assert_eq!(script.next(), Command::Disconnect);
    script.connect();
    assert!(script.client.ticket().is_settled());
    assert_eq!((script.moves_shown(), script.request()), (1, Request::Ping));
}

#[test]
fn a_refused_move_is_withdrawn_and_its_id_is_not_used_again() {
    let mut script = Script::seated();
    script.client.act(sow(1, 1)).unwrap();
    let refused = script.act();
    script.reply(Reply::Error(FaultKind::NotNow.because("")));
    assert_eq!(script.moves_shown(), 0);
    script.client.act(sow(1, 2)).unwrap();
    assert!(script.act().id > refused.id);
}

#[test]
fn pauses_grow_but_never_past_five_seconds() {
    let mut script = Script::seated();
    let pauses = Vec::from_iter((0..40).map(|_| {
        let lost = script.now;
        script.client.handle(Event::Closed, lost);
        assert_eq!(script.next(), Command::Disconnect);
        assert_eq!(script.next(), Command::Connect);
        script.now - lost
    }));
    assert!(pauses.is_sorted() && pauses[0] < Duration::from_millis(250));
    assert!((2..=5).contains(&pauses[39].as_secs()));
}

#[test]
fn a_replaced_client_does_not_fight_for_the_seat_until_asked() {
    let mut script = Script::seated();
    script.reply(Reply::Error(FaultKind::Replaced.because("")));
    assert_eq!(script.next(), Command::Disconnect);
    assert_eq!(script.client.poll(Duration::from_secs(1000)), None);
    assert_eq!(script.client.status(), Status::Stopped(FaultKind::Replaced));
    script.client.retry();
    script.connect();
}

#[test]
fn a_secure_address_starts_a_tls_handshake() {
    const HANDSHAKE_RECORD: u8 = 22;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("wss://{}", listener.local_addr().unwrap());
    let mut client = Client::new(ticket(&server));
    let mut connection = Connection::new(client.ticket().server().clone());
    connection.serve(&mut BTreeMap::from([((), &mut client)]), Duration::ZERO);
    let mut first = [0];
    listener.accept().unwrap().0.read_exact(&mut first).unwrap();
    assert_eq!(first, [HANDSHAKE_RECORD]);
}

#[test]
fn a_server_that_is_too_old_stops_every_client_on_the_connection() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        let hello = socket.read().unwrap().into_text().unwrap();
        assert!(hello.contains(r#""version":2"#), "{hello}");
        let refusal = Reply::Error(FaultKind::ClientTooNew.because(""));
        socket.send(refusal.to_json().into()).unwrap();
        while socket.read().is_ok() {}
    });
    let mut clients = [(); 2].map(|()| Client::new(ticket(&server)));
    let mut connection = Connection::new(server.parse().unwrap());
    while clients.iter().all(|client| client.status() == Status::Connecting) {
        connection.serve(&mut clients.iter_mut().enumerate().collect(), Duration::ZERO);
        std::thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(clients.map(|it| it.status()), [Status::Stopped(FaultKind::ClientTooNew); 2]);
}

#[test]
fn a_take_back_is_told_with_the_queued_move_that_it_drops() {
    let mut script = Script::seated();
    let pass_on = |script: &mut Script, action| {
        script.client.act(action).unwrap();
        let act = script.act();
        script.room = script.room.after(Side::South, &act).unwrap();
        script.show_room();
    };
    pass_on(&mut script, sow(1, 3));
    pass_on(&mut script, Action::AskTakeBack);
    script.client.act(sow(2, 1)).unwrap();
    let allow = Act { id: 1, action: Action::AnswerTakeBack { agree: true } };
    script.room = script.room.after(Side::North, &allow).unwrap();
    script.show_room();
    let ticket = script.client.ticket();
    assert!(ticket.is_settled() && ticket.taken_back().unwrap().dropped_move);
    script.client.act(sow(1, 1)).unwrap();
    assert_eq!(script.client.ticket().taken_back(), None);
}
