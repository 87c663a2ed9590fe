//! A player in a room.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::future::OptionFuture;
use mancala_protocol::{Action, Fault, FaultKind, Reply, View};
use mancala_rules::Side;
use tokio::time::sleep;

use super::board::AtBoard;
use super::{End, Session};
use crate::fleet::{ConnectionId, Fleet};
use crate::hub::Watch;
use crate::record::Record;
use crate::referee::Referee;
use crate::repository::busy;
use crate::stored_room::StoredRoom;
use crate::uptime::Moment;

const VACATE_AGAIN_AFTER: Duration = Duration::from_secs(2);

pub struct Seat<'a> {
    pub room: Watch<'a, StoredRoom>,
    pub side: Side,
    /// `None` for a player who follows the room from elsewhere in their app.
    pub connection: Option<ConnectionId>,
    pub board: Option<Box<AtBoard<'a>>>,
}

impl Session<'_> {
    pub(super) async fn sit(mut self, mut seat: Seat<'_>) {
        let Err(end) = self.play(&mut seat).await;
        let shared = self.shared;
        // It keeps trying, or the other player would see this one as connected for ever. A server
        // that is stopping need not: all its connections end with it.
        let vacate = async {
            while !shared.stopping.is_cancelled()
                && seat.vacate(&shared.referee).await.is_err_and(|fault| fault.kind.is_passing())
            {
                sleep(VACATE_AGAIN_AFTER).await;
            }
        };
        Box::pin(async { tokio::join!(self.end(end), vacate) }).await;
    }

    async fn play(&mut self, seat: &mut Seat<'_>) -> Result<Infallible, End> {
        let referee = &self.shared.referee;
        Box::pin(seat.occupy(referee)).await?;
        let mut servers = referee.fleet.comings_and_goings();
        let mut shown = None;
        loop {
            let now = Box::pin(referee.keep_time(&seat.room)).await?;
            Box::pin(seat.settle(referee)).await?;
            let record = seat.room.latest();
            let other_is_connected = seat.other_is_connected(&record, &referee.fleet);
            let stamp = Some((record.revision, other_is_connected, record.has_outlived_its_code()));
            if std::mem::replace(&mut shown, stamp) != stamp {
                let view = Box::new(seat.view(&record, &referee.fleet, now)?);
                self.reply(Reply::State(view)).await?;
            }
            let change = async {
                let news =
                    OptionFuture::from(seat.board.as_mut().map(|it| it.tournament.changed()));
                tokio::select! {
                    () = seat.room.changed() => {}
                    _ = servers.changed() => {}
                    Some(()) = news => {}
                }
            };
            let Some(act) = self.next_act(change, record.state.time_left(now)).await? else {
                continue;
            };
            Box::pin(seat.settle(referee)).await?;
            let done = Box::pin(referee.act(&seat.room, seat.side, &act)).await;
            if let Some(is_new) = self.unless_refused(done).await? {
                if is_new && matches!(act.action, Action::Move { .. }) {
                    self.shared.metrics.moves.inc();
                }
                // Even a repeated act is answered with the state.
                shown = None;
            }
        }
    }
}

fn replaced() -> Fault {
    FaultKind::Replaced.because("a newer connection has taken this seat")
}

impl Seat<'_> {
    async fn settle(&self, referee: &Referee) -> Result<(), Fault> {
        let Some(board) = &self.board else { return Ok(()) };
        board.settle(referee, &self.room).await
    }

    /// Takes the seat from any older connection.
    async fn occupy(&self, referee: &Referee) -> Result<(), Fault> {
        let Some(connection) = self.connection else { return Ok(()) };
        let occupy = |record: &Record<StoredRoom>| match record.state.connections[self.side.index()]
        {
            // A greeting that was held up must not unseat the connection that was made in its place.
            Some(held) if held > connection && referee.fleet.is_live(held) => Err(replaced()),
            _ => Ok(Some(record.with_connection(self.side, Some(connection)))),
        };
        referee.rooms.change(self.room.latest(), occupy).await.map(drop)
    }

    /// Shows the player as away, unless they have connected again.
    async fn vacate(&self, referee: &Referee) -> Result<(), Fault> {
        let Some(connection) = self.connection else { return Ok(()) };
        let vacate = |record: &Record<StoredRoom>| {
            let still_here = record.state.connections[self.side.index()] == Some(connection);
            Ok(still_here.then(|| record.with_connection(self.side, None)))
        };
        referee.rooms.change(self.room.latest(), vacate).await.map(drop)
    }

    fn view(&self, record: &Record<StoredRoom>, fleet: &Fleet, now: Moment) -> Result<View, Fault> {
        match (self.connection, record.state.connections[self.side.index()]) {
            (None, _) => {}
            (own, held) if held == own => {}
            (own, held) if held > own => return Err(replaced()),
            // A late greeting got in through a server that had not yet heard of this one.
            _ => return Err(busy()),
        }
        Ok(View {
            you: self.side,
            code: record.state.code,
            // While a seat is empty, the only player is the host.
            key: record.state.invitation.filter(|_| record.state.room.has_empty_seat()),
            code_expired: record.has_outlived_its_code(),
            other_connected: self.other_is_connected(record, fleet),
            room: record.room_at(now),
        })
    }

    fn other_is_connected(&self, record: &Record<StoredRoom>, fleet: &Fleet) -> bool {
        record.state.connections[(!self.side).index()]
            .is_some_and(|connection| fleet.is_live(connection))
    }
}
