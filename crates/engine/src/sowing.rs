//! The hand that moves stones. Rules work only through it, so every change is reported as a step.

use crate::{Board, Pit, Place, Side};

/// One thing that happens in a move. Replaying a move's steps gives the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Every stone of a pit goes into the hand.
    Lift { from: Place, stones: u8 },
    /// One stone falls from the hand.
    Drop { into: Place },
    /// Every stone of a pit goes to the store of `by`. One capture may take several pits.
    Capture {
        from: Place,
        stones: u8,
        by: Side,
        kind: CaptureKind,
    },
    /// The mover plays again.
    ExtraTurn,
    /// The game is over, and the stones left in a row go to a store.
    Sweep { row: Side, stones: u8, to: Side },
}

/// Why stones are captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaptureKind {
    /// The last stone fell in an empty pit of the mover's.
    EmptyPit,
    /// The last stone made an opponent's pit even.
    EvenPit,
}

/// Who moves after a sowing, unless it ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Mover,
    Opponent,
}

/// A move being played. `observe` hears each step, and compiles to nothing when it is empty.
pub(crate) struct Sowing<'a, O> {
    board: &'a mut Board,
    mover: Side,
    observe: O,
}

impl<'a, O: FnMut(Step)> Sowing<'a, O> {
    pub fn new(board: &'a mut Board, mover: Side, observe: O) -> Self {
        Sowing {
            board,
            mover,
            observe,
        }
    }

    pub fn board(&self) -> &Board {
        self.board
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    /// Empties a pit into the hand and says how many stones it held.
    pub fn lift(&mut self, from: Place) -> u8 {
        let stones = std::mem::take(self.board.stones_mut(from));
        (self.observe)(Step::Lift { from, stones });
        stones
    }

    pub fn drop_into(&mut self, into: Place) {
        *self.board.stones_mut(into) += 1;
        (self.observe)(Step::Drop { into });
    }

    /// Drops a stone in each of the places that follow `from`, feeding the mover's store and
    /// skipping the opponent's. Returns where the last one fell.
    pub fn sow_through_store(&mut self, from: Place, stones: u8) -> Place {
        let mut place = from;
        for _ in 0..stones {
            place = match place {
                Place::Pit(side, pit) if pit.index() + 1 < self.board.width() => {
                    Place::Pit(side, Pit::from_index(pit.index() + 1))
                }
                Place::Pit(side, _) if side == self.mover => Place::Store(side),
                row_end => Place::Pit(!row_end.owner(), Pit::from_index(0)),
            };
            self.drop_into(place);
        }
        place
    }

    /// Moves a pit's stones, if it has any, to the mover's store.
    pub fn capture(&mut self, from: Place, kind: CaptureKind) {
        let by = self.mover;
        let stones = self.bank(from, by);
        if stones > 0 {
            (self.observe)(Step::Capture {
                from,
                stones,
                by,
                kind,
            });
        }
    }

    /// The pit that faces one of the mover's own.
    pub fn across(&self, own: Pit) -> Place {
        Place::Pit(!self.mover, self.board.across(own))
    }

    /// Takes the stone that fell in an empty pit of the mover's, and the pit across from it.
    pub fn capture_across(&mut self, own: Pit) {
        self.capture(self.across(own), CaptureKind::EmptyPit);
        self.capture(Place::Pit(self.mover, own), CaptureKind::EmptyPit);
    }

    pub fn grant_extra_turn(&mut self) {
        (self.observe)(Step::ExtraTurn);
    }

    /// Moves all that is left in a row to the store of `to`.
    pub fn sweep(&mut self, row: Side, to: Side) {
        let pits = self.board.pits();
        let stones = pits.map(|pit| self.bank(Place::Pit(row, pit), to)).sum();
        if stones > 0 {
            (self.observe)(Step::Sweep { row, stones, to });
        }
    }

    fn bank(&mut self, from: Place, to: Side) -> u8 {
        let stones = std::mem::take(self.board.stones_mut(from));
        *self.board.stones_mut(Place::Store(to)) += stones;
        stones
    }
}
