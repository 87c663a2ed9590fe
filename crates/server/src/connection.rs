//! One WebSocket, and the sessions that it carries: a single one, or one on each of its channels.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use mancala_protocol::{
    Channel, Envelope, Fault, FaultKind, LONGEST_REQUEST, MOST_CHANNELS, Reply, Request,
};
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::fleet::ConnectionId;
use crate::origin::Origin;
use crate::session::{End, Incoming, Outgoing, Session, malformed};
use crate::shared::Shared;

const TIME_TO_SEND: Duration = Duration::from_secs(10);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
/// Messages each way. Past this, the faster end waits.
const QUEUED: usize = 4;

type Socket = WebSocketStream<TokioIo<Upgraded>>;

struct Reader {
    shared: Arc<Shared>,
    origin: Origin,
    id: ConnectionId,
    outbox: mpsc::Sender<Outgoing>,
    sessions: HashMap<Option<Channel>, mpsc::Sender<Box<Incoming>>>,
    /// That of the latest session. It is `Some(None)` on a connection without channels.
    latest: Option<Option<Channel>>,
}

pub async fn run(shared: Arc<Shared>, upgraded: Upgraded, origin: Origin, id: ConnectionId) {
    // The default buffers would take a quarter of a megabyte for each player.
    let config = WebSocketConfig::default()
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_write_buffer_size(1 << 17)
        .max_frame_size(Some(LONGEST_REQUEST))
        .max_message_size(Some(LONGEST_REQUEST));
    let socket = Socket::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config));
    let (mut sink, mut stream) = socket.await.split();
    let (outbox, unsent) = mpsc::channel(QUEUED);
    let reader = Reader {
        shared: shared.clone(),
        origin,
        id,
        outbox,
        sessions: HashMap::new(),
        latest: None,
    };
    let Err(end) = tokio::select! {
        end = reader.read(&mut stream) => end,
        end = write(&mut sink, unsent) => end,
        () = shared.stopping.cancelled() => Err(End::Stopping),
    };
    let last_word = |fault| Message::text(shared.refusal(origin, fault).to_json());
    if let Ok(socket) = sink.reunite(stream) {
        let _ = Box::pin(timeout(TIME_TO_CLOSE, close(socket, end, last_word))).await;
    }
}

impl Reader {
    async fn read(mut self, stream: &mut SplitStream<Socket>) -> Result<Infallible, End> {
        let time_to_greet = self.shared.config.time_to_greet;
        let greeting = async {
            while self.latest.is_none() {
                self.read_one(stream).await?;
            }
            Ok::<_, End>(())
        };
        Box::pin(timeout(time_to_greet, greeting)).await.map_err(|_| End::Lost)??;
        loop {
            self.read_one(stream).await?;
        }
    }

    async fn read_one(&mut self, stream: &mut SplitStream<Socket>) -> Result<(), End> {
        let mut next = timeout(self.shared.config.silence, stream.next()).await;
        if next.is_err() {
            self.send(Outgoing::Ping).await?;
            next = timeout(self.shared.config.silence, stream.next()).await;
        }
        let message = next.ok().flatten().ok_or(End::Lost)?;
        self.shared.limits.allow_message(self.origin)?;
        match message {
            Ok(Message::Text(text)) => self.route(Envelope::of(&text), Request::parse(&text)).await,
            Ok(Message::Binary(_)) => {
                let fault = malformed("messages are text, not binary");
                self.route(Envelope::default(), Err(fault)).await
            }
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => Ok(()),
            Err(Error::Capacity(_)) => Err(Fault::too_large().into()),
            Err(Error::Utf8(_)) => Err(malformed("the message is not UTF-8").into()),
            Ok(Message::Close(_)) | Err(_) => Err(End::Lost),
        }
    }

    async fn route(&mut self, envelope: Envelope, request: Incoming) -> Result<(), End> {
        // Only the first message can ask for channels.
        let channel = envelope.channel.filter(|_| self.latest != Some(None));
        if envelope.is_bye() && channel.is_some() {
            self.sessions.remove(&channel);
            return Ok(());
        }
        if self.latest < Some(channel) {
            self.begin_session(channel)?;
        }
        match (self.sessions.get(&channel), request) {
            (Some(session), request) => {
                // A session that has ended has said why, and what was on its way to it is dropped.
                let _ = session.send(Box::new(request)).await;
            }
            (None, _) if channel.is_some() => {}
            (None, Ok(Request::Ping)) => self.send(Outgoing::Text(Reply::Pong.to_json())).await?,
            (None, other) => {
                let fault = other.err().unwrap_or_else(|| malformed("that needs a `channel`"));
                self.send(Outgoing::Text(self.shared.refusal(self.origin, fault).to_json()))
                    .await?;
            }
        }
        Ok(())
    }

    fn begin_session(&mut self, channel: Option<Channel>) -> Result<(), Fault> {
        self.sessions.retain(|_, session| !session.is_closed());
        if self.sessions.len() >= MOST_CHANNELS {
            let cause = format!("a connection has at most {MOST_CHANNELS} channels open");
            return Err(FaultKind::TooLarge.because(cause));
        }
        let (session, inbox) = mpsc::channel(QUEUED);
        self.sessions.insert(channel, session);
        self.latest = Some(channel);
        let (shared, origin, outbox) = (self.shared.clone(), self.origin, self.outbox.clone());
        let connection = self.id.on_channel(channel.unwrap_or_default());
        self.shared.connections.spawn(async move {
            Session { shared: &shared, origin, connection, channel, inbox, outbox }.run().await;
        });
        Ok(())
    }

    async fn send(&self, message: Outgoing) -> Result<(), End> {
        self.outbox.send(message).await.map_err(|_| End::Lost)
    }
}

async fn write(
    sink: &mut SplitSink<Socket, Message>,
    mut unsent: mpsc::Receiver<Outgoing>,
) -> Result<Infallible, End> {
    loop {
        let message = match unsent.recv().await.ok_or(End::Lost)? {
            Outgoing::Text(text) => Message::text(text),
            Outgoing::Ping => Message::Ping("".into()),
            Outgoing::Close(fault) => return Err(End::Refused(fault)),
        };
        timeout(TIME_TO_SEND, sink.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(End::Lost)?;
    }
}

async fn close(mut socket: Socket, end: End, last_word: impl Fn(Fault) -> Message) -> Option<()> {
    let code = match end {
        End::Lost => return socket.flush().await.ok(),
        End::Stopping => CloseCode::Restart,
        End::Refused(fault) => {
            socket.send(last_word(fault)).await.ok().map(|()| CloseCode::Policy)?
        }
    };
    socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok()?;
    // Closing with input unread resets the connection, and the client may lose the error.
    let stream = socket.get_mut();
    stream.shutdown().await.ok()?;
    copy(&mut stream.take(1 << 20), &mut sink()).await.ok().map(drop)
}
