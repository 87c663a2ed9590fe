//! The standings: points, tie-breaks and places.
//!
//! Unplayed rounds count as in FIDE's Play-Off and Tie-Break Regulations of March 2026, whose
//! articles the comments name.

use std::cmp::Reverse;

use crate::{Cell, EntrantId, Points, System, Tournament};

/// How one entrant stands. After the points, each figure breaks the ties that those above it leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Those who cannot be parted share one. It is `None` for one who played too little of
    /// an all-play-all, and whose games count for nobody.
    pub place: Option<usize>,
    pub entrant: EntrantId,
    pub name: String,
    pub points: Points,
    /// `None` unless the tournament has set scores.
    pub sets: Option<Points>,
    /// The points of all their opponents.
    pub buchholz: Points,
    /// The points of those they beat, and half the points of those they drew with.
    pub sonneborn_berger: Points,
    /// Without byes and forfeits.
    pub wins: usize,
    pub has_withdrawn: bool,
    /// How many matches they lost by forfeit.
    pub forfeits: usize,
    pub rounds: Vec<Cell>,
}

impl Standing {
    fn merit(&self) -> impl Ord + use<> {
        let figures = (self.points, self.sets, self.buchholz, self.sonneborn_berger, self.wins);
        Reverse((self.place.is_some(), figures))
    }
}

impl Tournament {
    /// Everyone who is in or has been paired, from the leader down.
    pub fn standings(&self) -> Vec<Standing> {
        let (field, rows) = (self.field(), self.crosstable());
        let entrants = rows.iter().zip(&self.entrants);
        let is_left_out = Vec::from_iter(
            entrants.map(|(row, entrant)| self.leaves_out(row, entrant.removed, field.len())),
        );
        let counts = |cell: &Cell| cell.opponent().is_none_or(|it| !is_left_out[it.index()]);
        let counted = Vec::from_iter(rows.iter().zip(&is_left_out).map(|(row, &is_out)| {
            Vec::from_iter(row.iter().copied().filter(|cell| !is_out && counts(cell)))
        }));
        let strengths = Vec::from_iter(counted.iter().map(|row| self.strength(row)));
        let sets = self.sets_in_a_match();

        let standing = |entrant: EntrantId| {
            let (row, own) = (&counted[entrant.index()], &self.entrants[entrant.index()]);
            let points = row.iter().map(|cell| cell.points()).sum();
            let faced = |cell: &Cell| self.faced(*cell, points, &strengths);
            // A result without a score takes its share of all the sets.
            let sets_of =
                |cell: &Cell, all| cell.sets().map_or(cell.points().times(all), |it| it[0]);
            let rounds = rows[entrant.index()].clone();
            Standing {
                place: (!is_left_out[entrant.index()]).then_some(1),
                entrant,
                name: own.name.clone(),
                points,
                sets: sets.map(|all| row.iter().map(|cell| sets_of(cell, all)).sum()),
                buchholz: row.iter().map(faced).sum(),
                sonneborn_berger: row.iter().map(|cell| cell.points().times(faced(cell))).sum(),
                wins: row.iter().filter(|it| it.was_played() && it.points() == Points::WIN).count(),
                has_withdrawn: own.removed,
                forfeits: rounds.iter().filter(|cell| cell.is_lost_by_forfeit()).count(),
                rounds,
            }
        };
        let mut standings = Vec::from_iter(field.into_iter().map(standing));
        standings.sort_by_key(Standing::merit);
        for index in 1..standings.len() {
            let is_level = standings[index].merit() == standings[index - 1].merit();
            let place = if is_level { standings[index - 1].place } else { Some(index + 1) };
            standings[index].place = standings[index].place.and(place);
        }
        standings
    }

    /// As it was fixed at the start, or else as the longest score has it.
    fn sets_in_a_match(&self) -> Option<Points> {
        let scores = self.rounds.iter().flat_map(|it| &it.boards).filter_map(|it| it.result?.sets);
        let fixed = self.sets.map(|sets| Points::of_halves(2 * u32::from(sets)));
        fixed.or_else(|| scores.map(|[south, north]| south + north).max())
    }

    /// Whether this player of an all-play-all is known to end with under half of their games played.
    fn leaves_out(&self, row: &[Cell], has_withdrawn: bool, field: usize) -> bool {
        let was_due = |cell: &&Cell| **cell == Cell::Absent || cell.result().is_some();
        let due = match (self.system, self.finished, has_withdrawn) {
            (System::AllPlayAll, true, _) => row.iter().filter(was_due).count(),
            (System::AllPlayAll, false, true) => field,
            _ => return false,
        };
        2 * row.iter().filter(|cell| cell.was_played()).count() < due.min(field.saturating_sub(1))
    }

    /// What a player adds to their opponents' tie-breaks. In a Swiss, each round that they missed
    /// without coming back counts as a draw (16.3).
    fn strength(&self, row: &[Cell]) -> Points {
        let since_leaving =
            row.iter().rev().take_while(|it| **it == Cell::Absent || it.is_lost_by_forfeit());
        let missed =
            since_leaving.filter(|it| **it == Cell::Absent && self.system == System::Swiss);
        row.iter().map(|cell| cell.points()).chain(missed.map(|_| Points::DRAW)).sum()
    }

    /// The strength of whoever a player with `own` points faced in a round. In a Swiss, an unplayed
    /// round is one against their equal, up to a limit (16.4). In an all-play-all, a forfeit is a
    /// game like any other (15.2).
    fn faced(&self, cell: Cell, own: Points, strengths: &[Points]) -> Points {
        match (cell, self.system) {
            (Cell::Board { result: None, .. }, _) => Points::NONE,
            (Cell::Board { opponent, .. }, System::Swiss) if cell.is_forfeit() => {
                own.min(strengths[opponent.index()])
            }
            (Cell::Board { opponent, .. }, _) => strengths[opponent.index()],
            (_, System::Swiss) => own.min(Points::of_halves(self.rounds.len() as u32)),
            (_, System::AllPlayAll) => Points::NONE,
        }
    }
}
