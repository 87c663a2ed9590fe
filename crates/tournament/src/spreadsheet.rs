//! The standings as CSV.

use crate::{Cell, Points, Standing, Tournament};

/// How the spreadsheets of one language want a table.
#[derive(Default)]
pub struct Dialect {
    /// Where it is, fields are parted by semicolons.
    pub has_decimal_comma: bool,
    /// Of the place, the name, the points, the sets, Buchholz, Sonneborn-Berger and the wins.
    pub headings: [String; 7],
    /// The heading of the last column, and its word for a player who has withdrawn.
    pub note: String,
    pub withdrawn: String,
    pub forfeit: String,
}

impl Tournament {
    /// After the figures comes a column for each round, with the result and the opponent.
    pub fn to_csv(&self, dialect: &Dialect) -> String {
        let standings = self.standings();
        let mut headings = dialect.headings.to_vec();
        if standings.iter().all(|standing| standing.sets.is_none()) {
            headings.remove(3);
        }
        headings.extend((1..=self.rounds.len()).map(|number| number.to_string()));
        headings.push(dialect.note.clone());

        let separator = if dialect.has_decimal_comma { b';' } else { b',' };
        // Without the mark, Excel takes the file for the system's old encoding.
        let mut file =
            csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from("\u{feff}"));
        let mut rows =
            [headings].into_iter().chain(standings.iter().map(|it| self.row(it, dialect)));
        rows.try_for_each(|row| file.write_record(row)).expect("the rows are of one length");
        String::from_utf8_lossy(&file.into_inner().expect("memory takes any bytes")).into()
    }

    fn row(&self, standing: &Standing, dialect: &Dialect) -> Vec<String> {
        let Standing { place, points, sets, buchholz, sonneborn_berger, .. } = *standing;
        let mut row =
            vec![place.map(|it| it.to_string()).unwrap_or_default(), as_text(&standing.name)];
        let figures = [Some(points), sets, Some(buchholz), Some(sonneborn_berger)];
        row.extend(figures.into_iter().flatten().map(|points| dialect.number(points)));
        row.push(standing.wins.to_string());
        row.extend(standing.rounds.iter().map(|&cell| self.cell(cell, dialect)));
        row.push(if standing.has_withdrawn { dialect.withdrawn.clone() } else { String::new() });
        row
    }

    /// Such as `0.5 (Ada)`, `1 (Ada, 3½–1½)` or `0 (Ada, forfeit)`, and `1` for a bye.
    fn cell(&self, cell: Cell, dialect: &Dialect) -> String {
        let points = dialect.number(cell.points());
        let opponent = match cell {
            Cell::Absent | Cell::Board { result: None, .. } => return String::new(),
            Cell::Bye(_) => return points,
            Cell::Board { opponent, .. } => self.name(opponent),
        };
        as_text(&match cell.sets() {
            Some([own, other]) => format!("{points} ({opponent}, {own}–{other})"),
            None if cell.is_forfeit() => format!("{points} ({opponent}, {})", dialect.forfeit),
            None => format!("{points} ({opponent})"),
        })
    }
}

impl Dialect {
    fn number(&self, points: Points) -> String {
        let number = f64::from(points).to_string();
        if self.has_decimal_comma { number.replace('.', ",") } else { number }
    }
}

/// A spreadsheet runs a cell that begins like a formula. One that expects the other separator also
/// begins a new cell after each comma or semicolon.
fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    text.split_inclusive([',', ';']).map(guard).collect()
}
