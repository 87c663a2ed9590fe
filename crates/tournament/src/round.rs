//! Who meets whom in one round, and how that ended.

use mancala_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::{EntrantId, Points};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub boards: Vec<Board>,
    /// Those with nobody to play, who each get a point.
    pub byes: Vec<EntrantId>,
}

/// One match. It is written as an array, since a tournament may have two thousand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board(pub(crate) [EntrantId; 2], pub(crate) Option<Verdict>);

/// Who won a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    South,
    North,
    Draw,
    /// Neither came to play.
    Nobody,
}

impl Round {
    /// The index of an entrant's board, and their side of it.
    pub fn place_of(&self, entrant: EntrantId) -> Option<(usize, Side)> {
        self.boards.iter().enumerate().find_map(|(index, board)| {
            Some((index, Side::BOTH.into_iter().find(|&side| board.player(side) == entrant)?))
        })
    }

    pub fn is_over(&self) -> bool {
        self.boards.iter().all(|board| board.verdict().is_some())
    }

    pub(crate) fn entrants(&self) -> impl Iterator<Item = EntrantId> {
        self.boards.iter().flat_map(|board| board.0).chain(self.byes.iter().copied())
    }
}

impl Board {
    /// South starts.
    pub fn player(self, side: Side) -> EntrantId {
        self.0[side.index()]
    }

    pub fn verdict(self) -> Option<Verdict> {
        self.1
    }
}

impl Verdict {
    pub fn points(self, side: Side) -> Points {
        match (self, side) {
            (Verdict::South, Side::South) | (Verdict::North, Side::North) => Points::WIN,
            (Verdict::Draw, _) => Points::DRAW,
            _ => Points::default(),
        }
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Win(Side::South) => Verdict::South,
            Outcome::Win(Side::North) => Verdict::North,
            Outcome::Draw => Verdict::Draw,
        }
    }
}

/// An entrant's boards, each with their side of it.
pub fn boards_of(rounds: &[Round], id: EntrantId) -> impl Iterator<Item = (Board, Side)> {
    rounds.iter().filter_map(move |round| {
        round.place_of(id).map(|(index, side)| (round.boards[index], side))
    })
}

pub fn byes_of(rounds: &[Round], id: EntrantId) -> usize {
    rounds.iter().filter(|round| round.byes.contains(&id)).count()
}

pub fn points_of(rounds: &[Round], id: EntrantId) -> Points {
    let played = boards_of(rounds, id).filter_map(|(it, side)| Some(it.verdict()?.points(side)));
    played.chain(std::iter::repeat_n(Points::WIN, byes_of(rounds, id))).sum()
}
