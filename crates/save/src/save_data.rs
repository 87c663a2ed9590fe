//! `save.ron`: the game on the board, and all else that is small.

use mancala_rules::{Game, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::format::{File, pretty};
use crate::{Choices, GameId, Progress, SavedGame, Settings, Tally};

pub(crate) const FILE: &str = "save.ron";
/// A new field needs only a default. Raise this for any other change, migrate the old form, and
/// add a sample to `tests/samples`.
pub(crate) const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveData {
    /// The game on the board. The library may hold an older copy of it.
    pub current: SavedGame,
    pub choices: Choices,
    pub settings: Settings,
    pub progress: Progress,
    /// Results whose games an older version did not keep.
    pub earlier_results: Vec<Tally>,
    pub(crate) next_id: GameId,
}

impl Default for SaveData {
    fn default() -> SaveData {
        let (game, choices) = (Game::new(Position::start(Rules::default())), Choices::default());
        SaveData {
            current: SavedGame::new(game, Side::South, choices.opponent()),
            choices,
            settings: Settings::default(),
            progress: Progress::default(),
            earlier_results: Vec::new(),
            next_id: GameId::default(),
        }
    }
}

impl SaveData {
    pub(crate) fn to_text(&self) -> String {
        pretty(&File { version: VERSION, save: self })
    }
}
