//! One connection to a server, shared by all of a player's clients there.

use std::collections::BTreeMap;
use std::time::Duration;

use mancala_protocol::{Channel, Envelope, FaultKind, Reply, Request};

use crate::client::{SILENCE_BEFORE_PING, TIME_TO_ANSWER, TIME_TO_OPEN};
use crate::transport::WebSocket;
use crate::{Address, Client, Command, Event};

/// Carries the messages of many clients, each on a channel of its own. `K` tells them apart.
pub struct Connection<K> {
    server: Address,
    wire: Option<Wire>,
    /// The clients that want a connection, each with its channel once it has one.
    channels: BTreeMap<K, Option<Channel>>,
}

struct Wire {
    socket: WebSocket,
    is_open: bool,
    latest_channel: Channel,
    /// When to ping, or else to give up.
    deadline: Duration,
    is_waiting: bool,
}

impl<K: Ord + Copy> Connection<K> {
    pub fn new(server: Address) -> Connection<K> {
        Connection { server, wire: None, channels: BTreeMap::new() }
    }

    pub fn server(&self) -> &Address {
        &self.server
    }

    /// Gives the clients what has arrived, and does what they ask. It never blocks. A client that
    /// was there last time and is not now is disconnected.
    pub fn serve(&mut self, clients: &mut BTreeMap<K, &mut Client>, now: Duration) {
        while let Some(event) = self.wire.as_ref().and_then(|wire| wire.socket.receive()) {
            self.handle_event(event, clients, now);
        }
        let left = self.channels.keys().copied().filter(|key| !clients.contains_key(key));
        for key in Vec::from_iter(left) {
            self.close(key);
        }
        for (&key, client) in clients.iter_mut() {
            self.handle_commands(key, client, now);
        }
        self.tend(clients, now);
    }

    /// Drops the connection, so that the next is newer than any other device's.
    pub fn redial(&mut self, clients: &mut BTreeMap<K, &mut Client>) {
        self.hang_up(clients, Client::reconnect);
    }

    fn handle_event(
        &mut self,
        event: Event,
        clients: &mut BTreeMap<K, &mut Client>,
        now: Duration,
    ) {
        let Some(wire) = &mut self.wire else { return };
        wire.deadline = now + SILENCE_BEFORE_PING;
        wire.is_waiting = false;
        match event {
            Event::Opened => {
                wire.is_open = true;
                clients.values_mut().for_each(|client| client.hurry());
            }
            Event::Text(text) => self.handle_text(text, clients, now),
            Event::Closed => self.lose(clients, now),
        }
    }

    fn handle_text(&mut self, text: String, clients: &mut BTreeMap<K, &mut Client>, now: Duration) {
        if let Some(channel) = Envelope::of(&text).channel {
            let owner = self.channels.iter().find(|(_, it)| **it == Some(channel));
            if let Some(client) = owner.and_then(|(key, _)| clients.get_mut(key)) {
                client.handle(Event::Text(text), now);
            }
            return;
        }
        match Reply::parse(&text) {
            Ok(Reply::Pong | Reply::Unknown) => {}
            // Connecting again would not help, so each client is told why.
            Ok(Reply::Error(fault)) if fault.kind == FaultKind::ClientTooNew => {
                self.hang_up(clients, |client| client.handle(Event::Text(text.clone()), now));
            }
            _ => self.lose(clients, now),
        }
    }

    fn handle_commands(&mut self, key: K, client: &mut Client, now: Duration) {
        loop {
            if let Some(channel @ None) = self.channels.get_mut(&key)
                && let Some(wire) = self.wire.as_mut().filter(|wire| wire.is_open)
            {
                wire.latest_channel += 1;
                *channel = Some(wire.latest_channel);
                client.handle(Event::Opened, now);
            }
            match client.poll(now) {
                None => return,
                Some(Command::Connect) => {
                    self.channels.insert(key, None);
                }
                Some(Command::Disconnect) => self.close(key),
                // The connection pings once for them all.
                Some(Command::Send(text)) if text == Request::Ping.to_json() => {
                    client.handle(Event::Text(Reply::Pong.to_json()), now);
                }
                Some(Command::Send(text)) => {
                    let channel = self.channels.get(&key).copied().flatten();
                    if let Some(wire) = &mut self.wire {
                        wire.ask(Envelope::address(text, channel), now);
                    }
                }
            }
        }
    }

    /// Opens the connection, closes it or tests it, as is due.
    fn tend(&mut self, clients: &mut BTreeMap<K, &mut Client>, now: Duration) {
        match &mut self.wire {
            _ if self.channels.is_empty() => self.wire = None,
            None => match WebSocket::open(self.server.socket_url()) {
                Some(socket) => self.wire = Some(Wire::new(socket, now)),
                None => self.lose(clients, now),
            },
            Some(wire) if now < wire.deadline => {}
            Some(wire) if wire.is_waiting => self.lose(clients, now),
            Some(wire) => wire.ask(Request::Ping.to_json(), now),
        }
    }

    fn close(&mut self, key: K) {
        if let Some(channel) = self.channels.remove(&key).flatten()
            && let Some(wire) = &mut self.wire
        {
            wire.socket.send(Envelope::bye(channel));
        }
    }

    fn lose(&mut self, clients: &mut BTreeMap<K, &mut Client>, now: Duration) {
        self.hang_up(clients, |client| client.handle(Event::Closed, now));
    }

    /// Drops the socket, and tells each client that was using it or waiting for it.
    fn hang_up(&mut self, clients: &mut BTreeMap<K, &mut Client>, tell: impl Fn(&mut Client)) {
        self.wire = None;
        for key in std::mem::take(&mut self.channels).keys() {
            if let Some(client) = clients.get_mut(key) {
                tell(client);
            }
        }
    }
}

impl Wire {
    fn new(socket: WebSocket, now: Duration) -> Wire {
        let deadline = now + TIME_TO_OPEN;
        Wire { socket, is_open: false, latest_channel: 0, deadline, is_waiting: true }
    }

    fn ask(&mut self, message: String, now: Duration) {
        self.socket.send(message);
        if !self.is_waiting {
            self.is_waiting = true;
            self.deadline = now + TIME_TO_ANSWER;
        }
    }
}
