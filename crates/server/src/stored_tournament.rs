//! A tournament, and who owns each place in it.

use mancala_protocol::{Code, Fault, TournamentView};
use mancala_tournament::EntrantId;
use serde::{Deserialize, Serialize};

use crate::record::{Key, Record, State};
use crate::repository::gone;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredTournament {
    /// As the organiser sees it.
    #[serde(rename = "bulletin")]
    pub view: TournamentView,
    pub members: Vec<Member>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub key: Key,
    pub entrant: EntrantId,
    /// The id of their latest act that took effect.
    pub done: u32,
}

/// One match of a tournament. Both numbers count from 1.
#[derive(Clone, Copy)]
pub struct Fixture {
    pub round: usize,
    pub board: usize,
}

impl State for StoredTournament {
    const KIND: i64 = 1;

    fn open_code(&self, _expires: i64) -> Option<Code> {
        (!self.view.tournament.is_finished()).then_some(self.view.code)
    }
}

impl Record<StoredTournament> {
    /// What the owner of `key` is shown. A place that is vacant is no longer theirs.
    pub fn view_for(&self, key: &Key) -> Result<TournamentView, Fault> {
        let mut view = self.state.view.clone();
        if *key != self.south {
            let member = self.state.members.iter().find(|it| it.key == *key).ok_or_else(gone)?;
            (view.you, view.done) = (Some(member.entrant), member.done);
        }
        Ok(view)
    }

    /// No token hashes to this, so the seat is reached only by way of the tournament.
    pub fn seat_key(&self, round: usize, entrant: EntrantId) -> Key {
        Key(format!("{}/{round}/{}", self.id, entrant.index()))
    }
}
