//! Toguz Korgool, also called Togyzkumalak: the nine-pit game of Central Asia.

use crate::sowing::{Next, Sowing};
use crate::variant::{Leftovers, Variant};
use crate::{Board, CaptureKind, Pit, Place, Side, Step};

const STONES: u8 = 162;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Toguz;

impl Variant for Toguz {
    const NAME: &'static str = "toguz";
    const STONES: Option<u8> = Some(STONES);
    const CIRCLES: bool = true;
    const CAPTURES_BY_PARITY: bool = true;
    const LAID_IN_PAIRS: bool = true;

    fn start(self) -> Board {
        Board::filled(9, 9)
    }

    /// A claimed pit is a *tuzdyk*. Each player may have one, but not the opponent's last pit, nor
    /// the same number as the opponent's.
    fn may_claim(self, board: &Board, row: Side, pit: Pit) -> bool {
        let is_last = pit.index() + 1 >= board.width();
        board.claimed(row).is_none() && !is_last && board.claimed(!row) != Some(pit)
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        sow(self, sowing, pit)
    }

    #[inline]
    fn ending(self, board: &Board, to_move: Side) -> Option<Leftovers> {
        Leftovers::once_decided_or_out_of_stones(board, to_move, STONES)
    }
}

/// A move of this game, or of another `game` that is sown like it.
#[inline]
pub(super) fn sow(game: impl Variant, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
    let from = Place::Pit(sowing.mover(), pit);
    let stones = sowing.lift_leaving_one(from);
    let last = sowing.sow_past_stores(from, stones);
    sowing.empty_claimed_pits();
    if let Place::Pit(row, pit) = last
        && row != sowing.mover()
    {
        take_or_claim(game, sowing, pit);
    }
    Next::Opponent
}

/// The last stone fell in the opponent's `pit`. Takes an even count, or claims a three.
#[inline]
pub(super) fn take_or_claim(game: impl Variant, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) {
    let row = !sowing.mover();
    let place = Place::Pit(row, pit);
    match sowing.board()[place] {
        3 if game.may_claim(sowing.board(), row, pit) => sowing.claim(pit),
        held if held.is_multiple_of(2) => sowing.capture(place, CaptureKind::EvenPit),
        _ => {}
    }
}
