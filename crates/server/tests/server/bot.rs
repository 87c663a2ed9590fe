//! The app's own client on an asynchronous socket, so that thousands can run at once.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, RwLock};
use std::time::Duration;

use futures_util::future::select_all;
use futures_util::{SinkExt, StreamExt};
use mancala_client::{Client, Command, Connection, Event, Invitation, Presence, Status, Ticket};
use mancala_play::Terms;
use mancala_protocol::{Action, Code, Name, Request, Token, View};
use mancala_rules::Position;
use mancala_tournament::System;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub type Socket = WebSocketStream<TcpStream>;

/// The servers that are up. A bot picks one for each connection, as a load balancer would.
pub type Fleet = Arc<RwLock<Vec<SocketAddr>>>;

/// Connects as a proxy would for the clients in `forwarded_for`.
pub async fn dial(server: SocketAddr, forwarded_for: &str) -> Option<Socket> {
    let stream = TcpStream::connect(server).await.ok()?;
    stream.set_nodelay(true).ok()?;
    let request = ClientRequestBuilder::new(format!("ws://{server}/ws").parse().ok()?);
    let request = request.with_header("X-Forwarded-For", forwarded_for);
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let opened = client_async_with_config(request, stream, Some(config)).await;
    Some(opened.ok()?.0)
}

pub struct Bot {
    /// The chance of each kind of mishap with each message that is sent.
    pub mishap_rate: f64,
    pub mishaps: usize,
    /// The share of each pause before reconnecting that passes only on the client's clock.
    pub haste: f64,
    connection: Connection,
    fleet: Fleet,
    home: Ipv4Addr,
    chance: StdRng,
    born: Instant,
    skipped: Duration,
    socket: Option<Socket>,
    /// A connection that the client has given up, and that the server believes in still.
    abandoned: Option<Socket>,
}

pub enum Plan {
    Create(Position, Terms, Option<System>),
    Join(Code),
    #[allow(dead_code, reason = "the load test has no tournament")]
    Follow(Ticket),
}

fn connection_with(presence: Presence, ticket: Ticket) -> Connection {
    let mut connection = Connection::new(ticket.server().clone());
    connection.add(ticket).set_presence(presence);
    connection
}

impl Bot {
    pub fn new(fleet: &Fleet, seed: u32, plan: Plan) -> Bot {
        let mut chance = StdRng::seed_from_u64(seed.into());
        let (server, name) = ("localhost".parse().unwrap(), Name::tidied(&seed.to_string()));
        let token = Token::random(&mut chance);
        Bot {
            connection: connection_with(
                Presence::Here,
                match plan {
                    Plan::Create(start, terms, system) => {
                        Ticket::create(server, token, name, start).on_terms(terms, system)
                    }
                    Plan::Follow(ticket) => ticket,
                    Plan::Join(code) => {
                        Ticket::join(Invitation { server, code, key: None }, token, name)
                    }
                },
            ),
            mishap_rate: 0.0,
            mishaps: 0,
            haste: 0.0,
            fleet: fleet.clone(),
            home: Ipv4Addr::from_bits(10 << 24 | seed),
            chance,
            born: Instant::now(),
            skipped: Duration::ZERO,
            socket: None,
            abandoned: None,
        }
    }

    pub fn client(&self) -> &Client {
        &self.connection.clients()[0]
    }

    pub fn client_mut(&mut self) -> &mut Client {
        &mut self.connection.clients_mut()[0]
    }

    pub fn view(&self) -> Option<&View> {
        self.client().ticket().confirmed()
    }

    pub fn has_stopped(&self) -> bool {
        matches!(self.client().status(), Status::Stopped(_))
    }

    /// Makes a random move, if it is this bot's turn.
    pub fn play(&mut self) -> Option<Action> {
        let view = self.client().ticket().expected()?;
        view.room.turn().filter(|&turn| turn == view.you)?;
        let game = view.room.game();
        let action = Action::Move {
            number: game.moves().len() + 1,
            pit: game.position().moves().choose(&mut self.chance)?,
        };
        self.client_mut().act(action.clone()).unwrap();
        Some(action)
    }

    /// Does what each bot's client asks, then waits for one of them to have news, or for `limit`.
    pub async fn step(bots: &mut [Bot], limit: Instant) {
        for bot in &mut *bots {
            bot.handle_commands().await;
        }
        select_all(bots.iter_mut().map(|bot| Box::pin(bot.listen(limit)))).await;
    }

    async fn handle_commands(&mut self) {
        while let Some(command) = self.connection.poll(self.now()) {
            match command {
                Command::Connect => Box::pin(self.connect()).await,
                Command::Send(message) => self.send(message).await,
                Command::Disconnect => self.disconnect(),
            }
        }
    }

    async fn connect(&mut self) {
        let server = self.fleet.read().unwrap().choose(&mut self.chance).copied();
        if let Some(server) = server {
            self.socket = dial(server, &self.home.to_string()).await;
        }
        self.tell(self.socket.as_ref().map_or(Event::Closed, |_| Event::Opened));
    }

    fn disconnect(&mut self) {
        self.socket = None;
        let pause = self.connection.deadline().unwrap_or_default().saturating_sub(self.now());
        self.skipped += pause.mul_f64(self.haste);
    }

    async fn send(&mut self, message: mancala_client::Message) {
        let is_act = matches!(message, mancala_client::Message::On(_, Request::Act(_)));
        let text = message.to_json();
        let mishaps: [bool; 5] = [(); 5].map(|()| self.chance.random_bool(self.mishap_rate));
        self.mishaps += mishaps.iter().filter(|&&happens| happens).count();
        let [lost, doubled, cut, abandoned, restarted] = mishaps;
        let copies = if lost { 0 } else { 1 + usize::from(doubled && is_act) };
        for _ in 0..copies {
            // A failure shows when the socket is next read.
            let _ = self.socket.as_mut().unwrap().send(Message::text(&text)).await;
        }
        if abandoned {
            self.abandoned = self.socket.take();
        }
        if restarted {
            // It may come back on another screen, with its moves still to send.
            let presence = if self.chance.random() { Presence::Away } else { Presence::Here };
            self.connection = connection_with(presence, self.client().ticket().clone());
            self.socket = None;
        } else if lost || cut || abandoned {
            self.tell(Event::Closed);
        }
    }

    async fn listen(&mut self, limit: Instant) {
        let deadline = self.connection.deadline().map(|it| it.saturating_sub(self.skipped));
        let limit = deadline.map_or(limit, |deadline| limit.min(self.born + deadline));
        let Some(socket) = &mut self.socket else {
            return tokio::time::sleep_until(limit).await;
        };
        match timeout_at(limit, socket.next()).await {
            Ok(Some(Ok(Message::Text(text)))) => self.tell(Event::of_text(&text)),
            Ok(None | Some(Err(_) | Ok(Message::Close(_)))) => self.tell(Event::Closed),
            _ => {}
        }
    }

    /// The time that the client goes by.
    fn now(&self) -> Duration {
        self.born.elapsed() + self.skipped
    }

    fn tell(&mut self, event: Event) {
        self.connection.handle(event, self.now());
    }
}
