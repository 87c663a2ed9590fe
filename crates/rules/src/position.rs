//! A board under some rules, with a player to move. Every position is a legal one.

use std::cmp::Ordering;

use rand::{Rng, RngExt};

use crate::sowing::{Next, Sowing};
use crate::{Board, IllegalMove, Pit, Place, Rules, Side, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
    /// `None` once the game is over; every stone is then in a store.
    turn: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}

impl Outcome {
    /// With no winner it is a draw.
    pub fn won_by(winner: Option<Side>) -> Outcome {
        winner.map_or(Outcome::Draw, Outcome::Win)
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Win(side) => Some(side),
            Outcome::Draw => None,
        }
    }
}

impl Position {
    /// The most stones that a position may hold, stores included.
    pub const MOST_STONES: u8 = 200;

    /// The start of a game, with South to move.
    pub fn start(rules: Rules) -> Position {
        Position::settled(rules, rules.start(), Side::South)
    }

    /// A start with the usual number of stones spread unevenly, alike in both rows. No pit is empty.
    pub fn random_start(rules: Rules, chance: &mut impl Rng) -> Position {
        let mut board = rules.start();
        let pits: Vec<Pit> = board.pits().collect();
        for _ in 0..board.in_row(Side::South) {
            let [from, to] = [(); 2].map(|()| pits[chance.random_range(0..pits.len())]);
            if board[Place::Pit(Side::South, from)] > 1 {
                for side in Side::BOTH {
                    *board.stones_mut(Place::Pit(side, from)) -= 1;
                    *board.stones_mut(Place::Pit(side, to)) += 1;
                }
            }
        }
        Position::settled(rules, board, Side::South)
    }

    /// The position on `board`, swept if its game is over. The caller has checked the board's
    /// width and number of stones.
    pub(crate) fn settled(rules: Rules, mut board: Board, mover: Side) -> Position {
        let turn = settle(rules, &mut Sowing::new(&mut board, mover, |_| {}), mover);
        Position { rules, board, turn }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player to move, or `None` when the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The same position with the players exchanged.
    pub fn turned(&self) -> Position {
        Position {
            rules: self.rules,
            board: self.board.turned(),
            turn: self.turn.map(|side| !side),
        }
    }

    /// How many more stones `side` has stored than the opponent.
    pub fn lead(&self, side: Side) -> i16 {
        i16::from(self.board.store(side)) - i16::from(self.board.store(!side))
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn.is_none().then(|| match self.lead(Side::South).cmp(&0) {
            Ordering::Greater => Outcome::Win(Side::South),
            Ordering::Less => Outcome::Win(Side::North),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The legal moves, from pit 1.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        let position = *self;
        let pits = self.board.pits();
        pits.filter(move |&pit| position.mover_of(pit).is_ok())
    }

    /// Whether some moves are forbidden because they would leave the opponent without stones.
    pub fn must_feed(&self) -> bool {
        self.board.pits().any(|pit| matches!(self.mover_of(pit), Err(IllegalMove::MustFeed(_))))
    }

    /// Each legal move with the position that it leads to.
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = (Pit, Position)> + use<> {
        let position = *self;
        let pits = self.board.pits();
        pits.filter_map(move |pit| Some((pit, position.play(pit).ok()?)))
    }

    /// The position after a move. A position has no past, so only a [`Game`](crate::Game) ends on a
    /// repetition.
    #[inline]
    pub fn play(&self, pit: Pit) -> Result<Position, IllegalMove> {
        self.play_observed(pit, |_| {})
    }

    /// What would happen, in order, if `pit` were played.
    pub fn steps(&self, pit: Pit) -> Result<Vec<Step>, IllegalMove> {
        let mut steps = Vec::new();
        self.play_observed(pit, |step| steps.push(step))?;
        Ok(steps)
    }

    /// The lead that `side` ends with if the game stops here, and each takes their own row.
    pub fn counted_lead(&self, side: Side) -> i16 {
        self.lead(side) + i16::from(self.board.in_row(side)) - i16::from(self.board.in_row(!side))
    }

    /// How many stones would fall if `pit` were played.
    pub fn stones_sown(&self, pit: Pit) -> usize {
        let mut drops = 0;
        let count = |step| drops += usize::from(matches!(step, Step::Drop { .. }));
        self.play_observed(pit, count).map_or(0, |_| drops)
    }

    /// The end of a game that stops here, with each player taking their own row.
    pub(crate) fn stopped(&self, observe: impl FnMut(Step)) -> Position {
        let mut end = Position { turn: None, ..*self };
        let mut sowing = Sowing::new(&mut end.board, Side::South, observe);
        for row in Side::BOTH {
            sowing.sweep(row, row);
        }
        drop(sowing);
        end
    }

    #[inline]
    pub(crate) fn play_observed(
        &self,
        pit: Pit,
        observe: impl FnMut(Step),
    ) -> Result<Position, IllegalMove> {
        let mover = self.mover_of(pit)?;
        let Position { rules, mut board, .. } = *self;
        let mut sowing = Sowing::new(&mut board, mover, observe);
        let next = match rules.sow(&mut sowing, pit) {
            Next::Mover => mover,
            Next::Opponent => !mover,
        };
        let turn = settle(rules, &mut sowing, next);
        if next == mover && turn == Some(mover) {
            sowing.report(Step::ExtraTurn);
        }
        drop(sowing);
        Ok(Position { rules, board, turn })
    }

    /// Who would sow `pit`, if it can be sown.
    #[inline]
    fn mover_of(&self, pit: Pit) -> Result<Side, IllegalMove> {
        let mover = self.turn.ok_or(IllegalMove::GameOver)?;
        let width = self.board.width();
        if pit.index() >= width {
            Err(IllegalMove::NoSuchPit { pit, width })
        } else if self.board[Place::Pit(mover, pit)] == 0 {
            Err(IllegalMove::EmptyPit(pit))
        } else {
            self.rules.forbids(&self.board, mover, pit).map_or(Ok(mover), Err)
        }
    }
}

/// Who moves, now that it is the turn of `due`. If the game is over, sweeps it and gives `None`.
#[inline]
fn settle(rules: Rules, sowing: &mut Sowing<impl FnMut(Step)>, due: Side) -> Option<Side> {
    if let Some(leftovers) = rules.ending(sowing.board(), due) {
        for row in Side::BOTH {
            sowing.sweep(row, leftovers.taker(row));
        }
        None
    } else if sowing.board().row_is_empty(due) {
        sowing.report(Step::Pass { side: due });
        Some(!due)
    } else {
        Some(due)
    }
}
