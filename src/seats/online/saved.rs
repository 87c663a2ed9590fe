//! What `online.json` holds: the server setting, the rooms with all that is still to be sent, and the
//! tournaments that are run on this device.

use std::borrow::{Borrow, BorrowMut};
use std::sync::atomic::{AtomicU32, Ordering};

use jiff::civil::Date;
use mancala_client::Ticket;
use mancala_protocol::View;
use mancala_save::{LARGEST_FILE, LineId, Player, PlayerId, Roster};
use mancala_tournament::Logbook;
use serde::{Deserialize, Serialize};

/// A new field needs only a default. Raise this for any other change, read the old form too, and
/// add a sample.
const VERSION: u32 = 3;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// As it was typed.
    pub server: String,
    /// The one that was opened last comes first.
    #[serde(rename = "seats")]
    pub rooms: Vec<SavedRoom>,
    /// Whether that one is open, so that the app starts where it stopped.
    pub in_room: bool,
    /// Whether the player has been asked for a name.
    pub asked_name: bool,
    /// The one that was opened last comes first.
    #[serde(rename = "classes")]
    pub offline: Vec<OfflineTournament>,
    /// Whether that one is open.
    pub in_class: bool,
}

/// So many Swiss tournaments of the largest size fit the file with room to spare.
pub const MOST_OFFLINE: usize = 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OfflineTournament {
    pub date: Option<Date>,
    #[serde(rename = "tournament")]
    pub logbook: Logbook,
}

/// A seat, a place in a tournament, or a room that is watched.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    #[serde(skip, default = "RoomId::fresh")]
    pub id: RoomId,
    /// The lowest was opened last. The file says it by its order.
    #[serde(skip)]
    pub rank: i64,
    pub ticket: Ticket,
    /// The port of the app's own server, if the room is on that.
    pub hosted: Option<u16>,
    /// The id of the other player's latest phrase that has been read.
    pub heard: u32,
    /// Who sits there. An earlier release knew of only one player.
    #[serde(default)]
    pub owner: Option<PlayerId>,
    #[serde(default)]
    pub filed: Option<Filed>,
    #[serde(default, rename = "standing")]
    pub status: RoomStatus,
}

/// It holds for one run of the app.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct RoomId(u32);

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomStatus {
    #[default]
    Listed,
    /// Kept until the server has been told.
    Left,
    /// Never entered, as far as is known. The answer may have been lost, and then only this token
    /// has the seat, so the same invitation tries it again.
    GivenUp,
}

impl RoomId {
    fn fresh() -> RoomId {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        RoomId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl SavedRoom {
    pub fn new(
        ticket: Ticket,
        hosted: Option<u16>,
        owner: Option<PlayerId>,
        rank: i64,
    ) -> SavedRoom {
        SavedRoom {
            id: RoomId::fresh(),
            rank,
            ticket,
            hosted,
            heard: 0,
            owner,
            filed: None,
            status: RoomStatus::Listed,
        }
    }

    pub fn player<'a>(&self, roster: &'a Roster) -> &'a Player {
        self.owner.and_then(|id| roster.get(id)).unwrap_or(roster.first())
    }

    /// Whether forgetting it would lose nothing: its match is over, or it has no seat.
    pub(super) fn is_spent(&self) -> bool {
        let is_over = |view: &View| {
            let play = view.room.play();
            play.outcome().is_some() && play.requests() == Default::default()
        };
        let is_finished =
            self.ticket.tournament_view().is_some_and(|it| it.tournament.is_finished());
        let has_no_seat =
            self.status == RoomStatus::GivenUp || self.ticket.purpose().watch.is_some();
        has_no_seat
            || self.ticket.is_settled()
                && (is_finished || self.ticket.confirmed().is_some_and(is_over))
    }

    /// Whether the room waits for the player: to move, to answer, or to go on with the match.
    pub fn is_own_turn(&self) -> bool {
        let is_it = |View { you, room, .. }: &View| {
            let requests = room.play().requests();
            let (own, other) = (requests.of(*you), requests.of(!*you));
            room.turn() == Some(*you)
                || requests.take_back.is_some_and(|it| it.by != *you && !it.declined)
                || room.turn().is_some() && (other.draw || other.count)
                || !own.play_again && (other.play_again || room.play().is_between_games())
        };
        if self.ticket.is_settled() {
            self.ticket.confirmed().is_some_and(is_it)
        } else {
            self.ticket.expected().as_ref().is_some_and(is_it)
        }
    }
}

impl Borrow<Ticket> for SavedRoom {
    fn borrow(&self) -> &Ticket {
        &self.ticket
    }
}

impl BorrowMut<Ticket> for SavedRoom {
    fn borrow_mut(&mut self) -> &mut Ticket {
        &mut self.ticket
    }
}

/// The latest game of a room that the library has, and where.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Filed {
    pub round: u32,
    /// An earlier release stored a number in its place.
    #[serde(default)]
    pub line: Option<LineId>,
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u32,
    online: T,
}

impl Saved {
    pub fn parse(bytes: &[u8]) -> Option<Saved> {
        let file = (bytes.len() <= LARGEST_FILE).then(|| serde_json::from_slice::<File<_>>(bytes));
        Some(file?.ok().filter(|file| (1..=VERSION).contains(&file.version))?.online)
    }

    pub fn to_text(&self) -> String {
        let file = File { version: VERSION, online: self };
        serde_json::to_string(&file).expect("a room holds only plain data")
    }
}
