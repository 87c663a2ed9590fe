//! One conversation, from its greeting to its end: with a player, a watcher, or someone in a
//! tournament.

mod board;
mod greeting;
mod seat;
mod tournament;
mod watcher;

use std::time::Duration;

use mancala_protocol::{Act, Channel, Envelope, Fault, FaultKind, Reply, Request};
use tokio::sync::mpsc;
use tokio::time::sleep;

use crate::fleet::ConnectionId;
use crate::origin::Origin;
use crate::shared::Shared;

/// A session looks this often whether what it follows has expired.
const CHECK_EVERY: Duration = Duration::from_secs(10);

/// A request, or what is wrong with it.
pub type Incoming = Result<Request, Fault>;

pub enum Outgoing {
    Text(String),
    Ping,
    /// Ends the whole connection.
    Close(Fault),
}

/// Why a session or a connection ends.
pub enum End {
    Lost,
    Stopping,
    Refused(Fault),
}

impl From<Fault> for End {
    fn from(fault: Fault) -> End {
        End::Refused(fault)
    }
}

pub struct Session<'a> {
    pub shared: &'a Shared,
    pub origin: Origin,
    pub connection: ConnectionId,
    pub channel: Option<Channel>,
    /// Boxed, since a queue takes room for 32 at once.
    pub inbox: mpsc::Receiver<Box<Incoming>>,
    pub outbox: mpsc::Sender<Outgoing>,
}

impl Session<'_> {
    async fn end(self, end: End) {
        if let End::Refused(fault) = end {
            let _ = match self.channel {
                Some(_) => self.refuse(fault).await,
                None => self.send(Outgoing::Close(fault)).await,
            };
        }
    }

    /// Waits for a request, for a change, or until a clock runs out. Only an act is left to answer.
    async fn next_act(
        &mut self,
        change: impl Future,
        time_left: Option<Duration>,
    ) -> Result<Option<Act>, End> {
        let request = tokio::select! {
            request = self.inbox.recv() => *request.ok_or(End::Lost)?,
            _ = change => return Ok(None),
            () = sleep(time_left.map_or(CHECK_EVERY, |left| left.min(CHECK_EVERY))) => return Ok(None),
        };
        match request {
            Ok(Request::Act(act)) => return Ok(Some(act)),
            Ok(Request::Ping) => self.reply(Reply::Pong).await?,
            Ok(Request::Hello(_)) => {
                self.refuse(malformed("`hello` is only for the first message")).await?;
            }
            Err(fault) => self.refuse(fault).await?,
        }
        Ok(None)
    }

    /// Passes on the referee's refusal of an act. Any other fault ends the session.
    async fn unless_refused<T>(&self, done: Result<T, Fault>) -> Result<Option<T>, End> {
        match done {
            Err(refusal) if refusal.id.is_some() => self.refuse(refusal).await.map(|()| None),
            done => Ok(Some(done?)),
        }
    }

    async fn refuse(&self, fault: Fault) -> Result<(), End> {
        self.reply(self.shared.refusal(self.origin, fault)).await
    }

    fn reply(&self, reply: Reply) -> impl Future<Output = Result<(), End>> {
        self.send(Outgoing::Text(Envelope::address(reply.to_json(), self.channel)))
    }

    async fn send(&self, message: Outgoing) -> Result<(), End> {
        self.outbox.send(message).await.map_err(|_| End::Lost)
    }
}

pub fn malformed(cause: &str) -> Fault {
    FaultKind::Malformed.because(cause)
}
