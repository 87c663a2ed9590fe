//! Avalanche: Kalah's board and house rules, with relay sowing in place of captures.

use super::kalah::{Kalah, LEFTOVERS, SEEDS};
use crate::sowing::{Next, Sowing};
use crate::variant::{HouseRule, Leftovers, Variant};
use crate::{Board, Pit, Place, Side, Step};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Avalanche(Kalah);

impl Variant for Avalanche {
    const NAME: &'static str = "avalanche";
    const NOTATION: &'static str = "kalah,avalanche";
    const HOUSE_RULES: &'static [HouseRule] = &[SEEDS, LEFTOVERS];
    const WON_IN_ONE_TURN: bool = true;
    const OFFERS_RANDOM_START: bool = true;

    fn choices(self) -> Vec<&'static str> {
        let mut choices = self.0.choices();
        choices.retain(|choice| Self::HOUSE_RULES.iter().any(|rule| rule.offers(choice)));
        choices
    }

    fn choose(&mut self, choice: &str) {
        self.0.choose(choice);
    }

    fn start(self) -> Board {
        self.0.start()
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        match sowing.relay_through_store(pit) {
            Place::Store(_) => Next::Mover,
            Place::Pit(..) => Next::Opponent,
        }
    }

    #[inline]
    fn ending(self, board: &Board, to_move: Side) -> Option<Leftovers> {
        self.0.ending(board, to_move)
    }
}
