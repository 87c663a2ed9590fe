//! Das Bohnenspiel, the bean game of Germany and the Baltic.

use crate::sowing::{Next, Sowing};
use crate::variant::{Leftovers, Variant};
use crate::{Board, CaptureKind, Pit, Place, Side, Step};

const STONES: u8 = 72;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bohnenspiel;

impl Variant for Bohnenspiel {
    const NAME: &'static str = "bohnenspiel";
    const STONES: Option<u8> = Some(STONES);
    const CIRCLES: bool = true;
    const ENDS_ON_REPETITION: bool = true;

    fn start(self) -> Board {
        Board::filled(6, 6)
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        let from = Place::Pit(sowing.mover(), pit);
        let stones = sowing.lift(from);
        let mut place = sowing.sow_past_stores(from, stones);
        while matches!(sowing.board()[place], 2 | 4 | 6) {
            sowing.capture(place, CaptureKind::TwoFourOrSix);
            place = sowing.board().pit_before(place);
        }
        Next::Opponent
    }

    #[inline]
    fn ending(self, board: &Board, to_move: Side) -> Option<Leftovers> {
        Leftovers::once_decided_or_out_of_stones(board, to_move, STONES)
    }
}
