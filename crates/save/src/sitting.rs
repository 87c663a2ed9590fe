//! A game together with the people who are playing it.

use mancala_engine::computer::Level;
use mancala_engine::{Game, Position, Side};
use serde::{Deserialize, Serialize};

use crate::Series;
use crate::format::{StoredSide, as_moves, as_text};

/// Who plays the far row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Opponent {
    Friend,
    Computer(#[serde(with = "as_text")] Level),
}

/// What chooses a side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    Person,
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sitting {
    #[serde(with = "as_moves")]
    pub game: Game,
    /// The side of the person who holds the device.
    #[serde(with = "StoredSide")]
    pub near: Side,
    pub opponent: Opponent,
    /// The match as it stood before this game.
    pub series: Series,
}

impl Sitting {
    pub fn new(game: Game, near: Side, opponent: Opponent) -> Sitting {
        Sitting { game, near, opponent, series: Series::default() }
    }

    pub fn seat(&self, side: Side) -> Seat {
        match self.opponent {
            Opponent::Computer(level) if side != self.near => Seat::Computer(level),
            _ => Seat::Person,
        }
    }

    /// The seat that is to move, unless the game is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        Some(self.seat(self.game.position().turn()?))
    }

    /// How many moves came before a person's latest sowing, if a person has sown.
    pub fn undo_point(&self) -> Option<usize> {
        let played_from = &self.game.positions()[..self.game.moves().len()];
        let movers = played_from.iter().filter_map(Position::turn);
        let by_person = movers.enumerate().filter(|&(_, side)| self.seat(side) == Seat::Person);
        by_person.last().map(|(index, _)| index)
    }

    /// The match, counting this game if it is over.
    pub fn standing(&self) -> Series {
        let mut series = self.series;
        if let Some(outcome) = self.game.position().outcome() {
            series.score.count(outcome, self.near);
        }
        series
    }

    /// Whether replacing this would lose something: a game under way, a position that was set up,
    /// or an undecided match.
    pub fn is_in_progress(&self) -> bool {
        // A start that is the same for both sides was dealt, not set up.
        let start = self.game.start();
        let dealt = start.board() == start.turned().board() && start.board().store(self.near) == 0;
        let begun = !dealt || !self.game.moves().is_empty() || self.series.score.games() > 0;
        begun && !self.standing().is_over()
    }
}

impl std::fmt::Display for Opponent {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Opponent::Friend => f.write_str("friend"),
            Opponent::Computer(level) => level.fmt(f),
        }
    }
}

impl std::str::FromStr for Opponent {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Opponent, Self::Err> {
        if text.trim().eq_ignore_ascii_case("friend") {
            return Ok(Opponent::Friend);
        }
        let level = text.trim().parse().map(Opponent::Computer);
        level.map_err(|_| "the opponent is friend, easy, medium or hard")
    }
}
