//! The hand that moves stones. Rules work only through it, so every change is reported as a step.

use crate::{Board, Pit, Place, Side};

/// One thing that happens in a move. Replaying a move's steps gives the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Every stone of a pit goes into the hand.
    Lift { from: Place, stones: u8 },
    /// One stone falls from the hand.
    Drop { into: Place },
    /// A sowing that might never end is stopped.
    CutShort,
    /// Every stone of a pit goes to the store of `by`. One capture may take several pits.
    Capture { from: Place, stones: u8, by: Side, kind: CaptureKind },
    /// A pit of the opponent's `row` belongs to the mover from now on.
    Claim { row: Side, pit: Pit },
    /// Nothing is captured, because the capture would have emptied `row`.
    Spare { row: Side },
    /// The mover plays again.
    ExtraTurn,
    /// `side` is to move and has no stones, so the other player moves.
    Pass { side: Side },
    /// The position has come before, which ends the game.
    Repetition,
    /// The game is over, and the stones left in a row go to a store.
    Sweep { row: Side, stones: u8, to: Side },
}

/// Why stones are captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureKind {
    /// The last stone fell in an empty pit of the mover's.
    EmptyPit,
    /// The last stone made an opponent's pit even.
    EvenPit,
    /// The last stone made an opponent's pit two or three, as were the pits taken with it.
    TwoOrThree,
    /// The last stone won the pit itself: a [`Step::Claim`] comes first.
    Claim,
    /// The stones fell in a claimed pit.
    ClaimedPit,
    /// The last stone made a pit two, four or six, as were the pits taken with it.
    TwoFourOrSix,
    /// The pit after the last stone was empty, and this one follows it.
    PastEmptyPit,
    /// A stone made the pit four in passing. They go to the owner of the row, whoever sows.
    Four,
}

impl CaptureKind {
    /// A name for it that never changes, such as `even-pit`.
    pub fn name(self) -> &'static str {
        match self {
            CaptureKind::EmptyPit => "empty-pit",
            CaptureKind::EvenPit => "even-pit",
            CaptureKind::TwoOrThree => "two-or-three",
            CaptureKind::Claim => "claim",
            CaptureKind::ClaimedPit => "claimed-pit",
            CaptureKind::TwoFourOrSix => "two-four-or-six",
            CaptureKind::PastEmptyPit => "past-empty-pit",
            CaptureKind::Four => "four",
        }
    }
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
        Sowing { board, mover, observe }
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

    /// Lifts a pit and drops the first stone straight back, unless it is the only one. Says how many
    /// stones are left in the hand.
    pub fn lift_leaving_one(&mut self, from: Place) -> u8 {
        match self.lift(from) {
            stones @ 2.. => {
                self.drop_into(from);
                stones - 1
            }
            lone => lone,
        }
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
                Place::Pit(side, pit)
                    if side == self.mover && pit.index() + 1 == self.board.width() =>
                {
                    Place::Store(side)
                }
                _ => self.board.pit_after(place),
            };
            self.drop_into(place);
        }
        place
    }

    /// Sows the mover's `pit`, and then each pit that the last stone finds stones in. Returns where
    /// that ends: in the store or in an empty pit. Every lap feeds the store, so it does end.
    pub fn relay_through_store(&mut self, pit: Pit) -> Place {
        let mut last = Place::Pit(self.mover, pit);
        loop {
            let stones = self.lift(last);
            last = self.sow_through_store(last, stones);
            if matches!(last, Place::Store(_)) || self.board[last] == 1 {
                return last;
            }
        }
    }

    /// Drops a stone in each of the pits that follow `from`. Returns where the last one fell.
    pub fn sow_past_stores(&mut self, from: Place, stones: u8) -> Place {
        let mut place = from;
        for _ in 0..stones {
            place = self.board.pit_after(place);
            self.drop_into(place);
        }
        place
    }

    /// Moves a pit's stones, if it has any, to the mover's store.
    pub fn capture(&mut self, from: Place, kind: CaptureKind) {
        self.capture_for(self.mover, from, kind);
    }

    pub fn capture_for(&mut self, by: Side, from: Place, kind: CaptureKind) {
        let stones = self.bank(from, by);
        if stones > 0 {
            (self.observe)(Step::Capture { from, stones, by, kind });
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

    /// Takes a pit of the opponent's row for the rest of the game, with the stones in it.
    pub fn claim(&mut self, pit: Pit) {
        let row = !self.mover;
        self.board.set_claim(row, Some(pit));
        self.report(Step::Claim { row, pit });
        self.capture(Place::Pit(row, pit), CaptureKind::Claim);
    }

    /// Moves what has fallen in claimed pits to their owners' stores.
    pub fn empty_claimed_pits(&mut self) {
        for row in Side::BOTH {
            if let Some(pit) = self.board.claimed(row) {
                self.capture_for(!row, Place::Pit(row, pit), CaptureKind::ClaimedPit);
            }
        }
    }

    /// Reports a step that moves no stone.
    pub fn report(&mut self, step: Step) {
        (self.observe)(step);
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
