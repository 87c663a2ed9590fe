//! Everything as one file, to keep or to carry to another device.

use serde::{Deserialize, Serialize};

use crate::format::{File, checked_text, damaged, pretty, version_of};
use crate::{Library, Progress, SaveData, SaveError, SavedGame, Settings, Tally};

const VERSION: u32 = 1;
const HEADING: &str = "// Mancala backup";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Backup {
    settings: Settings,
    progress: Progress,
    earlier_results: Vec<Tally>,
    /// The text of `online.json`.
    pub online: String,
    /// Oldest first.
    games: Vec<SavedGame>,
}

impl Backup {
    /// Bytes, which is room for some 80,000 games. A larger file is refused unread.
    pub const LARGEST: usize = 32 << 20;

    pub fn new(save: &SaveData, library: &mut Library, online: String) -> Backup {
        library.read_all();
        let current = library.with_analysis(&save.current);
        let mut games = Vec::from_iter(library.games(&current).cloned());
        games.reverse();
        let SaveData { settings, progress, earlier_results, .. } = save.clone();
        Backup { settings, progress, earlier_results, online, games }
    }

    pub fn to_text(&self) -> String {
        format!("{HEADING}\n{}", pretty(&File { version: VERSION, save: self }))
    }

    /// Whether a file means to be a backup, sound or not.
    pub fn is_one(bytes: &[u8]) -> bool {
        encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(64)]).0.contains(HEADING)
    }

    /// Reads a backup and checks all of it, down to every move of every game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Backup, SaveError> {
        if !Backup::is_one(bytes) {
            return Err(damaged("it is not a backup"));
        }
        let text = &checked_text(bytes, Backup::LARGEST)?;
        version_of(text, VERSION)?;
        let backup = ron::from_str::<File<Backup>>(text).map_err(damaged)?.save;
        backup.games.iter().try_for_each(SavedGame::check_analysis).map_err(damaged)?;
        Ok(backup)
    }

    /// Adds what is missing and overwrites nothing. Returns how many games it added.
    pub fn merge_into(self, save: &mut SaveData, library: &mut Library) -> usize {
        if save.settings == Settings::default() {
            save.settings = self.settings;
        }
        save.progress.merge(self.progress);
        for theirs in self.earlier_results {
            // Taking the larger, rather than the sum, lets a backup be imported twice.
            match save.earlier_results.iter_mut().find(|ours| ours.is_pairing_of(&theirs)) {
                Some(ours) => ours.score = ours.score.zip(theirs.score, u32::max),
                None => save.earlier_results.push(theirs),
            }
        }
        library.merge(&save.current, self.games)
    }
}
