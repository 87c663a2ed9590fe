//! A tournament as the server shows it.

use mancala_play::{Terms, is_default};
use mancala_rules::Position;
use mancala_tournament::{Act, EntrantId, Order, Refusal, Tournament};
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
    /// For the organiser: what can be undone, by its index.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undoable: Vec<(usize, Act)>,
}

/// What an action asks of a tournament.
pub enum Wish {
    Order(Order),
    Leave(EntrantId),
    Nothing,
}

impl TournamentView {
    /// What the reader asks by an action, unless that is sure to be refused. A player can only leave.
    pub fn wish(&self, action: &Action) -> Result<Wish, Fault> {
        Ok(match (action, self.you) {
            (Action::Leave, _) if self.tournament.is_finished() => Wish::Nothing,
            (Action::Leave, you) => you.map_or(Wish::Order(Order::Finish), Wish::Leave),
            (Action::Organise { order }, None) => {
                self.tournament.check(order)?;
                Wish::Order(order.clone())
            }
            (Action::Organise { .. }, Some(_)) => {
                return Err(FaultKind::NotYours.because("only the organiser runs the tournament"));
            }
            _ => return Err(FaultKind::NotNow.because("that action is for a room")),
        })
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Fault {
        let kind = match refusal {
            Refusal::NoName | Refusal::NameTaken => FaultKind::BadName,
            Refusal::Full | Refusal::Finished => FaultKind::Closed,
            _ => FaultKind::NotNow,
        };
        kind.because(refusal)
    }
}
