//! What each entrant did in each round.

use mancala_rules::Side;

use crate::{BoardResult, EntrantId, Points, System, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// They had not come yet, sat out or had withdrawn.
    Absent,
    Bye(Points),
    Board {
        side: Side,
        opponent: EntrantId,
        result: Option<BoardResult>,
    },
}

impl Cell {
    pub fn points(self) -> Points {
        match self {
            Cell::Bye(points) => points,
            Cell::Board { side, result: Some(result), .. } => result.verdict.points(side),
            Cell::Absent | Cell::Board { .. } => Points::NONE,
        }
    }

    pub fn opponent(self) -> Option<EntrantId> {
        match self {
            Cell::Board { opponent, .. } => Some(opponent),
            Cell::Absent | Cell::Bye(_) => None,
        }
    }

    pub fn result(self) -> Option<BoardResult> {
        match self {
            Cell::Board { result, .. } => result,
            Cell::Absent | Cell::Bye(_) => None,
        }
    }

    /// Their own sets, and then their opponent's.
    pub fn sets(self) -> Option<[Points; 2]> {
        let Cell::Board { side, result, .. } = self else { return None };
        result?.sets.map(|sets| [side, !side].map(|side| sets[side.index()]))
    }

    pub(crate) fn was_played(self) -> bool {
        self.result().is_some_and(BoardResult::was_played)
    }

    /// Whether it was won or lost without being played out.
    pub fn is_forfeit(self) -> bool {
        self.result().is_some_and(|result| !result.was_played())
    }

    pub(crate) fn is_lost_by_forfeit(self) -> bool {
        self.is_forfeit() && self.points() == Points::NONE
    }
}

impl Tournament {
    /// What a bye is worth. Once a latecomer has upset an all-play-all, some rest more often than
    /// others, so no rest counts.
    pub fn bye_points(&self) -> Points {
        let is_uneven = self.system == System::AllPlayAll && !self.follows_table();
        if is_uneven { Points::NONE } else { Points::WIN }
    }

    /// A row for each entrant, by [`EntrantId::index`], with a cell for each round.
    pub(crate) fn crosstable(&self) -> Vec<Vec<Cell>> {
        let bye = Cell::Bye(self.bye_points());
        let mut rows = vec![vec![Cell::Absent; self.rounds.len()]; self.entrants.len()];
        for (index, round) in self.rounds.iter().enumerate() {
            round.byes.iter().for_each(|id| rows[id.index()][index] = bye);
            for (board, side) in
                round.boards.iter().flat_map(|it| Side::BOTH.map(|side| (it, side)))
            {
                let cell =
                    Cell::Board { side, opponent: board.player(!side), result: board.result };
                rows[board.player(side).index()][index] = cell;
            }
        }
        rows
    }
}
