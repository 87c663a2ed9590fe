//! What ties a seat to its tournament.

use mancala_protocol::{Fault, FaultKind, Purpose};
use mancala_rules::Side;
use mancala_tournament::{Fixture, RoundId};

use crate::hub::Watch;
use crate::record::{Key, Record};
use crate::referee::Referee;
use crate::repository::gone;
use crate::stored_room::StoredRoom;
use crate::stored_tournament::StoredTournament;

pub struct AtBoard<'a> {
    pub tournament: Watch<'a, StoredTournament>,
    key: Key,
    fixture: Fixture,
}

impl<'a> AtBoard<'a> {
    /// The board at which `key` sits in the round that a greeting names, its room, and the side there.
    pub async fn find(
        referee: &'a Referee,
        record: Record<StoredTournament>,
        key: &Key,
        purpose: Purpose,
    ) -> Result<(AtBoard<'a>, Record<StoredRoom>, Side), Fault> {
        let (entrant, logbook) = (record.member(key)?.entrant, record.logbook());
        let place = || {
            let present = logbook.round_id(purpose.round?)?;
            let round = RoundId { attempt: purpose.attempt.unwrap_or(present.attempt), ..present };
            let fixture = logbook.fixture_of(entrant, round)?;
            let is_south = logbook.board_at(fixture)?.player(Side::South) == entrant;
            Some((fixture, if is_south { Side::South } else { Side::North }))
        };
        let (fixture, side) = place().ok_or_else(gone)?;
        let room = referee.room_of(&record, fixture).await?;
        let tournament = referee.tournaments.follow(record).await?;
        Ok((AtBoard { tournament, key: key.clone(), fixture }, room, side))
    }

    /// Brings the room up to date. It fails once the seat is no longer this player's.
    pub async fn settle(
        &self,
        referee: &Referee,
        room: &Watch<'_, StoredRoom>,
    ) -> Result<(), Fault> {
        let record = self.tournament.latest();
        record.member(&self.key)?;
        let board = record.logbook().board_at(self.fixture);
        board.ok_or_else(|| FaultKind::Gone.because("the organiser has undone that round"))?;
        referee.settle(&self.tournament, self.fixture, room).await
    }
}
