//! When to connect to a server, to ping it and to give it up. Times are from any fixed moment.

use std::borrow::BorrowMut;
use std::time::Duration;

use mancala_protocol::{Channel, FaultKind, Reply};

use crate::client::TIME_TO_ANSWER;
use crate::{Address, Client, Command, Event, Message, Ticket};

const TIME_TO_OPEN: Duration = Duration::from_secs(10);
const SILENCE_BEFORE_PING: Duration = Duration::from_secs(5);
/// The same while rooms are only followed, to spare the battery.
const IDLE_SILENCE_BEFORE_PING: Duration = Duration::from_secs(30);

/// All of a player's tickets for one server. `H` holds a ticket, and whatever is kept with it.
#[derive(Debug)]
pub struct Connection<H = Ticket> {
    server: Address,
    clients: Vec<Client<H>>,
    state: ConnectionState,
    since: Duration,
    /// Those that the server takes to be open.
    channels: Vec<Channel>,
    latest_channel: Channel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ConnectionState {
    Down,
    Opening,
    Quiet,
    /// Nothing has been heard since a question was sent.
    Waiting,
    /// Given up, with the socket still to be dropped.
    Closing,
}

use ConnectionState::*;

impl<H: BorrowMut<Ticket>> Connection<H> {
    pub fn new(server: Address) -> Connection<H> {
        let (clients, channels) = (Vec::new(), Vec::new());
        Connection {
            server,
            clients,
            state: Down,
            since: Duration::ZERO,
            channels,
            latest_channel: 0,
        }
    }

    pub fn server(&self) -> &Address {
        &self.server
    }

    pub fn clients(&self) -> &[Client<H>] {
        &self.clients
    }

    pub fn clients_mut(&mut self) -> &mut [Client<H>] {
        &mut self.clients
    }

    /// The ticket is not used until its client is given a [`Presence`](crate::Presence).
    pub fn add(&mut self, holder: H) -> &mut Client<H> {
        self.clients.push_mut(Client::new(holder))
    }

    pub fn remove(&mut self, is_meant: impl FnMut(&mut Client<H>) -> bool) -> Vec<H> {
        self.clients.extract_if(.., is_meant).map(|client| client.holder).collect()
    }

    /// Connects afresh, so that this connection is newer than any other device's.
    pub fn redial(&mut self) {
        self.hang_up(Client::reconnect);
    }

    /// When to call [`Connection::poll`] again if nothing else happens.
    pub fn deadline(&self) -> Option<Duration> {
        let clients = self.clients.iter().filter(|_| self.state != Opening);
        clients.filter_map(Client::deadline).chain(self.own_deadline()).min()
    }

    /// The next thing to do. Call it until it gives `None`, after every event and every change.
    pub fn poll(&mut self, now: Duration) -> Option<Command> {
        let is_due = self.own_deadline().is_some_and(|deadline| deadline <= now);
        if !self.clients.iter().any(Client::is_active) || is_due && self.state != Quiet {
            self.hang_up(|client| client.pause(now));
        }
        match self.state {
            Closing => {
                self.state = Down;
                Some(Command::Disconnect)
            }
            Down if self.deadline().is_some_and(|deadline| deadline <= now) => {
                (self.state, self.since) = (Opening, now);
                Some(Command::Connect)
            }
            Down | Opening => None,
            Quiet | Waiting => self.next_message(is_due, now).map(Command::Send),
        }
    }

    pub fn handle(&mut self, event: Event, now: Duration) {
        if matches!(self.state, Down | Closing) {
            return;
        }
        (self.state, self.since) = (Quiet, now);
        let mut clients = self.clients.iter_mut();
        match event {
            Event::Opened => clients.for_each(Client::hurry),
            Event::Reply(channel @ Some(_), reply) => {
                if let Some(client) = clients.find(|client| client.channel() == channel) {
                    client.handle(reply, now);
                }
            }
            Event::Reply(None, Some(Reply::Pong)) => clients.for_each(Client::trust),
            Event::Reply(None, Some(Reply::Unknown)) => {}
            // Connecting again would not help, so each client is told why.
            Event::Reply(None, Some(Reply::Error(it))) if it.kind == FaultKind::ClientTooNew => {
                self.hang_up(|client| client.stop(it.kind));
            }
            Event::Reply(None, _) | Event::Closed => self.hang_up(|client| client.pause(now)),
        }
    }

    fn own_deadline(&self) -> Option<Duration> {
        let patience = match self.state {
            Down | Closing => return None,
            Opening => TIME_TO_OPEN,
            Waiting => TIME_TO_ANSWER,
            Quiet if self.clients.iter().any(Client::is_urgent) => SILENCE_BEFORE_PING,
            Quiet => IDLE_SILENCE_BEFORE_PING,
        };
        Some(self.since + patience)
    }

    fn next_message(&mut self, is_ping_due: bool, now: Duration) -> Option<Message> {
        self.clients.iter_mut().for_each(|client| client.check_time(now));
        let is_unused = |&it: &Channel| self.clients.iter().all(|by| by.channel() != Some(it));
        if let Some(unused) = self.channels.iter().position(is_unused) {
            return Some(Message::Bye(self.channels.remove(unused)));
        }
        let fresh = self.latest_channel + 1;
        let request = self.clients.iter_mut().find_map(|client| client.poll(fresh, now));
        let question = request.or(is_ping_due.then_some(Message::Ping))?;
        if matches!(question, Message::On(channel, _) if channel == fresh) {
            self.latest_channel = fresh;
            self.channels.push(fresh);
        }
        if self.state == Quiet {
            (self.state, self.since) = (Waiting, now);
        }
        Some(question)
    }

    fn hang_up(&mut self, tell: impl Fn(&mut Client<H>)) {
        self.clients.iter_mut().filter(|client| client.is_active()).for_each(tell);
        self.channels.clear();
        if self.state != Down {
            self.state = Closing;
        }
    }
}
