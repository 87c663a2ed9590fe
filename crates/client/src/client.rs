//! When to connect, what to send and when to give a link up. Times are from any fixed moment.

use std::time::Duration;

use mancala_protocol::{Act, Action, Fault, FaultKind, Reply, Request, View};

use crate::Ticket;
use crate::ticket::Standing;

const TIME_TO_OPEN: Duration = Duration::from_secs(10);
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
const SILENCE_BEFORE_PING: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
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
enum Link {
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
    link: Link,
    /// When the link's present state runs out.
    deadline: Duration,
    has_socket: bool,
    /// Links lost since one last proved sound.
    failures: u32,
    latest_id: u32,
}

impl Client {
    pub fn new(ticket: Ticket) -> Client {
        Client {
            latest_id: ticket.pending.back().map_or(0, |act| act.id),
            ticket,
            link: Link::Down,
            deadline: Duration::ZERO,
            has_socket: false,
            failures: 0,
        }
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    pub fn status(&self) -> Status {
        match self.link {
            Link::Quiet | Link::Pinged | Link::Acted(_) => Status::Connected,
            Link::Stopped(kind) => Status::Stopped(kind),
            _ if self.failures == 0 => Status::Connecting,
            _ => Status::Reconnecting,
        }
    }

    /// Queues an action, connected or not, unless the referee is sure to refuse it.
    pub fn act(&mut self, action: Action) -> Result<(), Fault> {
        let not_now = |cause| FaultKind::NotNow.because(cause);
        let view = self.ticket.expected().ok_or_else(|| not_now("no seat yet"))?;
        if self.ticket.pending.len() >= MOST_PENDING {
            return Err(not_now("too many acts are waiting to be sent"));
        }
        let id = self.latest_id.max(self.ticket.done()).saturating_add(1);
        let act = Act { id, action };
        view.room.after(view.you, &act)?;
        self.latest_id = id;
        self.ticket.pending.push_back(act);
        Ok(())
    }

    /// Connects at once if the client has stopped or is pausing.
    pub fn retry(&mut self) {
        if matches!(self.link, Link::Down | Link::Stopped(_)) {
            self.failures = 0;
            self.enter(Link::Down, Duration::ZERO);
        }
    }

    /// When to call [`Client::poll`] again if nothing else happens.
    pub fn deadline(&self) -> Option<Duration> {
        (!matches!(self.link, Link::Stopped(_))).then_some(self.deadline)
    }

    /// The next thing to do. Call it until it gives `None`, after every event and act.
    pub fn poll(&mut self, now: Duration) -> Option<Command> {
        let due = now >= self.deadline;
        match self.link {
            Link::Down | Link::Stopped(_) if self.has_socket => {
                self.has_socket = false;
                Some(Command::Disconnect)
            }
            Link::Down if due => {
                self.has_socket = true;
                self.enter(Link::Opening, now + TIME_TO_OPEN);
                Some(Command::Connect)
            }
            Link::Open => self.ask(Request::Hello(self.ticket.hello()), Link::Greeted, now),
            Link::Quiet => match self.ticket.pending.front() {
                Some(act) => self.ask(Request::Act(act.clone()), Link::Acted(act.id), now),
                None if due => self.ask(Request::Ping, Link::Pinged, now),
                None => None,
            },
            Link::Opening | Link::Greeted | Link::Pinged | Link::Acted(_) if due => {
                self.lose_link(now);
                self.poll(now)
            }
            _ => None,
        }
    }

    pub fn handle(&mut self, event: Event, now: Duration) {
        if matches!(self.link, Link::Down | Link::Stopped(_)) {
            return;
        }
        match event {
            Event::Opened => self.enter(Link::Open, now),
            Event::Closed => self.lose_link(now),
            Event::Text(text) => match Reply::parse(&text) {
                Ok(Reply::State(view)) => self.catch_up(view, now),
                Ok(Reply::Error(fault)) => self.take_fault(&fault, now),
                Ok(Reply::Pong) if self.link == Link::Pinged => self.answered(now),
                Ok(_) => {}
                // Most likely the room plays a game that this version does not know.
                Err(_) => self.link = Link::Stopped(FaultKind::ClientTooOld),
            },
        }
    }

    fn catch_up(&mut self, view: Box<View>, now: Duration) {
        self.ticket.standing = Standing::Seated(view);
        let done = self.ticket.done();
        self.ticket.pending.retain(|act| act.id > done);
        match self.link {
            Link::Acted(id) if id <= done => self.answered(now),
            Link::Greeted | Link::Quiet => self.enter(Link::Quiet, now + SILENCE_BEFORE_PING),
            _ => {}
        }
    }

    fn take_fault(&mut self, fault: &Fault, now: Duration) {
        let ends_seat = matches!(fault.kind, FaultKind::Gone | FaultKind::Replaced);
        match self.link {
            _ if fault.kind.is_passing() => self.lose_link(now),
            link if ends_seat || link == Link::Greeted => self.link = Link::Stopped(fault.kind),
            Link::Acted(id) if fault.id.is_none_or(|refused| refused == id) => {
                self.ticket.pending.retain(|act| act.id != id);
                self.answered(now);
            }
            _ => {}
        }
    }

    fn ask(&mut self, request: Request, waiting: Link, now: Duration) -> Option<Command> {
        self.enter(waiting, now + TIME_TO_ANSWER);
        Some(Command::Send(request.to_json()))
    }

    fn answered(&mut self, now: Duration) {
        self.failures = 0;
        self.enter(Link::Quiet, now + SILENCE_BEFORE_PING);
    }

    /// Pauses for longer each time, and unevenly, so that a restarted server is not rushed.
    fn lose_link(&mut self, now: Duration) {
        let pause = (FIRST_PAUSE * (1 << self.failures.min(8))).min(LONGEST_PAUSE);
        self.failures = self.failures.saturating_add(1);
        let pause = pause.mul_f32(0.5 + self.ticket.scatter() / 2.0);
        self.enter(Link::Down, now + pause);
    }

    fn enter(&mut self, link: Link, deadline: Duration) {
        (self.link, self.deadline) = (link, deadline);
    }
}
