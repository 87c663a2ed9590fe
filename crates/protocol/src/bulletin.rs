//! A tournament as the server shows it.

use mancala_contest::{EntrantId, Order, Refusal, Tournament};
use mancala_rules::Position;
use serde::{Deserialize, Serialize};

use crate::room::wire::position;
use crate::{Action, Code, Fault, FaultKind, Terms};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentView {
    pub code: Code,
    /// `None` for the organiser.
    pub you: Option<EntrantId>,
    /// The id of the reader's latest act that took effect.
    pub done: u32,
    /// Where each match begins.
    #[serde(flatten, with = "position")]
    pub start: Position,
    pub terms: Terms,
    pub tournament: Tournament,
}

impl TournamentView {
    pub fn new(
        code: Code,
        start: Position,
        terms: Terms,
        tournament: Tournament,
    ) -> TournamentView {
        TournamentView { code, you: None, done: 0, start, terms, tournament }
    }

    /// The tournament after the reader has acted. A player can only leave it.
    pub fn after(&self, action: &Action) -> Result<Tournament, Fault> {
        let mut next = self.tournament.clone();
        match (action, self.you) {
            (Action::Leave, _) if next.is_finished() => {}
            (Action::Leave, you) => next.obey(you.map_or(Order::Finish, Order::Remove))?,
            (&Action::Organise { order }, None) => next.obey(order)?,
            (Action::Organise { .. }, Some(_)) => {
                return Err(FaultKind::NotYours.because("only the organiser runs the tournament"));
            }
            _ => return Err(FaultKind::NotNow.because("that action is for a room")),
        }
        Ok(next)
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Fault {
        let kind = match refusal {
            Refusal::Name => FaultKind::BadName,
            Refusal::Full | Refusal::Begun | Refusal::Finished => FaultKind::Closed,
            _ => FaultKind::NotNow,
        };
        kind.because(refusal)
    }
}
