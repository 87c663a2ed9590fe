//! When to connect, what to send and when to give a connection up. Times are from any fixed moment.

use std::collections::BTreeMap;
use std::time::Duration;

use mancala_protocol::{Act, Action, Fault, FaultKind, Reply, Request, Room, TournamentView};
use mancala_tournament::Tournament;

use crate::Ticket;
use crate::ticket::Admission;

pub(crate) const TIME_TO_OPEN: Duration = Duration::from_secs(10);
pub(crate) const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
pub(crate) const SILENCE_BEFORE_PING: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// The same for a room that is only followed, to spare the battery.
const LONGEST_IDLE_PAUSE: Duration = Duration::from_secs(30);
const MOST_PENDING: usize = 32;

/// What a [`Client`] wants done with its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Connect,
    Send(String),
    /// Drop the socket, and report nothing more from it.
    Disconnect,
}

/// What happened on the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Text(String),
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No attempt to connect has failed yet.
    Connecting,
    Connected,
    /// The server cannot be reached, and the client keeps trying.
    Reconnecting,
    /// The server has turned the client away. Only [`Client::retry`] tries again.
    Stopped(FaultKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ConnectionState {
    Down,
    Opening,
    /// Open, with the greeting still to send.
    Open,
    Greeted,
    /// Seated, and owed no answer.
    Quiet,
    Pinged,
    /// Waiting for the answer to the act with this id.
    Acted(u32),
    Stopped(FaultKind),
}

#[derive(Debug)]
pub struct Client {
    ticket: Ticket,
    state: ConnectionState,
    /// When the present state runs out.
    deadline: Duration,
    has_socket: bool,
    /// Connections lost since one last proved sound.
    failures: u32,
    latest_id: u32,
    is_away: bool,
    /// When the server last showed the room.
    shown_at: Option<Duration>,
    /// The rooms that it only looks at, by number, each with when it was shown.
    boards: BTreeMap<usize, (Room, Duration)>,
    /// When the limit that stopped it allows another try.
    barred_until: Duration,
    news: u64,
}

impl Client {
    pub fn new(ticket: Ticket) -> Client {
        Client {
            latest_id: ticket.pending.back().map_or(0, |act| act.id),
            ticket,
            state: ConnectionState::Down,
            deadline: Duration::ZERO,
            has_socket: false,
            failures: 0,
            is_away: false,
            shown_at: None,
            boards: BTreeMap::new(),
            barred_until: Duration::ZERO,
            news: 0,
        }
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    pub fn status(&self) -> Status {
        match self.state {
            ConnectionState::Quiet | ConnectionState::Pinged | ConnectionState::Acted(_) => {
                Status::Connected
            }
            ConnectionState::Stopped(kind) => Status::Stopped(kind),
            _ if self.failures == 0 => Status::Connecting,
            _ => Status::Reconnecting,
        }
    }

    /// A number that rises whenever the ticket or a board may have changed.
    pub fn news(&self) -> u64 {
        self.news
    }

    /// How long ago the server showed the room, which its running clock has lost since.
    pub fn age(&self, now: Duration) -> Duration {
        self.shown_at.map_or(Duration::ZERO, |at| now.saturating_sub(at))
    }

    /// The room that it watches, or its tournament's boards: each one's number, room and age.
    pub fn boards(&self, now: Duration) -> impl Iterator<Item = (usize, &Room, Duration)> {
        self.boards.iter().map(move |(&number, (room, at))| (number, room, now.saturating_sub(*at)))
    }

    /// How long the server has said to wait before [`Client::retry`].
    pub fn wait(&self, now: Duration) -> Duration {
        self.barred_until.saturating_sub(now)
    }

    /// While it is away it follows its room and acts there, but does not show as connected, and
    /// leaves the seat to any other device.
    pub fn set_away(&mut self, is_away: bool) {
        let is_replaced = self.state == ConnectionState::Stopped(FaultKind::Replaced);
        if std::mem::replace(&mut self.is_away, is_away) != is_away {
            self.reconnect();
            if is_replaced {
                self.retry();
            }
        }
    }

    /// Queues an action, connected or not, unless the referee is sure to refuse it.
    pub fn act(&mut self, action: Action) -> Result<(), Fault> {
        let not_now = |cause| FaultKind::NotNow.because(cause);
        if self.ticket.pending.len() >= MOST_PENDING {
            return Err(not_now("too many acts are waiting to be sent"));
        }
        let id = self.latest_id.max(self.ticket.done()).saturating_add(1);
        let act = Act { id, action };
        if let Some(view) = self.ticket.expected() {
            view.room.after(view.you, &act)?;
        } else if let Some(view) = self.ticket.tournament_view() {
            view.after(&act.action)?;
        } else {
            return Err(not_now("no seat yet"));
        }
        self.latest_id = id;
        self.ticket.taken_back = None;
        self.ticket.pending.push_back(act);
        self.hurry();
        Ok(())
    }

    /// Connects at once if the client has stopped or is pausing.
    pub fn retry(&mut self) {
        if matches!(self.state, ConnectionState::Down | ConnectionState::Stopped(_)) {
            self.failures = 0;
            self.enter(ConnectionState::Down, Duration::ZERO);
        }
    }

    /// When to call [`Client::poll`] again if nothing else happens.
    pub fn deadline(&self) -> Option<Duration> {
        (!matches!(self.state, ConnectionState::Stopped(_))).then_some(self.deadline)
    }

    /// The next thing to do. Call it until it gives `None`, after every event and act.
    pub fn poll(&mut self, now: Duration) -> Option<Command> {
        let due = now >= self.deadline;
        match self.state {
            ConnectionState::Down | ConnectionState::Stopped(_) if self.has_socket => {
                self.has_socket = false;
                Some(Command::Disconnect)
            }
            ConnectionState::Down if due => {
                self.has_socket = true;
                self.enter(ConnectionState::Opening, now + TIME_TO_OPEN);
                Some(Command::Connect)
            }
            ConnectionState::Open => {
                let hello = self.ticket.hello(self.is_away);
                self.ask(Request::Hello(hello), ConnectionState::Greeted, now)
            }
            ConnectionState::Quiet => match self.ticket.pending.front() {
                Some(act) => {
                    self.ask(Request::Act(act.clone()), ConnectionState::Acted(act.id), now)
                }
                None if due => self.ask(Request::Ping, ConnectionState::Pinged, now),
                None => None,
            },
            ConnectionState::Opening
            | ConnectionState::Greeted
            | ConnectionState::Pinged
            | ConnectionState::Acted(_)
                if due =>
            {
                self.lose_connection(now);
                self.poll(now)
            }
            _ => None,
        }
    }

    pub fn handle(&mut self, event: Event, now: Duration) {
        if matches!(self.state, ConnectionState::Down | ConnectionState::Stopped(_)) {
            return;
        }
        match event {
            Event::Opened => self.enter(ConnectionState::Open, now),
            Event::Closed => self.lose_connection(now),
            Event::Text(text) => match Reply::parse(&text) {
                Ok(reply) => self.handle_reply(reply, now),
                // Most likely the room plays a game that this version does not know.
                Err(_) => self.state = ConnectionState::Stopped(FaultKind::ClientTooOld),
            },
        }
    }

    /// Whether it has nothing to show or to send.
    fn is_only_following(&self) -> bool {
        self.is_away && self.ticket.is_settled() && self.ticket.is_admitted()
    }

    /// Cuts a pause short.
    pub(crate) fn hurry(&mut self) {
        if self.state == ConnectionState::Down {
            self.deadline = Duration::ZERO;
        }
    }

    /// Greets afresh at once, unless it has stopped.
    pub(crate) fn reconnect(&mut self) {
        if self.status() == Status::Connected {
            self.failures = 0;
        }
        if !matches!(self.state, ConnectionState::Stopped(_)) {
            self.enter(ConnectionState::Down, Duration::ZERO);
        }
    }

    fn handle_reply(&mut self, reply: Reply, now: Duration) {
        match reply {
            Reply::State(view) => {
                self.ticket.take_view(view);
                self.catch_up(now);
            }
            Reply::Tournament(view) => {
                let round = |it: &TournamentView| it.tournament.rounds().len();
                if self.ticket.tournament_view().map(round) != Some(round(&view)) {
                    self.boards.clear();
                }
                self.ticket.admission = Admission::InTournament(view);
                self.catch_up(now);
            }
            Reply::Board { number, room } if number <= Tournament::MOST_PLAYERS => {
                self.boards.insert(number, (*room, now));
                self.catch_up(now);
            }
            Reply::Error(fault) => self.handle_fault(&fault, now),
            Reply::Pong if self.state == ConnectionState::Pinged => self.answered(now),
            Reply::Board { .. } | Reply::Pong | Reply::Welcome { .. } | Reply::Unknown => {}
        }
    }

    fn catch_up(&mut self, now: Duration) {
        self.news += 1;
        self.shown_at = Some(now);
        let done = self.ticket.done();
        self.ticket.pending.retain(|act| act.id > done);
        match self.state {
            ConnectionState::Acted(id) if id <= done => self.answered(now),
            ConnectionState::Greeted | ConnectionState::Quiet => {
                self.enter(ConnectionState::Quiet, now + SILENCE_BEFORE_PING)
            }
            _ => {}
        }
    }

    fn handle_fault(&mut self, fault: &Fault, now: Duration) {
        let ends_seat = matches!(fault.kind, FaultKind::Gone | FaultKind::Replaced);
        self.barred_until = now + Duration::from_secs(fault.wait.unwrap_or(0).into());
        match self.state {
            _ if fault.kind.is_passing() => self.lose_connection(now),
            state if ends_seat || state == ConnectionState::Greeted => {
                self.state = ConnectionState::Stopped(fault.kind)
            }
            ConnectionState::Acted(id) if fault.id.is_none_or(|refused| refused == id) => {
                self.ticket.pending.retain(|act| act.id != id);
                self.news += 1;
                self.answered(now);
            }
            _ => {}
        }
    }

    fn ask(
        &mut self,
        request: Request,
        waiting: ConnectionState,
        now: Duration,
    ) -> Option<Command> {
        self.enter(waiting, now + TIME_TO_ANSWER);
        Some(Command::Send(request.to_json()))
    }

    fn answered(&mut self, now: Duration) {
        self.failures = 0;
        self.enter(ConnectionState::Quiet, now + SILENCE_BEFORE_PING);
    }

    /// Pauses for longer each time, and unevenly, so that a restarted server is not rushed.
    fn lose_connection(&mut self, now: Duration) {
        let longest = if self.is_only_following() { LONGEST_IDLE_PAUSE } else { LONGEST_PAUSE };
        let pause = (FIRST_PAUSE * (1 << self.failures.min(8))).min(longest);
        self.failures = self.failures.saturating_add(1);
        let pause = pause.mul_f32(0.5 + self.ticket.scatter() / 2.0);
        self.enter(ConnectionState::Down, now + pause);
    }

    fn enter(&mut self, state: ConnectionState, deadline: Duration) {
        self.state = state;
        self.deadline = deadline;
    }
}
