//! A tournament, and who owns each place in it.

use mancala_play::Terms;
use mancala_protocol::{Code, Fault, FaultKind, TournamentView};
use mancala_rules::Position;
use mancala_tournament::{EntrantId, Logbook, RoundId};
use serde::{Deserialize, Serialize};

use crate::record::{Key, Record, State};
use crate::repository::gone;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredTournament {
    #[serde(rename = "bulletin")]
    pub held: Held,
    /// Of those who have had one place, only the last has it now.
    pub members: Vec<Member>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Held {
    pub code: Code,
    /// The id of the organiser's latest act that took effect.
    pub done: u32,
    /// Where each match begins.
    #[serde(flatten)]
    pub start: Position,
    pub terms: Terms,
    #[serde(rename = "tournament")]
    pub logbook: Logbook,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub key: Key,
    pub entrant: EntrantId,
    /// The id of their latest act that took effect.
    pub done: u32,
}

impl State for StoredTournament {
    const KIND: i64 = 1;

    /// It is kept after the finish, since that can be undone.
    fn open_code(&self, _expires: i64) -> Option<Code> {
        Some(self.held.code)
    }
}

impl Record<StoredTournament> {
    pub fn logbook(&self) -> &Logbook {
        &self.state.held.logbook
    }

    /// Whether `key` is the organiser's, or has ever had a place.
    pub fn knows(&self, key: &Key) -> bool {
        *key == self.south || self.state.members.iter().any(|member| member.key == *key)
    }

    /// The player whose place `key` owns.
    pub fn member(&self, key: &Key) -> Result<&Member, Fault> {
        let members = &self.state.members;
        let member = members.iter().find(|it| it.key == *key).ok_or_else(gone)?;
        let is_last = members
            .iter()
            .rfind(|it| it.entrant == member.entrant)
            .is_some_and(|it| it.key == *key);
        let has_place =
            is_last && self.logbook().entrant(member.entrant).is_some_and(|it| !it.vacant);
        has_place
            .then_some(member)
            .ok_or_else(|| FaultKind::Vacated.because("that place is for another device now"))
    }

    /// What the owner of `key` is shown.
    pub fn view_for(&self, key: &Key) -> Result<TournamentView, Fault> {
        let Held { code, done, start, terms, ref logbook } = self.state.held;
        let (you, done, tournament, undoable) = if *key == self.south {
            (None, done, (**logbook).clone(), logbook.undoable())
        } else {
            let &Member { entrant, done, .. } = self.member(key)?;
            (Some(entrant), done, logbook.as_seen_by(entrant), Vec::new())
        };
        Ok(TournamentView { code, you, done, start, terms, tournament, undoable })
    }

    /// No token hashes to this, so the seat is reached only by way of the tournament.
    pub fn seat_key(&self, RoundId { number, attempt }: RoundId, entrant: EntrantId) -> Key {
        let again = if attempt > 0 { format!("/{attempt}") } else { String::new() };
        Key(format!("{}/{number}/{}{again}", self.id, entrant.index()))
    }
}
