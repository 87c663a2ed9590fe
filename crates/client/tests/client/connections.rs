//! The client against a scripted server and clock.

use std::io::Read;
use std::net::TcpListener;
use std::sync::mpsc;
use std::time::Duration;

use mancala_client::{
    Client, Command, Connection, Event, Message, Presence, Sockets, Status, Ticket,
};
use mancala_protocol::{Act, Action, Channel, FaultKind, Name, Reply, Request, Room, View};
use mancala_rules::{Pit, Position, Rules, Side};

struct Script {
    connection: Connection,
    /// That of the latest greeting.
    channel: Channel,
    room: Room,
    now: Duration,
}

fn ticket(server: &str) -> Ticket {
    let token = "7".repeat(64).parse().unwrap();
    let start = Position::start(Rules::default());
    Ticket::create(server.parse().unwrap(), token, Name::default(), start)
}

fn connection_of(tickets: Vec<Ticket>) -> Connection {
    let mut connection = Connection::new(tickets[0].server().clone());
    for ticket in tickets {
        connection.add(ticket).set_presence(Presence::Here);
    }
    connection
}

fn sow(number: usize, pit: u8) -> Action {
    let pit = Pit::from_number(pit).unwrap();
    Action::Move { number, pit }
}

impl Script {
    fn seated() -> Script {
        let mut room = Room::open(Name::default(), "kalah", None).unwrap();
        room.join(Name::default());
        let connection = connection_of(vec![ticket("localhost")]);
        let mut script = Script { connection, channel: 0, room, now: Duration::ZERO };
        script.connect();
        script
    }

    fn client(&mut self) -> &mut Client {
        &mut self.connection.clients_mut()[0]
    }

    /// Lets time pass until the connection wants something.
    fn next(&mut self) -> Command {
        self.connection.poll(self.now).unwrap_or_else(|| {
            self.now = self.connection.deadline().unwrap();
            self.connection.poll(self.now).unwrap()
        })
    }

    fn request(&mut self) -> Request {
        match self.next() {
            Command::Send(Message::On(channel, request)) => {
                self.channel = channel;
                request
            }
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
        self.connection.handle(Event::Reply(Some(self.channel), Some(reply)), self.now);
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
        self.connection.handle(Event::Opened, self.now);
        assert!(matches!(self.request(), Request::Hello(_)));
        self.show_room();
        assert_eq!(self.client().status(), Status::Connected);
    }

    fn moves_shown(&mut self) -> usize {
        let view = self.client().ticket().expected().unwrap();
        view.room.game().moves().len()
    }
}

#[test]
fn a_dead_connection_is_noticed_within_ten_seconds_and_replaced() {
    let mut script = Script::seated();
    assert_eq!(script.next(), Command::Send(Message::Ping));
    assert_eq!(script.next(), Command::Disconnect);
    assert!(script.now <= Duration::from_secs(10));
    assert_eq!(script.client().status(), Status::Reconnecting);
    script.connect();
}

#[test]
fn a_move_shows_at_once_and_is_resent_even_after_a_restart() {
    let mut script = Script::seated();
    script.client().act(sow(1, 1)).unwrap();
    assert_eq!(script.moves_shown(), 1);
    let sent = script.act();
    script.connection = connection_of(vec![script.client().ticket().clone()]);
    script.connect();
    assert_eq!(script.act(), sent);
}

#[test]
fn a_move_whose_answer_was_lost_is_not_resent() {
    let mut script = Script::seated();
    script.client().act(sow(1, 1)).unwrap();
    let sent = script.act();
    script.room = script.room.after(Side::South, &sent).unwrap();
    assert_eq!(script.next(), Command::Disconnect);
    script.connect();
    assert!(script.client().ticket().is_settled());
    assert_eq!((script.moves_shown(), script.next()), (1, Command::Send(Message::Ping)));
}

#[test]
fn a_refused_move_is_withdrawn_and_its_id_is_not_used_again() {
    let mut script = Script::seated();
    script.client().act(sow(1, 1)).unwrap();
    let refused = script.act();
    script.reply(Reply::Error(FaultKind::NotNow.because("")));
    assert_eq!(script.moves_shown(), 0);
    script.client().act(sow(1, 2)).unwrap();
    assert!(script.act().id > refused.id);
}

#[test]
fn pauses_grow_but_never_past_five_seconds() {
    let mut script = Script::seated();
    let pauses = Vec::from_iter((0..40).map(|_| {
        let lost = script.now;
        script.connection.handle(Event::Closed, lost);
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
    assert_eq!(script.connection.poll(Duration::from_secs(1000)), None);
    assert_eq!(script.client().status(), Status::Stopped(FaultKind::Replaced));
    script.client().retry();
    script.connect();
}

#[test]
fn a_secure_address_starts_a_tls_handshake() {
    const HANDSHAKE_RECORD: u8 = 22;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("wss://{}", listener.local_addr().unwrap());
    let mut sockets = Sockets::new(|| {});
    sockets.send(&mut connection_of(vec![ticket(&server)]), Duration::ZERO);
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
    let mut connection = connection_of(vec![ticket(&server); 2]);
    let (wake, woken) = mpsc::channel();
    let mut sockets = Sockets::new(move || wake.send(()).unwrap_or_default());
    let statuses = |it: &Connection| Vec::from_iter(it.clients().iter().map(Client::status));
    while statuses(&connection) == [Status::Connecting; 2] {
        sockets.send(&mut connection, Duration::ZERO);
        // Nothing but the socket wakes this loop.
        woken.recv().unwrap();
        sockets.receive(&mut connection, Duration::ZERO);
    }
    assert_eq!(statuses(&connection), [Status::Stopped(FaultKind::ClientTooNew); 2]);
}

#[test]
fn a_take_back_is_told_with_the_queued_move_that_it_drops() {
    let mut script = Script::seated();
    let pass_on = |script: &mut Script, action| {
        script.client().act(action).unwrap();
        let act = script.act();
        script.room = script.room.after(Side::South, &act).unwrap();
        script.show_room();
    };
    pass_on(&mut script, sow(1, 3));
    pass_on(&mut script, Action::AskTakeBack);
    script.client().act(sow(2, 1)).unwrap();
    let allow = Act { id: 1, action: Action::AnswerTakeBack { agree: true } };
    script.room = script.room.after(Side::North, &allow).unwrap();
    script.show_room();
    let ticket = script.client().ticket();
    assert!(ticket.is_settled() && ticket.taken_back().unwrap().dropped_move);
    script.client().act(sow(1, 1)).unwrap();
    assert_eq!(script.client().ticket().taken_back(), None);
}

#[test]
fn a_ticket_is_not_used_until_it_has_a_presence() {
    let ticket = ticket("localhost");
    let mut connection = Connection::new(ticket.server().clone());
    connection.add(ticket);
    assert_eq!((connection.poll(Duration::ZERO), connection.deadline()), (None, None));
    connection.clients_mut()[0].set_presence(Presence::Here);
    assert_eq!(connection.poll(Duration::ZERO), Some(Command::Connect));
}

#[test]
fn a_room_that_is_only_followed_keeps_its_socket_and_pings_seldom() {
    let mut script = Script::seated();
    script.client().set_presence(Presence::Away);
    let first = script.channel;
    assert_eq!(script.next(), Command::Send(Message::Bye(first)));
    assert!(matches!(script.request(), Request::Hello(hello) if hello.away));
    assert!(script.channel > first);
    script.show_room();
    assert_eq!(script.next(), Command::Send(Message::Ping));
    assert_eq!(script.now, Duration::from_secs(30));
    script.connection.remove(|_| true);
    assert_eq!((script.next(), script.connection.deadline()), (Command::Disconnect, None));
}

#[test]
fn a_room_in_trouble_tries_again_without_disturbing_the_others() {
    let mut script = Script::seated();
    script.connection.add(ticket("localhost")).set_presence(Presence::Here);
    assert!(matches!(script.request(), Request::Hello(_)));
    script.reply(Reply::Error(FaultKind::Unavailable.because("")));
    assert_eq!(script.next(), Command::Send(Message::Bye(script.channel)));
    assert!(matches!(script.request(), Request::Hello(_)) && script.now > Duration::ZERO);
    assert_eq!(script.client().status(), Status::Connected);
}
