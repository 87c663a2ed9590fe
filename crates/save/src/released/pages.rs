//! `games-N.ron`, which held fifty games by their numbers, and moving all that is old to its new place.

use mancala_records::Scoresheet;

use super::games::OldGame;
use super::saves::OldSave;
use crate::format::{damaged, read_lines};
use crate::{Entry, Library, SaveData, SaveError, SaveWriter, Storage, Trouble};

const GAMES_A_PAGE: u32 = 50;
/// About half a megabyte.
const PAGES_A_STAGE: u32 = 30;
/// Every page below the next id is looked for, so a damaged id must not be vast.
const MOST_PAGES: u32 = 200_000;

/// What an earlier release has left in the storage.
pub(crate) struct OldData {
    save: Option<OldSave>,
    games: Vec<OldGame>,
    pages: Vec<OldPage>,
}

struct OldPage {
    number: u32,
    fault: Option<SaveError>,
}

impl OldPage {
    fn is_unreadable(&self) -> bool {
        matches!(self.fault, Some(SaveError::Unreadable(_)))
    }
}

impl OldData {
    /// `None` if there is nothing old.
    pub fn read(storage: &dyn Storage, save: Option<OldSave>) -> Option<OldData> {
        let last = save.as_ref().map_or(0, |save| save.next_id / GAMES_A_PAGE).min(MOST_PAGES);
        let (mut games, mut pages) = (Vec::new(), Vec::new());
        for number in 0.. {
            let (found, mut fault) = match storage.read(&file_name(number)) {
                Ok(Some(bytes)) => read_lines::<OldGame>(&bytes, 1),
                Ok(None) if number < last => continue,
                Ok(None) => break,
                Err(cause) => (Vec::new(), Some(cause.into())),
            };
            for mut game in found {
                if !game.analysis.is_empty() && game.analysis.parse::<Scoresheet>().is_err() {
                    game.analysis.clear();
                    fault.get_or_insert_with(|| damaged("a game's notes cannot be read"));
                }
                games.push(game);
            }
            pages.push(OldPage { number, fault });
            if number >= last && pages.last().is_some_and(OldPage::is_unreadable) {
                break;
            }
        }
        (save.is_some() || !pages.iter().all(OldPage::is_unreadable)).then_some(OldData {
            save,
            games,
            pages,
        })
    }

    /// Stores it all anew, and then removes the old pages. `latest` is a save of today's version,
    /// beside which a crash or an earlier version has left some.
    ///
    /// It goes in stages, since a browser has no room for two copies of a large library. The latest
    /// games go first, so that what a crash leaves is a beginning, which migrates to the same ids.
    pub fn migrate(
        mut self,
        latest: Option<SaveData>,
        library: &mut Library,
        writer: &mut SaveWriter,
    ) -> (SaveData, Vec<Trouble>) {
        let name = latest.as_ref().map_or("", |save| &save.roster.first().name);
        let old = self.save.take().unwrap_or_else(|| OldSave::of_name(name));
        let (mut import, on_board) = old.migrate(std::mem::take(&mut self.games));
        // The next start must still find a page that could not be read this time.
        let mut is_whole = !self.pages.iter().any(OldPage::is_unreadable);
        let (mut troubles, had_save) = (Vec::new(), latest.is_some());
        let mut save = match latest {
            Some(mut save) => {
                is_whole &= import.merge_into(&mut save, library).too_long == 0;
                save
            }
            None => {
                let mut firsts = Vec::from_iter(
                    self.pages.iter().map(|it| it.number / PAGES_A_STAGE * PAGES_A_STAGE),
                );
                firsts.dedup();
                for first in firsts.into_iter().rev().filter(|&first| first > 0) {
                    let is_later = |entry: &mut Entry| latest_page(entry) >= first.into();
                    is_whole &=
                        library.merge(import.entries.extract_if(.., is_later)).too_long == 0;
                    writer.queue_library(library);
                    troubles.extend(self.store_and_retire(first, is_whole, writer));
                }
                is_whole &= library.merge(import.entries).too_long == 0;
                SaveData::new(import.roster, import.settings)
            }
        };
        if let Some(on_board) = on_board {
            let kept = library.covering(&on_board).cloned();
            save.current = kept.or(Some(on_board).filter(|_| !had_save)).unwrap_or(save.current);
        }
        writer.queue_save(&save, library);
        troubles.extend(self.store_and_retire(0, is_whole, writer));
        (save, troubles)
    }

    /// Once what is queued is stored, the pages from `first` on are removed or, if damaged, set aside.
    fn store_and_retire(
        &mut self,
        first: u32,
        is_whole: bool,
        writer: &mut SaveWriter,
    ) -> Vec<Trouble> {
        let mut troubles =
            Vec::from_iter(writer.next_batch().and_then(|batch| writer.finish(batch.write())));
        let storage = writer.storage().filter(|_| is_whole && writer.failure().is_none());
        while let Some(OldPage { number, fault }) = self.pages.pop_if(|page| page.number >= first) {
            let name = file_name(number);
            troubles.extend(match (fault, storage) {
                (Some(cause), Some(storage)) => {
                    Some(Trouble::with_file(storage, true, &name, cause))
                }
                (Some(cause), None) if writer.storage().is_none() => {
                    Some(Trouble::Skipped { cause, name })
                }
                (Some(cause), None) => Some(Trouble::cannot_save(format!("{name}: {cause}"))),
                (None, Some(storage)) => storage.remove(&name).err().map(Trouble::cannot_save),
                (None, None) => None,
            });
        }
        troubles
    }
}

fn file_name(number: u32) -> String {
    format!("games-{number}.ron")
}

/// The page that held a match's latest game.
fn latest_page(entry: &Entry) -> u64 {
    let orders = entry.games().map(|game| game.details().order);
    orders.max().unwrap_or(0).saturating_sub(1) / u64::from(GAMES_A_PAGE)
}
