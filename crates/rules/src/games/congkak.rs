//! Congkak, the game of maritime South-East Asia: one round, played in turns.

use crate::sowing::{Next, Sowing};
use crate::variant::{Leftovers, Variant};
use crate::{Board, Pit, Place, Side, Step};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Congkak;

impl Variant for Congkak {
    const NAME: &'static str = "congkak";
    const STONES: Option<u8> = Some(98);
    const CLOCKWISE: bool = true;
    const WON_IN_ONE_TURN: bool = true;

    fn start(self) -> Board {
        Board::filled(7, 7)
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        let Place::Pit(row, last) = sowing.relay_through_store(pit) else {
            return Next::Mover;
        };
        if row == sowing.mover() && sowing.board()[sowing.across(last)] > 0 {
            sowing.capture_across(last);
        }
        Next::Opponent
    }

    #[inline]
    fn ending(self, board: &Board, _to_move: Side) -> Option<Leftovers> {
        (board.in_pits() == 0).then_some(Leftovers::Owner)
    }
}
