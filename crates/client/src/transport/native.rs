//! A WebSocket on a thread of its own.

mod dial;

use std::error::Error;
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use mancala_protocol::LONGEST_REPLY;
use tungstenite::Message;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;

use crate::Event;

/// The client gives up sooner. This only frees the thread.
const PATIENCE: Duration = Duration::from_secs(15);
/// A message may wait this long to be sent; less would cost battery.
const LISTEN_FOR: Duration = Duration::from_millis(40);

type Socket = tungstenite::WebSocket<MaybeTlsStream<TcpStream>>;
type Outcome<T> = Result<T, Box<dyn Error>>;

/// Closes when it is dropped.
pub struct WebSocket {
    outgoing: Sender<String>,
    events: Receiver<Event>,
}

impl WebSocket {
    pub fn open(url: String) -> Option<WebSocket> {
        let (outgoing, unsent) = mpsc::channel();
        let (report, events) = mpsc::channel();
        let run = move || {
            // Whatever ended it, the client does the same: it connects again.
            let _ = connect(&url).and_then(|socket| relay(socket, &unsent, &report));
            let _ = report.send(Event::Closed);
        };
        thread::Builder::new().name("socket".into()).spawn(run).ok()?;
        Some(WebSocket { outgoing, events })
    }

    pub fn send(&mut self, text: String) {
        // If the thread has ended, `Event::Closed` is on its way.
        let _ = self.outgoing.send(text);
    }

    pub fn receive(&self) -> Option<Event> {
        self.events.try_recv().ok()
    }
}

fn connect(url: &str) -> Outcome<Socket> {
    let url: Uri = url.parse()?;
    let host = url.host().ok_or("no host")?.trim_matches(['[', ']']);
    let port = url.port_u16().unwrap_or(if url.scheme_str() == Some("wss") { 443 } else { 80 });
    let addresses = (host, port).to_socket_addrs()?;
    let stream = dial::first_to_answer(addresses, |to| TcpStream::connect_timeout(&to, PATIENCE));
    let stream = stream.ok_or("no answer")?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;

    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_frame_size(Some(LONGEST_REPLY))
        .max_message_size(Some(LONGEST_REPLY));
    let (socket, _) = tungstenite::client_tls_with_config(url, stream, Some(config), None)?;
    match socket.get_ref() {
        MaybeTlsStream::Plain(stream) => stream.set_read_timeout(Some(LISTEN_FOR))?,
        MaybeTlsStream::Rustls(tls) => tls.get_ref().set_read_timeout(Some(LISTEN_FOR))?,
        _ => return Err("an unknown kind of stream".into()),
    }
    Ok(socket)
}

fn relay(mut socket: Socket, unsent: &Receiver<String>, report: &Sender<Event>) -> Outcome<()> {
    report.send(Event::Opened)?;
    loop {
        match unsent.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => report.send(Event::Text(text.as_str().into()))?,
                Ok(Message::Close(_)) => return Ok(socket.flush()?),
                Ok(_) => {}
                Err(tungstenite::Error::Io(cause)) if is_silence(cause.kind()) => {}
                Err(cause) => return Err(cause.into()),
            },
        }
    }
}

fn is_silence(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}
