//! A WebSocket on a thread of its own.

mod dial;

use std::error::Error;
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use async_channel::{Receiver, Sender, unbounded};
use async_io::{Async, block_on};
use futures_lite::future::{or, pending};
use mancala_protocol::LONGEST_REPLY;
use tungstenite::Message;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;

use crate::Event;

/// The connection gives up sooner. This only frees the thread.
const PATIENCE: Duration = Duration::from_secs(15);

pub type Wake = Arc<dyn Fn() + Send + Sync>;
type Outcome<T> = Result<T, Box<dyn Error>>;

/// Closes when it is dropped.
pub struct WebSocket {
    outgoing: Sender<String>,
    events: Receiver<Event>,
}

impl WebSocket {
    pub fn open(url: String, wake: Wake) -> Option<WebSocket> {
        let ((outgoing, unsent), (happened, events)) = (unbounded(), unbounded());
        let report = move |event| {
            if happened.try_send(event).is_ok() {
                wake();
            }
        };
        let run = move || {
            // Whatever ended it, the connection does the same: it tries again.
            let _ = relay(&url, &unsent, &report);
            report(Event::Closed);
        };
        thread::Builder::new().name("socket".into()).spawn(run).ok()?;
        Some(WebSocket { outgoing, events })
    }

    pub fn send(&mut self, text: String) {
        // If the thread has ended, `Event::Closed` is on its way.
        let _ = self.outgoing.try_send(text);
    }

    pub fn receive(&self) -> Option<Event> {
        self.events.try_recv().ok()
    }
}

fn connect(url: &Uri) -> Outcome<TcpStream> {
    let host = url.host().ok_or("no host")?.trim_matches(['[', ']']);
    let port = url.port_u16().unwrap_or(if url.scheme_str() == Some("wss") { 443 } else { 80 });
    let addresses = (host, port).to_socket_addrs()?;
    let stream = dial::first_to_answer(addresses, |to| TcpStream::connect_timeout(&to, PATIENCE));
    let stream = stream.ok_or("no answer")?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    Ok(stream)
}

/// Sleeps until there is something to send or to read.
fn relay(url: &str, unsent: &Receiver<String>, report: &impl Fn(Event)) -> Outcome<()> {
    let stream = connect(&url.parse()?)?;
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_frame_size(Some(LONGEST_REPLY))
        .max_message_size(Some(LONGEST_REPLY));
    let opened = tungstenite::client_tls_with_config(url, &stream, Some(config), None);
    let (mut socket, _) = opened.map_err(|cause| cause.to_string())?;
    // From here on the stream does not block.
    let stream = Async::new(&stream)?;
    report(Event::Opened);
    loop {
        let message = unless_blocked(socket.read())?;
        match &message {
            Some(Message::Text(text)) => report(Event::of_text(text)),
            Some(Message::Close(_)) => return Ok(socket.flush()?),
            _ => {}
        }
        if message.is_some() && !unsent.is_closed() {
            continue;
        }
        let is_sent = unless_blocked(socket.flush())?.is_some();
        let writable = async { if is_sent { pending().await } else { stream.writable().await } };
        let ready = async { or(stream.readable(), writable).await.map(|()| None) };
        match block_on(or(async { Ok(Some(unsent.recv().await)) }, ready))? {
            // What cannot be written yet is kept until it is flushed.
            Some(Ok(text)) => drop(unless_blocked(socket.write(Message::text(text)))?),
            Some(Err(_)) => return Ok(socket.close(None)?),
            None => {}
        }
    }
}

fn unless_blocked<T>(result: tungstenite::Result<T>) -> Outcome<Option<T>> {
    match result {
        Err(tungstenite::Error::Io(cause)) if cause.kind() == ErrorKind::WouldBlock => Ok(None),
        other => Ok(Some(other?)),
    }
}
