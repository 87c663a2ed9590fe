//! What Mancala keeps between runs, and where. `docs/formats.md` describes the files.

mod backup;
mod choices;
mod correspondence;
mod drafts;
mod entry;
mod exchange;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
mod game_view;
mod id;
mod import;
mod library;
mod opening;
mod opponent;
mod page;
mod participant;
mod player;
mod progress;
mod released;
mod results;
mod roster;
mod save_data;
mod saved_match;
mod settings;
mod storage;
mod writer;

pub use backup::Backup;
pub use choices::{Choices, FirstMove};
pub use correspondence::{Arrival, Correspondence, News, Pending};
pub use drafts::{Drafts, OwnRow};
pub use entry::Entry;
pub use exchange::promoted;
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use format::{SaveError, Trouble};
pub use game_view::{GameView, SetScore};
pub use id::{GameId, LineId, MatchId, PlayerId};
pub use import::{Import, LeftOut};
pub use library::{Library, Merged, NoRoom};
pub use opening::Opened;
pub use opponent::Opponent;
pub use participant::{Participant, Seat};
pub use player::{Player, Rewards};
pub use progress::{Progress, Told};
pub use results::Tally;
pub use roster::Roster;
pub use save_data::SaveData;
pub use saved_match::{Kind, SavedGame, SavedMatch};
pub use settings::{Settings, Speed, Theme};
pub use storage::{LARGEST_FILE, Storage};
pub use writer::{Batch, SaveWriter};
