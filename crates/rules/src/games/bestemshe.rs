//! Bestemshe, Kazakh children's first step to Toguz Korgool: five pits of five, and no tuzdyk.

use super::toguz;
use crate::sowing::{Next, Sowing};
use crate::variant::{Leftovers, Variant};
use crate::{Board, Pit, Side, Step};

const STONES: u8 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bestemshe;

impl Variant for Bestemshe {
    const NAME: &'static str = "bestemshe";
    const STONES: Option<u8> = Some(STONES);
    const CIRCLES: bool = true;
    const CAPTURES_BY_PARITY: bool = true;
    const LAID_IN_PAIRS: bool = true;

    fn start(self) -> Board {
        Board::filled(5, 5)
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        toguz::sow(self, sowing, pit)
    }

    #[inline]
    fn ending(self, board: &Board, to_move: Side) -> Option<Leftovers> {
        Leftovers::once_decided_or_out_of_stones(board, to_move, STONES)
    }
}
