//! What Mancala keeps between runs, and where. `docs/formats.md` describes the file.

#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
mod keeper;
mod save;
mod series;
mod settings;
mod shelf;
mod sitting;

#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use format::SaveError;
pub use keeper::{Keeper, Trouble};
pub use save::{Progress, Save, Tally};
pub use series::{Format, Score, Series};
pub use settings::{FirstMove, Settings, Speed, Theme};
pub use shelf::{LARGEST_FILE, Shelf};
pub use sitting::{Opponent, Seat, Sitting};
