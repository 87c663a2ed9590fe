//! The table: points, tie-breaks and places.

use std::cmp::Reverse;
use std::fmt;
use std::iter::Sum;

use crate::{EntrantId, Tournament};

/// In quarters, since a tie-break takes half of a half. It prints as `2½`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    pub(crate) const WIN: Points = Points(4);
    pub(crate) const DRAW: Points = Points(2);

    pub(crate) fn apart(self, other: Points) -> Points {
        Points(self.0.abs_diff(other.0))
    }

    pub fn as_number(self) -> f64 {
        f64::from(self.0) / f64::from(Points::WIN.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0 / 4, ["", "¼", "½", "¾"][self.0 as usize % 4]) {
            (0, part) if !part.is_empty() => f.write_str(part),
            (whole, part) => write!(f, "{whole}{part}"),
        }
    }
}

/// One line of the table. After the points, each field breaks the ties that those above it leave.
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
        let points = Vec::from_iter(self.entrants().map(|(id, _)| self.points(id)));
        let standing = |entrant| {
            // What they took from each opponent, and what that one has in all.
            let results = Vec::from_iter(self.boards_of(entrant).filter_map(|(board, side)| {
                Some((board.verdict()?.points(side), points[board.player(!side).index()]))
            }));
            let share = |&(taken, theirs): &(Points, Points)| Points(taken.0 * theirs.0 / 4);
            Some(Standing {
                place: 1,
                entrant,
                name: self.entrant(entrant)?.name.clone(),
                points: points[entrant.index()],
                buchholz: results.iter().map(|&(_, theirs)| theirs).sum(),
                sonneborn_berger: results.iter().map(share).sum(),
                wins: results.iter().filter(|&&(taken, _)| taken == Points::WIN).count(),
            })
        };
        let mut table = Vec::from_iter(self.field().into_iter().filter_map(standing));
        table.sort_by_key(Standing::merit);
        for index in 1..table.len() {
            let is_level = table[index].merit() == table[index - 1].merit();
            table[index].place = if is_level { table[index - 1].place } else { index + 1 };
        }
        table
    }

    /// The standings for a spreadsheet, under these headings: place, name, points and the three
    /// tie-breaks. A column for each round follows, with the points and the opponent.
    pub fn to_csv(&self, headings: [String; 6]) -> String {
        // Without the mark, Excel takes the file for the system's old encoding.
        let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let numbers = (1..=self.rounds().len()).map(|number| number.to_string());
        let mut rows = vec![Vec::from_iter(headings.into_iter().chain(numbers))];
        for line in self.standings() {
            let mut row = vec![line.place.to_string(), as_text(&line.name)];
            let figures = [line.points, line.buchholz, line.sonneborn_berger];
            row.extend(figures.map(|points| points.as_number().to_string()));
            row.push(line.wins.to_string());
            row.extend((0..self.rounds().len()).map(|round| self.cell(round, line.entrant)));
            rows.push(row);
        }
        rows.iter().try_for_each(|row| file.write_record(row)).expect("the rows are of one length");
        String::from_utf8_lossy(&file.into_inner().expect("memory takes any bytes")).into()
    }

    pub(crate) fn points(&self, id: EntrantId) -> Points {
        let played = self.boards_of(id).filter_map(|(it, side)| Some(it.verdict()?.points(side)));
        played.chain(std::iter::repeat_n(Points::WIN, self.byes_of(id))).sum()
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
    let guard =
        |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            true => format!("'{part}"),
            false => part.into(),
        };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}
