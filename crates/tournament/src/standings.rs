//! The standings: points, tie-breaks and places.

use std::cmp::Reverse;

use crate::round::{boards_of, points_of};
use crate::{EntrantId, Points, Tournament};

/// How one entrant stands. After the points, each field breaks the ties that those above it leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Those who cannot be parted share one.
    pub place: usize,
    pub entrant: EntrantId,
    pub name: String,
    pub points: Points,
    /// The points of all their opponents.
    pub buchholz: Points,
    /// The points of those they beat, and half the points of those they drew with.
    pub sonneborn_berger: Points,
    /// Without byes.
    pub wins: usize,
}

impl Standing {
    fn merit(&self) -> impl Ord + use<> {
        Reverse((self.points, self.buchholz, self.sonneborn_berger, self.wins))
    }
}

impl Tournament {
    /// Everyone who began the tournament, from the leader down.
    pub fn standings(&self) -> Vec<Standing> {
        let rounds = self.rounds();
        let points = Vec::from_iter(self.entrants().map(|(id, _)| points_of(rounds, id)));
        let standing = |entrant| {
            // What they took from each opponent, and what that one has in all.
            let results = Vec::from_iter(boards_of(rounds, entrant).filter_map(|(board, side)| {
                Some((board.verdict()?.points(side), points[board.player(!side).index()]))
            }));
            Some(Standing {
                place: 1,
                entrant,
                name: self.entrant(entrant)?.name.clone(),
                points: points[entrant.index()],
                buchholz: results.iter().map(|&(_, theirs)| theirs).sum(),
                sonneborn_berger: results.iter().map(|&(taken, theirs)| taken.times(theirs)).sum(),
                wins: results.iter().filter(|&&(taken, _)| taken == Points::WIN).count(),
            })
        };
        let mut standings = Vec::from_iter(self.field().into_iter().filter_map(standing));
        standings.sort_by_key(Standing::merit);
        for index in 1..standings.len() {
            let is_level = standings[index].merit() == standings[index - 1].merit();
            standings[index].place = if is_level { standings[index - 1].place } else { index + 1 };
        }
        standings
    }

    /// The standings for a spreadsheet, under these headings: place, name, points and the three
    /// tie-breaks. A column for each round follows, with the points and the opponent.
    pub fn to_csv(&self, headings: [String; 6]) -> String {
        // Without the mark, Excel takes the file for the system's old encoding.
        let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let numbers = (1..=self.rounds().len()).map(|number| number.to_string());
        let mut rows = vec![Vec::from_iter(headings.into_iter().chain(numbers))];
        for standing in self.standings() {
            let mut row = vec![standing.place.to_string(), as_text(&standing.name)];
            let figures = [standing.points, standing.buchholz, standing.sonneborn_berger];
            row.extend(figures.map(|points| points.as_number().to_string()));
            row.push(standing.wins.to_string());
            row.extend((0..self.rounds().len()).map(|round| self.cell(round, standing.entrant)));
            rows.push(row);
        }
        rows.iter().try_for_each(|row| file.write_record(row)).expect("the rows are of one length");
        String::from_utf8_lossy(&file.into_inner().expect("memory takes any bytes")).into()
    }

    /// Such as `0.5 (Ada)`, or `1` for a bye.
    fn cell(&self, round: usize, id: EntrantId) -> String {
        let round = &self.rounds()[round];
        let played = round.place_of(id).and_then(|(index, side)| {
            let board = round.boards[index];
            let (points, other) = (board.verdict()?.points(side), board.player(!side));
            Some(format!("{} ({})", points.as_number(), as_text(&self.entrant(other)?.name)))
        });
        played.unwrap_or_else(|| if round.byes.contains(&id) { "1" } else { "" }.into())
    }
}

/// A spreadsheet runs a cell that begins like a formula. Where lists take semicolons, it also begins
/// a new cell after each.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}
