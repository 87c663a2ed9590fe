//! `save.ron`: the game on the board, and all else that is small.

use mancala_rules::{Game, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::format::{File, checked_text, damaged, pretty, version_of};
use crate::version_1::Version1;
use crate::{
    Choices, GameId, LARGEST_FILE, Opponent, Progress, SaveError, SavedGame, Settings, Storage,
    Tally,
};

pub(crate) const FILE: &str = "save.ron";
/// A new field needs only a default. Raise this for any other change, migrate the old form, and
/// add a sample to `tests/samples`.
const VERSION: u32 = 2;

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
    /// Reads the save, changing nothing.
    pub fn read(storage: &dyn Storage) -> Result<Option<SaveData>, SaveError> {
        Ok(Stored::read(storage)?.map(|stored| match stored {
            Stored::Version1(old) => old.without_games(),
            Stored::Latest(save) => save,
        }))
    }

    pub(crate) fn to_text(&self) -> String {
        pretty(&File { version: VERSION, save: self })
    }
}

/// The file in whichever version it was written.
pub(crate) enum Stored {
    Version1(Version1),
    Latest(SaveData),
}

impl Stored {
    pub fn read(storage: &dyn Storage) -> Result<Option<Stored>, SaveError> {
        storage.read(FILE)?.map(|bytes| Stored::from_bytes(&bytes)).transpose()
    }

    /// Checks all of it, down to every move of every game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Stored, SaveError> {
        let text = &checked_text(bytes, LARGEST_FILE)?;
        let stored = match version_of(text, VERSION)? {
            1 => Stored::Version1(ron::from_str::<File<_>>(text).map_err(damaged)?.save),
            _ => Stored::Latest(ron::from_str::<File<_>>(text).map_err(damaged)?.save),
        };
        let (Stored::Version1(Version1 { table: current, .. })
        | Stored::Latest(SaveData { current, .. })) = &stored;
        match current.opponent {
            Opponent::Online => Err(damaged("the game on the board has no room")),
            _ => Ok(stored),
        }
    }
}
