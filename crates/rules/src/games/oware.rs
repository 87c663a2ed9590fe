//! Oware, the West African game, by the Abapa tournament rules.

use crate::sowing::{Next, Sowing};
use crate::variant::{Leftovers, Variant};
use crate::{Board, CaptureKind, IllegalMove, Pit, Place, Side, Step};

const STONES: u8 = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Oware;

impl Variant for Oware {
    const NAME: &'static str = "oware";
    const STONES: Option<u8> = Some(STONES);
    const CIRCLES: bool = true;
    const ENDS_ON_REPETITION: bool = true;

    fn start(self) -> Board {
        Board::filled(6, 4)
    }

    #[inline]
    fn forbids(self, board: &Board, mover: Side, pit: Pit) -> Option<IllegalMove> {
        let stays_home = pit.index() + usize::from(board[Place::Pit(mover, pit)]) < board.width();
        (stays_home && board.row_is_empty(!mover)).then_some(IllegalMove::MustFeed(pit))
    }

    #[inline]
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        let from = Place::Pit(sowing.mover(), pit);
        let mut last = from;
        for _ in 0..sowing.lift(from) {
            last = sowing.board().pit_after(last);
            if last == from {
                last = sowing.board().pit_after(last);
            }
            sowing.drop_into(last);
        }
        if let Place::Pit(row, pit) = last
            && row != sowing.mover()
        {
            capture_back_from(sowing, row, pit);
        }
        Next::Opponent
    }

    #[inline]
    fn ending(self, board: &Board, to_move: Side) -> Option<Leftovers> {
        let playable = |pit| {
            board[Place::Pit(to_move, pit)] > 0 && self.forbids(board, to_move, pit).is_none()
        };
        let over = board.a_store_holds_more_than(STONES / 2) || !board.pits().any(playable);
        over.then_some(Leftovers::Owner)
    }
}

/// Takes the run of twos and threes that ends at `last`, unless that is all that the row holds.
#[inline]
fn capture_back_from(sowing: &mut Sowing<impl FnMut(Step)>, row: Side, last: Pit) {
    let counts = sowing.board().row(row);
    let reached = &counts[..=last.index()];
    let before_run = reached.iter().rposition(|stones| !matches!(stones, 2 | 3));
    let run = before_run.map_or(0, |index| index + 1)..reached.len();
    if run.is_empty() {
        return;
    }
    if counts[run.clone()].iter().sum::<u8>() == counts.iter().sum() {
        return sowing.report(Step::Spare { row });
    }
    for pit in run.rev().map(Pit::from_index) {
        sowing.capture(Place::Pit(row, pit), CaptureKind::TwoOrThree);
    }
}
