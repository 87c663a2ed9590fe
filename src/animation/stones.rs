//! Which stone is where. This follows from the game alone, so Undo and a restart put every stone
//! back just as it lay.

use mancala_rules::{Board, Game, Place, Side, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// In a hollow, on top of `earlier` stones that fell there before it.
    Lying { place: Place, earlier: u8 },
    /// The `nth` stone in the hand.
    Held { over: Place, nth: u8 },
}

/// The spot of each stone. A stone's index here is its identity, and gives it its colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    spots: Vec<Spot>,
    /// Pits that belong to the other row's player.
    claimed: Vec<Place>,
}

impl Stones {
    pub fn dealt(board: &Board) -> Stones {
        let fill = |place| (0..board[place]).map(move |earlier| Spot::Lying { place, earlier });
        let claim = |row| Some(Place::Pit(row, board.claimed(row)?));
        Stones {
            spots: board.places().flat_map(fill).collect(),
            claimed: Side::BOTH.into_iter().filter_map(claim).collect(),
        }
    }

    /// The stones after the first `moves` moves of a game.
    pub fn after(game: &Game, moves: usize) -> Stones {
        let mut stones = Stones::dealt(game.start().board());
        for step in (0..moves).flat_map(|index| game.steps(index)) {
            stones.apply(step);
        }
        stones
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn is_claimed(&self, place: Place) -> bool {
        self.claimed.contains(&place)
    }

    pub fn count(&self, place: Place) -> u8 {
        self.spots.iter().filter(|spot| spot.lies_in() == Some(place)).count() as u8
    }

    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Lift { from, .. } => self.lift(from),
            Step::Drop { into } => self.drop_into(into),
            Step::Capture { from, by, .. } => self.gather(|pit| pit == from, Place::Store(by)),
            Step::Sweep { row, to, .. } => {
                let in_row = |place| matches!(place, Place::Pit(side, _) if side == row);
                self.gather(in_row, Place::Store(to));
            }
            Step::Claim { row, pit } => self.claimed.push(Place::Pit(row, pit)),
            Step::Spare { .. }
            | Step::ExtraTurn
            | Step::Repetition
            | Step::CutShort
            | Step::Pass { .. } => {}
        }
    }

    fn lift(&mut self, from: Place) {
        for spot in &mut self.spots {
            if let Spot::Lying { place, earlier } = *spot
                && place == from
            {
                *spot = Spot::Held { over: from, nth: earlier };
            }
        }
    }

    /// The outermost stone of the handful falls, and the rest move on.
    fn drop_into(&mut self, place: Place) {
        let held = self.spots.iter().filter(|spot| spot.lies_in().is_none()).count();
        let earlier = self.count(place);
        for spot in &mut self.spots {
            match spot {
                Spot::Held { nth, .. } if usize::from(*nth) + 1 == held => {
                    *spot = Spot::Lying { place, earlier };
                }
                Spot::Held { over, .. } => *over = place,
                Spot::Lying { .. } => {}
            }
        }
    }

    fn gather(&mut self, from: impl Fn(Place) -> bool, place: Place) {
        let already = self.count(place);
        let gathered = self.spots.iter_mut().filter(|spot| spot.lies_in().is_some_and(&from));
        for (spot, earlier) in gathered.zip(already..) {
            *spot = Spot::Lying { place, earlier };
        }
    }
}

impl Spot {
    pub fn lies_in(self) -> Option<Place> {
        match self {
            Spot::Lying { place, .. } => Some(place),
            Spot::Held { .. } => None,
        }
    }
}
