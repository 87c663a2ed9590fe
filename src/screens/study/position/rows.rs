//! A board's counts as two lines of text.

use mancala_rules::{NotationError, Place, PositionBuilder, Side};

use super::draft::{Draft, within_limit};

/// What people write for a tuzdyk or a kale. The last two are Cyrillic.
const CLAIM_MARKS: [&str; 5] = ["t", "x", "×", "т", "х"];

impl Draft {
    /// The stones that two rows stand for, the own one first. A row may end with its store.
    pub fn read_rows(&self, rows: [&str; 2]) -> Result<PositionBuilder, NotationError> {
        let own = self.viewpoint.own();
        within_limit(self.read_row(self.read_row(self.blank(), own, rows[0])?, !own, rows[1])?)
    }

    fn read_row(
        &self,
        mut stones: PositionBuilder,
        side: Side,
        text: &str,
    ) -> Result<PositionBuilder, NotationError> {
        let (rules, pits) = (self.rules(), self.viewpoint.row(self.rules(), side));
        let (counts, width) = (counts(text, pits.len()), pits.len());
        if !(width..=width + 1).contains(&counts.len()) {
            return Err(NotationError::RowLength {
                side,
                got: counts.len(),
                game: rules.name(),
                width,
            });
        }
        for (place, count) in pits.into_iter().chain([Place::Store(side)]).zip(counts) {
            let is_claim = rules.claims_pits() && CLAIM_MARKS.contains(&&*count.to_lowercase());
            stones = match place {
                Place::Pit(_, pit) if is_claim && stones.board().claimed(side).is_none() => {
                    stones.claim(side, Some(pit))
                }
                _ => stones
                    .stones(place, count.parse().map_err(|_| NotationError::Count(count.into()))?),
            };
        }
        Ok(stones)
    }
}

/// One run of as many characters as there are pits is a count for each.
fn counts(text: &str, pits: usize) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;|".contains(c));
    match &Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        [run] if run.chars().count() == pits => run.split_inclusive(|_| true).collect(),
        words => words.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use mancala_save::OwnRow;

    use super::super::draft::empty_board;
    use super::super::viewpoint::Viewpoint;
    use super::*;

    fn read(game: &str, own: OwnRow, rows: [&str; 2]) -> Result<String, NotationError> {
        let draft = Draft::new(empty_board(game.parse().unwrap()), Viewpoint::Elsewhere(own));
        Ok(draft.read_rows(rows)?.build()?.to_string())
    }

    #[test]
    fn rows_are_read_as_people_type_them() {
        for own in ["1 2 3 4 5 6", "123456", " 1, 2,3 ,4\t5;6 ", "1 2 3 4 5 6 | 0"] {
            let read = read("kalah", OwnRow::Near, [own, "12 0 0 0 0 7 9"]);
            assert_eq!(read.unwrap(), "1,2,3,4,5,6/7,0,0,0,0,12 0 9 S", "{own}");
        }
        let claimed = read("toguz", OwnRow::Right, ["999999999", "9 9 Х 9 9 9 9 9 9 9"]);
        assert_eq!(claimed.unwrap(), "9,9,9,9,9,9,9,9,9/9,9,t,9,9,9,9,9,9 0 9 S");
    }

    #[test]
    fn a_row_that_could_mean_anything_else_is_refused() {
        let refusal = |own| read("kalah", OwnRow::Left, [own, "444444"]).unwrap_err();
        assert!(matches!(refusal("4444412"), NotationError::RowLength { got: 1, .. }));
        assert!(matches!(refusal("4 4 4 4 4"), NotationError::RowLength { got: 5, .. }));
        assert_eq!(refusal("4 4 t 4 4 4"), NotationError::Count("t".into()));
        assert_eq!(refusal("4 4 -1 4 4 4"), NotationError::Count("-1".into()));
        assert_eq!(refusal("99 99 99 4 4 4"), NotationError::TooManyStones);
    }
}
