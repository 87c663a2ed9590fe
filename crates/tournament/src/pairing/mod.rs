//! Who plays whom next, and who starts. No two meet twice.

mod all_play_all;
mod matching;
mod swiss;

use rand::Rng;
use rand::seq::SliceRandom;

pub use self::all_play_all::berger;
use crate::{EntrantId, Order, Refusal, Round, System, Tournament};

impl Tournament {
    /// How many rounds it takes for all to play all, or for a Swiss to sort out its leaders.
    pub fn planned_rounds(&self) -> usize {
        match self.system {
            System::Swiss => self.field().len().next_power_of_two().ilog2() as usize,
            System::AllPlayAll => self.rounds_for_all(),
        }
    }

    /// The round that would be started now. `chance` draws the lot, if it is the first.
    pub fn next_round(&self, chance: &mut impl Rng) -> Result<Round, Refusal> {
        self.check(&Order::StartRound(self.rounds.len() + 1))?;
        let mut order = self.drawn_order();
        if self.rounds.is_empty() {
            order.shuffle(chance);
        }
        let round = match self.system {
            System::Swiss => self.swiss_round(&order),
            System::AllPlayAll => self.round_for_all(&order),
        };
        let lot = if self.rounds.is_empty() { order } else { Vec::new() };
        Ok(Round { lot, ..round.ok_or(Refusal::NoPairing)? })
    }

    fn lot(&self) -> &[EntrantId] {
        self.rounds.first().map_or(&[], |round| &round.lot)
    }

    /// The field in the order of the lot, with latecomers last.
    fn drawn_order(&self) -> Vec<EntrantId> {
        let mut field = self.field();
        field.sort_by_cached_key(|id| {
            self.lot().iter().position(|it| it == id).unwrap_or(usize::MAX)
        });
        field
    }

    /// Whether they are there for the next round.
    fn is_present(&self, id: EntrantId) -> bool {
        self.entrant(id).is_some_and(|entrant| !entrant.removed && !entrant.sits_out)
    }
}
