//! Who meets whom in one round.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use crate::{BoardResult, EntrantId, Points, Verdict, is_default};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenRound", into = "WrittenRound")]
pub struct Round {
    pub boards: Vec<Board>,
    /// Those with nobody to play.
    pub byes: Vec<EntrantId>,
    /// In the first round, the players in the order that the lot gave them.
    pub(crate) lot: Vec<EntrantId>,
    /// Whether a latecomer has upset the table of an all-play-all.
    pub(crate) is_off_table: bool,
    pub(crate) attempt: u16,
}

/// One match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) players: [EntrantId; 2],
    pub result: Option<BoardResult>,
}

/// One pairing of a round. A round that is undone and started again has another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundId {
    /// From 1.
    pub number: usize,
    /// How many starts had been undone in the tournament before this one.
    pub attempt: u16,
}

/// Where a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub round: RoundId,
    /// From 1.
    pub board: usize,
}

impl Round {
    /// The index of an entrant's board, and their side of it.
    pub fn place_of(&self, entrant: EntrantId) -> Option<(usize, Side)> {
        self.boards.iter().enumerate().find_map(|(index, board)| {
            Some((index, Side::BOTH.into_iter().find(|&side| board.player(side) == entrant)?))
        })
    }

    /// The numbers of the boards that have no result yet.
    pub fn open_boards(&self) -> impl Iterator<Item = usize> {
        (1..)
            .zip(&self.boards)
            .filter(|(_, board)| board.result.is_none())
            .map(|(number, _)| number)
    }

    pub fn is_over(&self) -> bool {
        self.open_boards().next().is_none()
    }

    pub(crate) fn entrants(&self) -> impl Iterator<Item = EntrantId> {
        self.boards.iter().flat_map(|board| board.players).chain(self.byes.iter().copied())
    }
}

impl Board {
    pub(crate) fn between(players: [EntrantId; 2]) -> Board {
        Board { players, result: None }
    }

    /// South starts.
    pub fn player(self, side: Side) -> EntrantId {
        self.players[side.index()]
    }

    pub fn verdict(self) -> Option<Verdict> {
        self.result.map(|result| result.verdict)
    }
}

/// A board is an array, since a tournament may have thousands. What few boards have stands apart,
/// under the board's number.
#[derive(Serialize, Deserialize)]
struct WrittenRound {
    boards: Vec<([EntrantId; 2], Option<Verdict>)>,
    byes: Vec<EntrantId>,
    #[serde(default, skip_serializing_if = "is_default")]
    forfeits: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    sets: Vec<(usize, [Points; 2])>,
    #[serde(default, skip_serializing_if = "is_default")]
    lot: Vec<EntrantId>,
    #[serde(default, skip_serializing_if = "is_default")]
    off_table: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    attempt: u16,
}

impl From<Round> for WrittenRound {
    fn from(Round { boards, byes, lot, is_off_table, attempt }: Round) -> WrittenRound {
        let results = || (1..).zip(&boards).filter_map(|(number, it)| Some((number, it.result?)));
        WrittenRound {
            forfeits: results().filter(|(_, it)| it.forfeit).map(|(number, _)| number).collect(),
            sets: results().filter_map(|(number, it)| Some((number, it.sets?))).collect(),
            boards: boards.iter().map(|board| (board.players, board.verdict())).collect(),
            byes,
            lot,
            off_table: is_off_table,
            attempt,
        }
    }
}

impl From<WrittenRound> for Round {
    fn from(written: WrittenRound) -> Round {
        let WrittenRound { boards, byes, forfeits, sets, lot, off_table, attempt } = written;
        let board = |(number, (players, verdict)): (usize, (_, Option<Verdict>))| {
            let forfeit = forfeits.contains(&number);
            let sets = sets.iter().find(|(board, _)| *board == number).map(|&(_, sets)| sets);
            Board { players, result: verdict.map(|verdict| BoardResult { verdict, forfeit, sets }) }
        };
        let boards = (1..).zip(boards).map(board).collect();
        Round { boards, byes, lot, is_off_table: off_table, attempt }
    }
}
