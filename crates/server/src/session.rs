//! One player's WebSocket, from greeting to goodbye.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use mancala_protocol::{Action, Entry, Fault, FaultKind, LONGEST_REQUEST, Reply, Request, Room};
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};
use tracing::debug;

use crate::Shared;
use crate::limits::Origin;
use crate::record::{Key, Link};
use crate::rooms::{Occupant, gone};

const TIME_TO_GREET: Duration = Duration::from_secs(5);
const TIME_TO_SEND: Duration = Duration::from_secs(10);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
/// A client that is silent for one of these is pinged, and after two it is dropped.
const CHECK_EVERY: Duration = Duration::from_secs(10);
const VACATE_AGAIN_AFTER: Duration = Duration::from_secs(2);

/// Why a session ends.
enum End {
    Lost,
    Stopping,
    Refused(Fault),
}

impl From<Fault> for End {
    fn from(fault: Fault) -> End {
        End::Refused(fault)
    }
}

struct Session<'a> {
    shared: &'a Shared,
    socket: WebSocketStream<TokioIo<Upgraded>>,
    origin: Origin,
    heard: Instant,
    /// The revision and the other player's presence in the latest state that was sent.
    shown: Option<(i64, bool)>,
}

pub async fn run(shared: Arc<Shared>, connection: Upgraded, origin: Origin, link: Link) {
    // The default buffers would take a quarter of a megabyte for each player.
    let config = WebSocketConfig::default()
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_write_buffer_size(1 << 16)
        .max_frame_size(Some(LONGEST_REQUEST))
        .max_message_size(Some(LONGEST_REQUEST));
    let stream = TokioIo::new(connection);
    let mut session = Session {
        shared: &shared,
        socket: WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await,
        origin,
        heard: Instant::now(),
        shown: None,
    };
    match session.greet(link).await {
        Err(end) => session.close(end).await,
        Ok(mut seat) => {
            let Err(end) = session.play(&mut seat).await;
            tokio::join!(session.close(end), vacate(&seat, &shared));
        }
    }
}

/// Keeps trying, or the other player would see this one as connected for ever. A server that is
/// stopping need not: all its links end with it.
async fn vacate(seat: &Occupant<'_>, shared: &Shared) {
    while !shared.stopping.is_cancelled()
        && (seat.vacate().await).is_err_and(|fault| fault.kind.is_passing())
    {
        sleep(VACATE_AGAIN_AFTER).await;
    }
}

impl<'a> Session<'a> {
    async fn greet(&mut self, link: Link) -> Result<Occupant<'a>, End> {
        let first = timeout(TIME_TO_GREET, self.receive()).await;
        let Request::Hello(hello) = first.map_err(|_| End::Lost)??? else {
            return Err(End::Refused(malformed("the first message must be `hello`")));
        };
        let Shared { rooms, limits, .. } = self.shared;
        let key = Key::of(&hello.token);
        let record = match (rooms.find(&key).await?, hello.enter) {
            (Some(record), _) => record,
            (None, Some(Entry::Create { name, rules, start })) => {
                let room = Room::open(name, &rules, start.as_deref())?;
                limits.allow_room(self.origin)?;
                let record = rooms.create(&key, room).await?;
                self.shared.metrics.rooms_created.add_one();
                record
            }
            (None, Some(Entry::Join { name, code })) => {
                limits.allow_code(self.origin)?;
                rooms.join(&key, code, name).await?
            }
            (None, None) => return Err(gone().into()),
        };
        Ok(rooms.seat(record, &key, link))
    }

    async fn play(&mut self, seat: &mut Occupant<'_>) -> Result<Infallible, End> {
        seat.occupy().await?;
        let mut checks = interval_at(Instant::now() + CHECK_EVERY, CHECK_EVERY);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            self.show(seat).await?;
            tokio::select! {
                request = self.receive() => self.answer(request?, seat).await?,
                () = seat.changed() => {}
                _ = checks.tick() => {
                    self.check_silence().await?;
                    seat.check_expiry().await?;
                }
            }
        }
    }

    async fn answer(
        &mut self,
        request: Result<Request, Fault>,
        seat: &Occupant<'_>,
    ) -> Result<(), End> {
        let fault = match request {
            Ok(Request::Ping) => return self.reply(Reply::Pong).await,
            Ok(Request::Hello(_)) => malformed("`hello` is only for the first message"),
            Ok(Request::Act(act)) => match seat.act(&act).await {
                Ok(is_new) => {
                    if is_new && matches!(act.action, Action::Move { .. }) {
                        self.shared.metrics.moves.add_one();
                    }
                    // Even a repeated act is answered with the state.
                    self.shown = None;
                    return Ok(());
                }
                Err(fault) if fault.id.is_none() => return Err(fault.into()),
                Err(refusal) => refusal,
            },
            Err(fault) => fault,
        };
        self.refuse(fault).await
    }

    /// Sends the state, unless the player has it.
    async fn show(&mut self, seat: &Occupant<'_>) -> Result<(), End> {
        let latest = Some(seat.stamp());
        if latest == self.shown {
            return Ok(());
        }
        self.shown = latest;
        self.reply(Reply::State(Box::new(seat.view()?))).await
    }

    async fn check_silence(&mut self) -> Result<(), End> {
        match self.heard.elapsed() {
            silence if silence >= 2 * CHECK_EVERY => Err(End::Lost),
            silence if silence >= CHECK_EVERY / 2 => self.send(Message::Ping("".into())).await,
            _ => Ok(()),
        }
    }

    /// The next request, or what is wrong with it. Nothing is lost if this is cancelled.
    async fn receive(&mut self) -> Result<Result<Request, Fault>, End> {
        loop {
            let next = self.shared.stopping.run_until_cancelled(self.socket.next());
            let message = next.await.ok_or(End::Stopping)?.ok_or(End::Lost)?;
            self.heard = Instant::now();
            self.shared.limits.allow_message(self.origin)?;
            return match message {
                Ok(Message::Text(text)) => Ok(Request::parse(&text)),
                Ok(Message::Binary(_)) => Ok(Err(malformed("messages are text, not binary"))),
                Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => continue,
                Err(Error::Capacity(_)) => Err(Fault::too_large().into()),
                Err(Error::Utf8(_)) => Err(malformed("the message is not UTF-8").into()),
                Ok(Message::Close(_)) | Err(_) => Err(End::Lost),
            };
        }
    }

    async fn refuse(&mut self, fault: Fault) -> Result<(), End> {
        // The message may quote what the client sent, so it stays out of the log.
        debug!(origin = %self.origin, kind = ?fault.kind, "refused");
        self.shared.metrics.count_fault(fault.kind);
        self.reply(Reply::Error(fault)).await
    }

    async fn reply(&mut self, reply: Reply) -> Result<(), End> {
        self.send(Message::text(reply.to_json())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(TIME_TO_SEND, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(End::Lost)
    }

    async fn close(mut self, end: End) {
        let goodbye = async {
            let code = match end {
                End::Lost => return self.socket.flush().await.ok(),
                End::Stopping => CloseCode::Restart,
                End::Refused(fault) => self.refuse(fault).await.ok().map(|()| CloseCode::Policy)?,
            };
            let reason = "".into();
            let frame = Some(CloseFrame { code, reason });
            self.send(Message::Close(frame)).await.ok()?;
            // Closing with input unread resets the connection, and the client may lose the error.
            let stream = self.socket.get_mut();
            stream.shutdown().await.ok()?;
            let mut unread = stream.take(1 << 20);
            copy(&mut unread, &mut sink()).await.ok().map(drop)
        };
        let _ = Box::pin(timeout(TIME_TO_CLOSE, goodbye)).await;
    }
}

fn malformed(cause: &str) -> Fault {
    FaultKind::Malformed.because(cause)
}
