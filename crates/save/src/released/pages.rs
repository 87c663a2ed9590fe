//! `games-N.ron`, which held fifty games by their numbers, and moving all that is old to its new place.

use super::games::OldGame;
use super::saves::OldSave;
use crate::format::{damaged, read_lines};
use crate::{Library, SaveData, SaveError, Storage, Trouble};

const GAMES_A_PAGE: u32 = 50;
/// Every page below the next id is looked for, so a damaged id must not be vast.
const MOST_PAGES: u32 = 200_000;

/// What an earlier release has left in the storage.
pub(crate) struct OldData {
    save: Option<OldSave>,
    games: Vec<OldGame>,
    /// Each page's name, and what is wrong with it.
    pages: Vec<(String, Option<SaveError>)>,
}

impl OldData {
    /// `None` if there is nothing old.
    pub fn read(storage: &dyn Storage, save: Option<OldSave>) -> Option<OldData> {
        let last = save.as_ref().map_or(0, |save| save.next_id / GAMES_A_PAGE).min(MOST_PAGES);
        let (mut games, mut pages) = (Vec::new(), Vec::new());
        for number in 0.. {
            let name = format!("games-{number}.ron");
            let (found, mut fault) = match storage.read(&name) {
                Ok(Some(bytes)) => read_lines::<OldGame>(&bytes, 1),
                Ok(None) if number < last => continue,
                Ok(None) => break,
                Err(cause) => (Vec::new(), Some(cause.into())),
            };
            for mut game in found {
                if !game.analysis.is_empty()
                    && game.analysis.parse::<mancala_records::Scoresheet>().is_err()
                {
                    game.analysis.clear();
                    fault.get_or_insert_with(|| damaged("a game's notes cannot be read"));
                }
                games.push(game);
            }
            let is_unreadable = matches!(fault, Some(SaveError::Unreadable(_)));
            pages.push((name, fault));
            if is_unreadable && number >= last {
                break;
            }
        }
        (save.is_some() || !pages.is_empty()).then_some(OldData { save, games, pages })
    }

    /// `latest` is a save of today's version, beside which a crash has left old pages.
    pub fn migrate(&mut self, latest: Option<SaveData>, library: &mut Library) -> SaveData {
        let name = latest.as_ref().map_or("", |save| &save.roster.first().name);
        let old = self.save.take().unwrap_or_else(|| OldSave::of_name(name));
        let (import, on_board) = old.migrate(std::mem::take(&mut self.games));
        if let Some(mut save) = latest {
            import.merge_into(&mut save, library);
            return save;
        }
        let mut save = SaveData::new(import.roster, import.settings);
        library.merge(import.entries);
        if let Some(on_board) = on_board {
            save.current = library.covering(&on_board).cloned().unwrap_or(on_board);
        }
        save
    }

    /// Once all is stored anew, this removes the sound pages and sets the damaged ones aside. The
    /// last goes first, so that a crash leaves no gap before those that remain.
    pub fn retire(self, storage: &dyn Storage, is_stored: bool) -> Vec<Trouble> {
        // The next start must still find a page that could not be read this time.
        let is_done = is_stored
            && !self.pages.iter().any(|it| matches!(it.1, Some(SaveError::Unreadable(_))));
        let retire = |(name, fault): (String, Option<SaveError>)| match fault {
            Some(SaveError::Unreadable(cause)) => {
                Some(Trouble::cannot_save(format!("{name}: {cause}")))
            }
            Some(cause) => Some(Trouble::with_file(storage, is_done, &name, cause)),
            None if is_done => storage.remove(&name).err().map(Trouble::cannot_save),
            None => None,
        };
        self.pages.into_iter().rev().filter_map(retire).collect()
    }
}
