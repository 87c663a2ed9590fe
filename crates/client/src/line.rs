//! One connection to a server, shared by all of a player's clients there.

use std::collections::BTreeMap;
use std::time::Duration;

use mancala_protocol::{Channel, Envelope, Reply, Request};

use crate::client::{SILENCE_BEFORE_PING, TIME_TO_ANSWER, TIME_TO_OPEN};
use crate::transport::WebSocket;
use crate::{Address, Client, Command, Event, Socket};

/// Does for many clients what a [`Socket`] does for one. `K` tells them apart.
pub struct Connection<K> {
    server: Address,
    wire: Option<Wire>,
    /// The clients that want a connection, each with its channel once it has one.
    channels: BTreeMap<K, Option<Channel>>,
    /// The first version's server has no channels, so there each client needs its own socket.
    sockets: Option<BTreeMap<K, Socket>>,
}

struct Wire {
    connection: WebSocket,
    stage: Stage,
    latest_channel: Channel,
    /// When to ping, or else to give up.
    deadline: Duration,
    is_waiting: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Opening,
    /// Only one channel is tried, until its answer shows that the server knows of channels.
    Open,
    Proven,
}

impl<K: Ord + Copy> Connection<K> {
    pub fn new(server: Address) -> Connection<K> {
        Connection { server, wire: None, channels: BTreeMap::new(), sockets: None }
    }

    pub fn server(&self) -> &Address {
        &self.server
    }

    /// Gives the clients what has arrived, and does what they ask. It never blocks. A client that
    /// was there last time and is not now is disconnected.
    pub fn serve(&mut self, clients: &mut BTreeMap<K, &mut Client>, now: Duration) {
        if let Some(sockets) = &mut self.sockets {
            // Such a server would show an absent player as there, so only what must be sent is.
            clients.retain(|_, client| !client.is_only_following());
            sockets.retain(|key, _| clients.contains_key(key));
            for (&key, client) in clients {
                sockets.entry(key).or_default().serve(client, now);
            }
            return;
        }
        while let Some(event) = self.wire.as_ref().and_then(|wire| wire.connection.receive()) {
            self.hear(event, clients, now);
        }
        let left = self.channels.keys().copied().filter(|key| !clients.contains_key(key));
        Vec::from_iter(left).into_iter().for_each(|key| self.close(key));
        if self.sockets.is_none() {
            clients.iter_mut().for_each(|(&key, client)| self.obey(key, client, now));
            self.tend(clients, now);
        }
    }

    /// Drops the connection, so that the next is newer than any other device's.
    pub fn redial(&mut self, clients: &mut BTreeMap<K, &mut Client>) {
        self.wire = None;
        for key in std::mem::take(&mut self.channels).keys() {
            clients.get_mut(key).into_iter().for_each(|client| client.reconnect());
        }
    }

    fn hear(&mut self, event: Event, clients: &mut BTreeMap<K, &mut Client>, now: Duration) {
        let Some(wire) = &mut self.wire else { return };
        (wire.deadline, wire.is_waiting) = (now + SILENCE_BEFORE_PING, false);
        let text = match event {
            Event::Text(text) => text,
            Event::Closed => return self.lose(clients, now),
            Event::Opened => {
                wire.stage = Stage::Open;
                return clients.values_mut().for_each(|client| client.hurry());
            }
        };
        if let Some(channel) = Envelope::of(&text).channel {
            wire.stage = Stage::Proven;
            let owner = self.channels.iter().find(|(_, it)| **it == Some(channel));
            if let Some(client) = owner.and_then(|(key, _)| clients.get_mut(key)) {
                client.handle(Event::Text(text), now);
            }
            return;
        }
        match Reply::parse(&text) {
            Ok(Reply::Pong | Reply::Unknown) => {}
            Ok(Reply::Error(fault)) if fault.kind.is_passing() => self.lose(clients, now),
            _ if wire.stage == Stage::Proven => self.lose(clients, now),
            _ => {
                self.redial(clients);
                self.sockets = Some(BTreeMap::new());
            }
        }
    }

    fn obey(&mut self, key: K, client: &mut Client, now: Duration) {
        loop {
            if let (Some(channel @ None), Some(wire)) =
                (self.channels.get_mut(&key), &mut self.wire)
                && (wire.stage == Stage::Proven
                    || wire.stage == Stage::Open && wire.latest_channel == 0)
            {
                wire.latest_channel += 1;
                *channel = Some(wire.latest_channel);
                client.handle(Event::Opened, now);
            }
            match client.poll(now) {
                None => return,
                Some(Command::Connect) => _ = self.channels.insert(key, None),
                Some(Command::Disconnect) => self.close(key),
                // The line pings once for them all.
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
                Some(connection) => self.wire = Some(Wire::new(connection, now)),
                None => self.lose(clients, now),
            },
            Some(wire) if now < wire.deadline => {}
            Some(wire) if wire.is_waiting => self.lose(clients, now),
            Some(wire) => wire.ask(Request::Ping.to_json(), now),
        }
    }

    fn close(&mut self, key: K) {
        let Some((channel, wire)) = self.channels.remove(&key).flatten().zip(self.wire.as_mut())
        else {
            return;
        };
        match wire.stage {
            Stage::Proven => wire.connection.send(Envelope::bye(channel)),
            // The others are waiting for an answer that may now never come.
            _ => self.wire = None,
        }
    }

    fn lose(&mut self, clients: &mut BTreeMap<K, &mut Client>, now: Duration) {
        self.wire = None;
        for key in std::mem::take(&mut self.channels).keys() {
            clients.get_mut(key).into_iter().for_each(|client| client.handle(Event::Closed, now));
        }
    }
}

impl Wire {
    fn new(connection: WebSocket, now: Duration) -> Wire {
        let deadline = now + TIME_TO_OPEN;
        Wire { connection, stage: Stage::Opening, latest_channel: 0, deadline, is_waiting: true }
    }

    fn ask(&mut self, message: String, now: Duration) {
        self.connection.send(message);
        if !std::mem::replace(&mut self.is_waiting, true) {
            self.deadline = now + TIME_TO_ANSWER;
        }
    }
}
