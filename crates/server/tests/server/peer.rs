//! A client written from `docs/protocol.md` alone, which can also say what it should not.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use mancala_server::Server;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::bot::{Socket, dial};
use crate::process::Process;

pub struct Peer(pub Socket);

/// A server in another process, or in this one.
pub trait Listening {
    fn address(&self) -> SocketAddr;
}

impl Listening for Process {
    fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Listening for Server {
    fn address(&self) -> SocketAddr {
        Server::address(self)
    }
}

pub fn token(number: u32) -> String {
    format!("{number:a>64}")
}

pub fn hello(number: u32, enter: Value) -> Value {
    json!({"type": "hello", "version": 1, "token": token(number), "enter": enter})
}

pub fn create(number: u32) -> Value {
    hello(number, json!({"create": {"name": "Ada", "rules": "kalah"}}))
}

pub fn join(number: u32, code: &Value) -> Value {
    hello(number, json!({"join": {"name": "<Bo>", "code": code}}))
}

pub fn resume(number: u32) -> Value {
    hello(number, Value::Null)
}

pub fn sow(id: u32, number: u32, pit: u32) -> Value {
    json!({"type": "act", "id": id, "action": "move", "number": number, "pit": pit})
}

pub fn act(id: u32, action: &str) -> Value {
    json!({"type": "act", "id": id, "action": action})
}

pub fn order(id: u32, order: Value) -> Value {
    with(act(id, "organise"), json!({"order": order}))
}

pub fn enter(number: u32, name: &str, code: &Value) -> Value {
    hello(number, json!({"join": {"name": name, "code": code}}))
}

/// A message with more fields.
pub fn with(mut message: Value, fields: Value) -> Value {
    message.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    message
}

impl Peer {
    pub async fn connect(server: &impl Listening) -> Peer {
        Peer::connect_from(server, "10.0.0.1").await
    }

    pub async fn connect_from(server: &impl Listening, home: &str) -> Peer {
        Peer(dial(server.address(), home).await.unwrap())
    }

    /// Connects, and returns the answer to `hello` too.
    pub async fn greet(server: &impl Listening, hello: impl ToString) -> (Peer, Value) {
        let mut peer = Peer::connect(server).await;
        let answer = peer.ask(hello).await;
        (peer, answer)
    }

    /// The same for a client that speaks version 2, and one after it.
    pub async fn welcome(server: &impl Listening, hello: Value) -> (Peer, Value) {
        let (mut peer, welcome) = Peer::greet(server, with(hello, json!({"up_to": 3}))).await;
        assert_eq!((&welcome["type"], &welcome["version"]), (&json!("welcome"), &json!(2)));
        let answer = peer.next().await;
        (peer, answer)
    }

    /// South with token 1 and North with token 2, with nothing left to read.
    pub async fn pair(of_south: &impl Listening, of_north: &impl Listening) -> (Peer, Peer) {
        let (mut south, state) = Peer::greet(of_south, create(1)).await;
        let (mut north, state) = Peer::greet(of_north, join(2, &state["code"])).await;
        if state["other_connected"] != true {
            north.until("/other_connected", json!(true)).await;
        }
        south.until("/other_connected", json!(true)).await;
        (south, north)
    }

    pub async fn ask(&mut self, message: impl ToString) -> Value {
        let message = Message::text(message.to_string());
        self.0.send(message).await.unwrap();
        self.next().await
    }

    /// The next message, or `null` once the connection has closed.
    pub async fn next(&mut self) -> Value {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(60), self.0.next());
            match next.await.expect("the server says nothing") {
                Some(Ok(Message::Text(text))) => return text.parse().unwrap(),
                Some(Ok(Message::Ping(_))) => {}
                _ => return Value::Null,
            }
        }
    }

    /// Sends a message, and waits for nothing.
    pub async fn tell(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    pub async fn until(&mut self, pointer: &str, value: Value) {
        loop {
            let message = self.next().await;
            assert!(!message.is_null(), "closed before {pointer} was {value}");
            if message.pointer(pointer) == Some(&value) {
                return;
            }
        }
    }
}

pub fn get(server: &impl Listening, path: &str) -> String {
    request(server, "GET", path)
}

/// The whole response to a request that accepts gzip.
pub fn request(server: &impl Listening, method: &str, path: &str) -> String {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let request = format!("{method} {path} HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    String::from_utf8_lossy(&response).into()
}

pub async fn eventually(is_so: impl AsyncFn() -> bool) {
    let wait = async {
        while !is_so().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    let limit = Duration::from_secs(60);
    tokio::time::timeout(limit, wait).await.unwrap();
}
