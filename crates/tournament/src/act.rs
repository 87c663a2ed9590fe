//! One thing that happened, and what it does to a tournament.

use serde::{Deserialize, Serialize};

use crate::entrant::one_line;
use crate::{BoardResult, Entrant, EntrantId, Order, Refusal, Round, Tournament};

/// It holds all that chance or a search decided, so that a replay always comes out the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// The organiser entered these names.
    Listed(Vec<(EntrantId, String)>),
    /// The organiser started a round.
    Paired(Round),
    /// Any other order.
    Ordered(Order),
    /// A player came with the code. Once play has begun, they wait to be let in.
    Joined(EntrantId, String),
    Left(EntrantId),
    /// A match that was played online came to its end.
    Reported {
        round: usize,
        board: usize,
        result: BoardResult,
    },
}

impl Act {
    pub(crate) fn is_organisers(&self) -> bool {
        matches!(self, Act::Listed(_) | Act::Paired(_) | Act::Ordered(_))
    }

    /// The round of which it gives a result.
    pub(crate) fn round_decided(&self) -> Option<usize> {
        match *self {
            Act::Reported { round, .. } | Act::Ordered(Order::SetVerdict { round, .. }) => {
                Some(round)
            }
            _ => None,
        }
    }
}

impl Tournament {
    /// It checks only that the act has something to act on. [`Tournament::check`] knows the rules.
    pub(crate) fn apply(&mut self, act: &Act) -> Result<(), Refusal> {
        match *act {
            Act::Listed(ref names) => {
                for (id, name) in names {
                    *self.place(*id)? = Entrant { name: name.clone(), ..Entrant::default() };
                }
            }
            Act::Paired(ref round) => {
                self.fits(round).then_some(()).ok_or(Refusal::Unknown)?;
                self.rounds.push(round.clone());
                self.entrants.iter_mut().for_each(|entrant| entrant.sits_out = false);
            }
            Act::Ordered(ref order) => self.carry_out(order)?,
            Act::Joined(id, ref name) => {
                let is_late = !self.rounds.is_empty();
                let entrant = self.place(id)?;
                entrant.vacant = false;
                if entrant.removed {
                    (entrant.name, entrant.removed, entrant.waiting) =
                        (name.clone(), is_late, is_late);
                }
            }
            Act::Left(id) => self.remove(id)?,
            Act::Reported { round, board, result } => self.decide(round, board, result)?,
        }
        Ok(())
    }

    fn carry_out(&mut self, order: &Order) -> Result<(), Refusal> {
        match *order {
            Order::Title(ref title) => self.title = one_line(title, Tournament::LONGEST_TITLE),
            Order::SetVerdict { round, board, result } => self.decide(round, board, result)?,
            Order::Rename { entrant, ref name } => {
                self.entrant_mut(entrant)?.name = one_line(name, Entrant::LONGEST_NAME);
            }
            Order::SitOut(id) => self.entrant_mut(id)?.sits_out = true,
            Order::Remove(id) => self.remove(id)?,
            Order::Admit(id) => {
                let entrant = self.entrant_mut(id)?;
                (entrant.removed, entrant.waiting, entrant.sits_out) = (false, false, false);
            }
            Order::Vacate(id) => self.entrant_mut(id)?.vacant = true,
            Order::Finish => self.finished = true,
            Order::StartRound(_) | Order::Undo(_) => return Err(Refusal::Unknown),
        }
        Ok(())
    }

    fn remove(&mut self, id: EntrantId) -> Result<(), Refusal> {
        let entrant = self.entrant_mut(id)?;
        (entrant.removed, entrant.waiting, entrant.sits_out) = (true, false, false);
        if let Some(round) = self.rounds.last_mut()
            && let Some((index, side)) = round.place_of(id)
        {
            round.boards[index].result.get_or_insert(BoardResult::forfeited_by(side));
        }
        Ok(())
    }

    fn decide(&mut self, round: usize, board: usize, result: BoardResult) -> Result<(), Refusal> {
        self.board(round, board).ok_or(Refusal::Unknown)?;
        self.rounds[round - 1].boards[board - 1].result = Some(result);
        Ok(())
    }

    fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, Refusal> {
        self.entrants.get_mut(id.index()).ok_or(Refusal::Unknown)
    }

    /// The list grows to hold it. An entry that was undone leaves a gap, so that no id ever moves.
    fn place(&mut self, id: EntrantId) -> Result<&mut Entrant, Refusal> {
        if id.index() >= Tournament::LONGEST_LIST {
            return Err(Refusal::Full);
        }
        self.entrants.resize_with(self.entrants.len().max(id.index() + 1), Entrant::nobody);
        self.entrant_mut(id)
    }
}
