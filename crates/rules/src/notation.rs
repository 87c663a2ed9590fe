//! Positions and moves as text: `4,4,4,4,4,4/4,4,4,4,4,4 0 0 S` and `3`.

use std::fmt;
use std::str::FromStr;

use crate::validation::validate;
use crate::{Board, NotationError, Pit, Place, Position, Rules, Side, excerpt, is_space};

impl Position {
    /// Reads and validates a position. One whose game is over comes back swept.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, NotationError> {
        let tidy = tidy_separators(text);
        let shape = || NotationError::Shape {
            example: Position::start(rules).to_string(),
            got: excerpt(&tidy),
        };
        let fields: Vec<&str> = tidy.splitn(5, ' ').collect();
        let [rows, south_store, north_store, turn] = fields[..] else {
            return Err(shape());
        };
        let (south_row, north_row) = rows.split_once('/').ok_or_else(shape)?;
        let board = read_board(rules, [(south_row, south_store), (north_row, north_store)])?;

        let swept = Side::BOTH.iter().all(|&side| board.row_is_empty(side));
        let mover = match turn {
            "S" | "s" => Side::South,
            "N" | "n" => Side::North,
            "-" if swept => Side::South,
            "-" => return Err(NotationError::Unswept),
            other => return Err(NotationError::Turn(excerpt(other))),
        };
        Ok(Position::settled(rules, board, mover))
    }
}

/// Fills a board from each side's row and store, South first.
fn read_board(rules: Rules, sides: [(&str, &str); 2]) -> Result<Board, NotationError> {
    let mut board = rules.start();
    for (side, (row, store)) in Side::BOTH.into_iter().zip(sides) {
        let got = row.split(',').count();
        if got != board.width() {
            return Err(NotationError::RowLength {
                side,
                got,
                game: rules.name(),
                width: board.width(),
            });
        }
        let places = board.places().filter(|place| place.owner() == side);
        for (place, count) in places.zip(row.split(',').chain([store])) {
            if let (Place::Pit(_, pit), "t" | "T") = (place, count) {
                if !rules.may_claim(&board, side, pit) {
                    return Err(NotationError::Claim { side, pit });
                }
                board.set_claim(side, Some(pit));
                *board.stones_mut(place) = 0;
                continue;
            }
            if !is_number(count) {
                return Err(NotationError::Count(excerpt(count)));
            }
            *board.stones_mut(place) = count.parse().map_err(|_| NotationError::TooManyStones)?;
        }
    }
    validate(rules, &board)?;
    Ok(board)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let board = self.board();
        let [south_row, north_row] = Side::BOTH.map(|side| {
            let count = |pit| match board.claimed(side) {
                Some(claimed) if claimed == pit => "t".into(),
                _ => board[Place::Pit(side, pit)].to_string(),
            };
            board.pits().map(count).collect::<Vec<String>>().join(",")
        });
        let [south_store, north_store] = Side::BOTH.map(|side| board[Place::Store(side)]);
        let turn = match self.turn() {
            Some(Side::South) => 'S',
            Some(Side::North) => 'N',
            None => '-',
        };
        write!(f, "{south_row}/{north_row} {south_store} {north_store} {turn}")
    }
}

impl FromStr for Pit {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Pit, NotationError> {
        let text = text.trim_matches(is_space);
        let number = text.parse().ok().filter(|_| is_number(text));
        number.and_then(Pit::from_number).ok_or_else(|| NotationError::Move(excerpt(text)))
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A run of moves as text: `3 6 2`.
pub fn write_moves(moves: &[Pit]) -> String {
    moves.iter().map(Pit::to_string).collect::<Vec<_>>().join(" ")
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Leaves one space between fields and none around `,` and `/`.
fn tidy_separators(text: &str) -> String {
    const JOINERS: [char; 2] = [',', '/'];
    let mut tidy = String::new();
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        if !(tidy.is_empty() || tidy.ends_with(JOINERS) || word.starts_with(JOINERS)) {
            tidy.push(' ');
        }
        tidy.push_str(word);
    }
    tidy
}
