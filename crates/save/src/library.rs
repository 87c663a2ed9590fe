//! Every game, paused or finished, until its owner deletes it.
//!
//! Games lie on pages, which are read when they are first needed and written only when they
//! change. Neither opening the app nor saving a move therefore depends on how many there are.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use mancala_records::Tree;

use crate::page::{self, Page};
use crate::{GameId, LARGEST_FILE, SavedGame, Storage, Trouble};

/// Bytes. The rest of a page is left for games that are still being played.
const FULL_PAGE: usize = LARGEST_FILE / 2;

/// A game or its analysis is too long to be stored. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no room in the library for so long a game or analysis")]
pub struct NoRoom;

pub struct Library {
    storage: Arc<dyn Storage>,
    /// Whether a damaged page may be moved aside. Another window may have the storage.
    may_write: bool,
    pages: BTreeMap<u32, Page>,
    changed: BTreeSet<u32>,
    /// Pages that writing would destroy unread.
    unreadable: BTreeSet<u32>,
    pub(crate) next_id: GameId,
    troubles: Vec<Trouble>,
    /// The page that a game was last added to, and its size, so that adding many is quick.
    last_fill: Option<(u32, usize)>,
}

impl Library {
    pub(crate) fn open(storage: Arc<dyn Storage>, may_write: bool, next_id: GameId) -> Library {
        let mut library = Library {
            storage,
            may_write,
            pages: BTreeMap::new(),
            changed: BTreeSet::new(),
            unreadable: BTreeSet::new(),
            next_id,
            troubles: Vec::new(),
            last_fill: None,
        };
        // Pages are written before the save, which may also be lost, so they may be ahead of it.
        let mut number = next_id.page();
        while library.read_page(number) {
            let after_last = library.pages[&number].keys().next_back().map(|last| last.next());
            library.next_id = library.next_id.max(after_last.unwrap_or(GameId::first_on(number)));
            number += 1;
        }
        library
    }

    /// The games that have been read so far, latest first. `current` comes before them, in place
    /// of any older copy of itself.
    pub fn games<'a>(&'a self, current: &'a SavedGame) -> impl Iterator<Item = &'a SavedGame> {
        let others = self.stored().rev().filter(|game| game.id() != current.id());
        Some(current).filter(|current| current.has_begun()).into_iter().chain(others)
    }

    /// Reads the latest page that has not been read. Returns whether there was one.
    pub fn read_more(&mut self) -> bool {
        let unread = (0..=self.next_id.page()).rfind(|number| !self.pages.contains_key(number));
        unread.map(|number| self.read_page(number)).is_some()
    }

    pub fn read_all(&mut self) {
        for number in 0..=self.next_id.page() {
            self.page(number);
        }
    }

    pub fn get(&mut self, id: GameId) -> Option<&SavedGame> {
        self.page(id.page()).get(&id)
    }

    /// The game, if it is among those that have been read so far.
    pub fn if_read(&self, id: GameId) -> Option<&SavedGame> {
        self.pages.get(&id.page())?.get(&id)
    }

    /// Gives a game its id, unless it has one.
    pub fn register(&mut self, game: &mut SavedGame) -> GameId {
        let id = *game.id.get_or_insert(self.next_id);
        self.next_id = self.next_id.max(id.next());
        id
    }

    /// Adds a game, or brings its older copy up to date. A finished game never changes.
    pub fn keep(&mut self, mut game: SavedGame) -> GameId {
        let id = self.register(&mut game);
        let page = self.page(id.page());
        if let Some(old) = page.get(&id) {
            game.analysis.clone_from(&old.analysis);
        }
        if page.get(&id).is_none_or(|old| old.ending().is_none() && *old != game) {
            page.insert(id, game);
            self.changed.insert(id.page());
        }
        id
    }

    /// `game` with its latest analysis, which a copy such as the one on the board may lack.
    pub fn with_analysis(&mut self, game: &SavedGame) -> SavedGame {
        let kept = game.id().and_then(|id| self.get(id)).unwrap_or(game);
        SavedGame { analysis: kept.analysis.clone(), ..game.clone() }
    }

    /// A game's variations and comments. The moves that were played are always among them.
    pub fn tree(&mut self, game: &SavedGame) -> Tree {
        self.with_analysis(game).own_tree()
    }

    /// Stores `tree` beside a game, which itself does not change. One without an id is added.
    pub fn annotate(&mut self, game: &SavedGame, tree: &Tree) -> Result<GameId, NoRoom> {
        let mut annotated = game.clone();
        annotated.set_tree(tree);
        annotated.check_analysis().map_err(|_| NoRoom)?;
        let Some(id) = game.id() else { return self.add(annotated) };

        let page = self.page(id.page());
        let old = page.get(&id).unwrap_or(game);
        if old.analysis == annotated.analysis {
            return Ok(id);
        }
        let grows = annotated.analysis.len() > old.analysis.len();
        let new = SavedGame { analysis: annotated.analysis, ..old.clone() };
        let games = page.values().filter(|other| other.id() != Some(id)).chain([&new]);
        let fill: usize = games.map(|game| page::line(game).len()).sum();
        if grows && fill > FULL_PAGE {
            return Err(NoRoom);
        }
        page.insert(id, new);
        self.changed.insert(id.page());
        self.last_fill = None;
        Ok(id)
    }

    pub fn delete(&mut self, id: GameId) {
        self.page(id.page()).remove(&id);
        // Even if the game was never on it: `open` stops looking at the first missing page.
        self.changed.insert(id.page());
    }

    /// What went wrong in reading since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    pub fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// Adds those of `games`, oldest first, that are not here yet. Returns how many that was. A game
    /// that is here without analysis takes on theirs.
    pub fn merge(&mut self, current: &SavedGame, games: Vec<SavedGame>) -> usize {
        self.read_all();
        // Two games can be alike in everything, so each of ours stands for only one of theirs.
        let mut unmatched = HashMap::<String, Vec<Option<GameId>>>::new();
        for game in self.games(current) {
            unmatched.entry(content(game)).or_default().push(game.id());
        }
        let mut new = Vec::new();
        for game in games {
            match unmatched.get_mut(&content(&game)).and_then(Vec::pop) {
                Some(id) => self.adopt_analysis(SavedGame { id, ..game }),
                None if game.ending().is_none()
                    && self.games(current).any(|it| it.goes_on_from(&game)) => {}
                None => new.push(game),
            }
        }
        new.into_iter().filter_map(|game| self.add(game).ok()).count()
    }

    fn adopt_analysis(&mut self, theirs: SavedGame) {
        let ours = theirs.id().map(|id| self.get(id).is_some_and(|it| !it.analysis.is_empty()));
        if ours == Some(false) && !theirs.analysis.is_empty() {
            // Without room it stays in the backup.
            let _ = self.annotate(&theirs, &theirs.own_tree());
        }
    }

    /// Adds a game under a new id, on a new page if the last has no room for it.
    fn add(&mut self, mut game: SavedGame) -> Result<GameId, NoRoom> {
        game.id = None;
        let (number, size) = (self.next_id.page(), page::line(&game).len());
        if size > FULL_PAGE {
            return Err(NoRoom);
        }
        let known = self.last_fill.filter(|&(page, _)| page == number);
        let fill = size + known.map_or_else(|| page::to_text(self.page(number)).len(), |it| it.1);
        self.last_fill = Some((number, fill));
        if fill > FULL_PAGE {
            self.changed.insert(number);
            self.next_id = GameId::first_on(number + 1);
        }
        Ok(self.keep(game))
    }

    /// The name of each changed page, with its text unless it must not be written.
    pub(crate) fn take_changes(&mut self) -> Vec<(String, Option<String>)> {
        let file = |number| {
            let readable = !self.unreadable.contains(&number);
            (page::file_name(number), readable.then(|| page::to_text(&self.pages[&number])))
        };
        std::mem::take(&mut self.changed).into_iter().map(file).collect()
    }

    /// The games that have been read so far, as they were put away, oldest first.
    pub fn stored(&self) -> impl DoubleEndedIterator<Item = &SavedGame> {
        self.pages.values().flat_map(Page::values)
    }

    fn page(&mut self, number: u32) -> &mut Page {
        if !self.pages.contains_key(&number) {
            self.read_page(number);
        }
        self.pages.entry(number).or_default()
    }

    /// Returns whether the page has a file.
    fn read_page(&mut self, number: u32) -> bool {
        let name = page::file_name(number);
        let bytes = self.storage.read(&name).unwrap_or_else(|cause| {
            self.give_up_on(number, cause);
            None
        });
        let (page, fault) = bytes.as_ref().map(|it| page::parse(number, it)).unwrap_or_default();
        self.pages.insert(number, page);
        if let Some(cause) = fault.filter(|_| self.may_write) {
            match self.storage.set_aside(&name) {
                Ok(name) => {
                    self.troubles.push(Trouble::SetAside { cause, name });
                    self.changed.insert(number);
                }
                Err(error) => self.give_up_on(number, format!("{cause}; {error}")),
            }
        }
        bytes.is_some()
    }

    fn give_up_on(&mut self, number: u32, cause: impl std::fmt::Display) {
        self.unreadable.insert(number);
        if self.may_write {
            let name = page::file_name(number);
            self.troubles.push(Trouble::cannot_save(format!("{name}: {cause}")));
        }
    }
}

/// What tells one game from another. Where nothing was played, that is its analysis.
fn content(game: &SavedGame) -> String {
    let game = if game.game.moves().is_empty() { game.clone() } else { game.without_analysis() };
    page::line(&SavedGame { id: None, ..game })
}
