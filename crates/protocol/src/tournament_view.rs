//! A tournament as the server shows it.

use mancala_play::Terms;
use mancala_rules::Position;
use mancala_tournament::{EntrantId, Order, Refusal, Tournament};
use serde::{Deserialize, Serialize};

use crate::{Action, Code, Fault, FaultKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentView {
    pub code: Code,
    /// `None` for the organiser.
    pub you: Option<EntrantId>,
    /// The id of the reader's latest act that took effect.
    pub done: u32,
    /// Where each match begins.
    #[serde(flatten)]
    pub start: Position,
    pub terms: Terms,
    pub tournament: Tournament,
}

impl TournamentView {
    /// The tournament after the reader has acted. A player can only leave it.
    pub fn after(&self, action: &Action) -> Result<Tournament, Fault> {
        let mut next = self.tournament.clone();
        match (action, self.you) {
            (Action::Leave, _) if next.is_finished() => {}
            (Action::Leave, you) => next.handle_order(you.map_or(Order::Finish, Order::Remove))?,
            (&Action::Organise { order }, None) => next.handle_order(order)?,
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
            Refusal::RoundInPlay | Refusal::NobodyToPair | Refusal::Unknown => FaultKind::NotNow,
        };
        kind.because(refusal)
    }
}
