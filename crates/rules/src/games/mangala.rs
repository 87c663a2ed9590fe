//! Mangala, the Turkish game.

use super::toguz;
use crate::sowing::{Next, Sowing};
use crate::variant::{HouseRule, Leftovers, Variant};
use crate::{Board, Pit, Place, Side, Step};

const KALE: HouseRule = HouseRule { name: "kale", choices: &["no-kale", "kale"] };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mangala {
    /// A three wins the pit itself: a *kale*, which is Toguz Korgool's tuzdyk by another name.
    pub kale: bool,
}

impl Variant for Mangala {
    const NAME: &'static str = "mangala";
    const HOUSE_RULES: &'static [HouseRule] = &[KALE];

    fn choices(self) -> Vec<&'static str> {
        vec![KALE.choices[usize::from(self.kale)]]
    }

    fn choose(&mut self, choice: &str) {
        self.kale = choice == "kale";
    }

    fn start(self) -> Board {
        Board::filled(6, 4)
    }

    fn may_claim(self, board: &Board, row: Side, pit: Pit) -> bool {
        self.kale && toguz::Toguz.may_claim(board, row, pit)
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        let from = Place::Pit(sowing.mover(), pit);
        let stones = sowing.lift_leaving_one(from);
        let last = sowing.sow_through_store(from, stones);
        sowing.empty_claimed_pits();
        let Place::Pit(row, pit) = last else {
            return Next::Mover;
        };
        if row != sowing.mover() {
            toguz::take_or_claim(self, sowing, pit);
        } else if sowing.board()[last] == 1 && sowing.board()[sowing.across(pit)] > 0 {
            sowing.capture_across(pit);
        }
        Next::Opponent
    }

    #[inline]
    fn ending(self, board: &Board, _to_move: Side) -> Option<Leftovers> {
        Leftovers::Emptier.once_a_row_is_empty(board)
    }
}
