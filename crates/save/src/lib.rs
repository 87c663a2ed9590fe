//! What Mancala keeps between runs, and where. `docs/formats.md` describes the files.

mod backup;
mod choices;
mod exchange;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
mod game_id;
mod library;
mod opponent;
mod page;
mod progress;
mod results;
mod save_data;
mod saved_game;
mod series;
mod settings;
mod storage;
mod stored;
mod version_1;
mod writer;

pub use backup::Backup;
pub use choices::Choices;
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use format::{SaveError, Trouble};
pub use game_id::GameId;
pub use library::{Library, NoRoom};
pub use opponent::Opponent;
pub use progress::Progress;
pub use results::Tally;
pub use save_data::SaveData;
pub use saved_game::{Ending, SavedGame, Seat};
pub use series::{Format, Score, Series};
pub use settings::{FirstMove, Settings, Speed, Theme};
pub use storage::{LARGEST_FILE, Storage};
pub use writer::{Batch, Opened, SaveWriter};
