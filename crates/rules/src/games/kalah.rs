//! Kalah, the mancala of most shop-bought boards, with its common house rules.

use crate::sowing::{Next, Sowing};
use crate::variant::{HouseRule, Leftovers, Variant};
use crate::{Board, Pit, Place, Side, Step};

const FEWEST_SEEDS: u8 = 3;
pub(super) const SEEDS: HouseRule =
    HouseRule { name: "seeds", choices: &["seeds=3", "seeds=4", "seeds=5", "seeds=6"] };
const CAPTURE: HouseRule =
    HouseRule { name: "capture", choices: &["capture", "empty-capture", "no-capture"] };
pub(super) const LEFTOVERS: HouseRule =
    HouseRule { name: "leftovers", choices: &["leftovers=owner", "leftovers=emptier"] };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kalah {
    pub seeds: u8,
    pub capture: Capture,
    pub leftovers: Leftovers,
}

/// When a last stone in an empty pit of the mover's is captured, along with the pit across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capture {
    IfStonesAcross,
    Always,
    Never,
}

impl Default for Kalah {
    fn default() -> Kalah {
        Kalah { seeds: 4, capture: Capture::IfStonesAcross, leftovers: Leftovers::Owner }
    }
}

impl Variant for Kalah {
    const NAME: &'static str = "kalah";
    const HOUSE_RULES: &'static [HouseRule] = &[SEEDS, CAPTURE, LEFTOVERS];
    const OFFERS_RANDOM_START: bool = true;

    fn choices(self) -> Vec<&'static str> {
        vec![
            SEEDS.choices[usize::from(self.seeds - FEWEST_SEEDS)],
            CAPTURE.choices[self.capture as usize],
            LEFTOVERS.choices[self.leftovers as usize],
        ]
    }

    fn choose(&mut self, choice: &str) {
        let among = |rule: HouseRule| rule.choices.iter().position(|&listed| listed == choice);
        if let Some(index) = among(SEEDS) {
            self.seeds = FEWEST_SEEDS + index as u8;
        } else if let Some(index) = among(CAPTURE) {
            self.capture = [Capture::IfStonesAcross, Capture::Always, Capture::Never][index];
        } else if let Some(index) = among(LEFTOVERS) {
            self.leftovers = [Leftovers::Owner, Leftovers::Emptier][index];
        }
    }

    fn start(self) -> Board {
        Board::filled(6, self.seeds)
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        let from = Place::Pit(sowing.mover(), pit);
        let stones = sowing.lift(from);
        let last = sowing.sow_through_store(from, stones);
        let Place::Pit(row, pit) = last else {
            return Next::Mover;
        };
        if row == sowing.mover() && sowing.board()[last] == 1 {
            let captures = match self.capture {
                Capture::IfStonesAcross => sowing.board()[sowing.across(pit)] > 0,
                Capture::Always => true,
                Capture::Never => false,
            };
            if captures {
                sowing.capture_across(pit);
            }
        }
        Next::Opponent
    }

    #[inline]
    fn ending(self, board: &Board, _to_move: Side) -> Option<Leftovers> {
        self.leftovers.once_a_row_is_empty(board)
    }
}
