//! Pallanguzhi, from Tamil Nadu. Each family's rules differ, and this is one common form.

use crate::sowing::{Next, Sowing};
use crate::variant::{Leftovers, Variant};
use crate::{Board, CaptureKind, Pit, Place, Side, Step};

const STONES: u8 = 84;
/// A few sowings would go on for ever.
const MOST_HANDFULS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pallanguzhi;

impl Variant for Pallanguzhi {
    const NAME: &'static str = "pallanguzhi";
    const STONES: Option<u8> = Some(STONES);
    const CIRCLES: bool = true;
    const ENDS_ON_REPETITION: bool = true;

    fn start(self) -> Board {
        Board::filled(7, 6)
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        let mut following = Place::Pit(sowing.mover(), pit);
        for _ in 0..MOST_HANDFULS {
            let last = sow_handful(sowing, following);
            following = sowing.board().pit_after(last);
            if sowing.board()[following] == 0 {
                sowing.capture(sowing.board().pit_after(following), CaptureKind::PastEmptyPit);
                return Next::Opponent;
            }
        }
        sowing.report(Step::CutShort);
        Next::Opponent
    }

    #[inline]
    fn ending(self, board: &Board, to_move: Side) -> Option<Leftovers> {
        Leftovers::once_decided_or_out_of_stones(board, to_move, STONES)
    }
}

/// Returns where the last stone fell.
#[inline]
fn sow_handful(sowing: &mut Sowing<impl FnMut(Step)>, from: Place) -> Place {
    let mut place = from;
    for in_hand in (0..sowing.lift(from)).rev() {
        place = sowing.sow_past_stores(place, 1);
        if in_hand > 0 && sowing.board()[place] == 4 {
            sowing.capture_for(place.owner(), place, CaptureKind::Four);
        }
    }
    place
}
