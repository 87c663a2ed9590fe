//! Positions and games are stored in their notation, and are validated and replayed to be read.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Game, Pit, Position, Rules, write_moves};

/// A pit is its number.
impl Serialize for Pit {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Pit {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Pit, D::Error> {
        let number = u8::deserialize(from)?;
        Pit::from_number(number)
            .ok_or_else(|| D::Error::custom(format!("there is no pit {number}")))
    }
}

/// A position is stored as the start of a game, with the rules that give it meaning.
#[derive(Serialize, Deserialize)]
struct StoredPosition {
    rules: Rules,
    start: String,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StoredPosition { rules: self.rules(), start: self.to_string() }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Position, D::Error> {
        let StoredPosition { rules, start } = StoredPosition::deserialize(from)?;
        Position::parse(rules, &start).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    rules: Rules,
    start: String,
    moves: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    counted: bool,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let stored = StoredGame {
            rules: self.rules(),
            start: self.start().to_string(),
            moves: write_moves(self.moves()),
            counted: self.is_counted(),
        };
        stored.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        let StoredGame { rules, start, moves, counted } = StoredGame::deserialize(from)?;
        let start = Position::parse(rules, &start).map_err(D::Error::custom)?;
        let game = Game::parse(start, moves.split_whitespace()).map_err(D::Error::custom)?;
        Ok(if counted { game.counted() } else { game })
    }
}
