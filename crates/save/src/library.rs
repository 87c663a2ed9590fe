//! Every match, paused or finished, until its owner deletes it.
//!
//! A match's id says which page holds it. Pages are read when they are first needed, so neither
//! opening the app nor saving a move depends on how many matches there are.

use std::collections::BTreeMap;
use std::sync::Arc;

use mancala_records::Tree;
use mancala_rules::Game;

use crate::page::{self, Change, LARGEST_ENTRY, PAGES, Page};
use crate::{Entry, GameId, LineId, MatchId, SavedGame, SavedMatch, Storage, Trouble};

/// A game or its analysis is too long to be stored. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no room in the library for so long a game or analysis")]
pub struct NoRoom;

pub struct Library {
    storage: Arc<dyn Storage>,
    /// Whether a damaged page may be moved aside. Another window may have the storage.
    may_write: bool,
    pages: BTreeMap<u8, Page>,
    /// Each entry that has changed since it was last stored, as it was then.
    changed: BTreeMap<MatchId, Entry>,
    troubles: Vec<Trouble>,
}

/// What a merge did, counted in games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: usize,
    /// They were here, and now have more moves or more notes.
    pub updated: usize,
    pub known: usize,
    /// Those of `added` that were here too, but played on differently.
    pub differing: usize,
    pub too_long: usize,
    before: Vec<(MatchId, Entry)>,
}

/// Reading.
impl Library {
    pub(crate) fn open(storage: Arc<dyn Storage>, may_write: bool) -> Library {
        let (pages, changed) = Default::default();
        Library { storage, may_write, pages, changed, troubles: Vec::new() }
    }

    /// Reads one more page. Returns whether there was one.
    pub fn read_more(&mut self) -> bool {
        let unread = (0..PAGES).find(|number| !self.pages.contains_key(number));
        unread.map(|number| self.page(number)).is_some()
    }

    pub fn read_all(&mut self) {
        while self.read_more() {}
    }

    /// Whether every match is in memory.
    pub fn is_read(&self) -> bool {
        self.pages.len() == usize::from(PAGES)
    }

    /// The entries that have been read so far, in no order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.pages.values().flat_map(Page::values)
    }

    /// The games that have been read so far, in no order and without the drafts.
    pub fn games(&self) -> impl Iterator<Item = SavedGame<'_>> {
        self.entries().flat_map(Entry::games).filter(|game| !game.of.is_draft())
    }

    /// The drafts that have been read so far.
    pub fn drafts(&self) -> impl Iterator<Item = SavedGame<'_>> {
        self.entries().flat_map(Entry::games).filter(|game| game.of.is_draft())
    }

    pub fn entry(&mut self, id: MatchId) -> Option<&Entry> {
        self.page(page::number_of(id)).get(&id)
    }

    pub fn get(&mut self, id: LineId) -> Option<&SavedMatch> {
        self.entry(id.of)?.lines.iter().find(|line| line.id() == id)
    }

    /// The line, if it is among those that have been read so far.
    pub fn if_read(&self, id: LineId) -> Option<&SavedMatch> {
        let entry = self.pages.get(&page::number_of(id.of))?.get(&id.of)?;
        entry.lines.iter().find(|line| line.id() == id)
    }

    /// The line that holds all of `other`, if there is one.
    pub fn covering(&mut self, other: &SavedMatch) -> Option<&SavedMatch> {
        self.entry(other.id)?.lines.iter().find(|line| line.covers(other))
    }

    /// The variations and comments on a game. The moves of `game` are always among them.
    pub fn tree(&mut self, id: GameId, game: &Game) -> Tree {
        self.entry(id.line.of).map_or_else(|| game.into(), |entry| entry.tree(id.index, game))
    }

    /// What went wrong in reading since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn page(&mut self, number: u8) -> &mut Page {
        if !self.pages.contains_key(&number) {
            let page = self.read_page(number);
            self.pages.insert(number, page);
        }
        self.pages.entry(number).or_default()
    }

    fn read_page(&mut self, number: u8) -> Page {
        let name = page::file_name(number);
        let (page, fault) = match self.storage.read(&name) {
            Ok(bytes) => bytes.map(|bytes| page::parse(number, &bytes)).unwrap_or_default(),
            Err(cause) => (Page::new(), Some(cause.into())),
        };
        if let Some(cause) = fault {
            let trouble = Trouble::with_file(&*self.storage, self.may_write, &name, cause);
            if matches!(trouble, Trouble::SetAside { .. }) {
                self.changed.extend(page.keys().map(|&id| (id, Entry::default())));
            }
            self.troubles.push(trouble);
        }
        page
    }
}

/// Changing.
impl Library {
    /// The one way in for matches from elsewhere. See [`Entry::merge`].
    pub fn merge(&mut self, entries: impl IntoIterator<Item = Entry>) -> Merged {
        let mut merged = Merged::default();
        for theirs in entries {
            let Some(id) = theirs.id() else { continue };
            let before = self.entry(id).cloned().unwrap_or_default();
            let mut after = before.clone();
            after.merge(&theirs);
            if after != before && page::line(&after).len() > LARGEST_ENTRY {
                merged.too_long += theirs.games().count();
                continue;
            }
            for game in theirs.games().filter(|game| !game.of.is_draft()) {
                merged.count(game, &before, &after);
            }
            if after != before {
                self.put(id, after);
                merged.before.push((id, before));
            }
        }
        merged
    }

    /// Takes back a merge that could not be stored.
    pub fn revert(&mut self, merged: Merged) {
        merged.before.into_iter().rev().for_each(|(id, entry)| self.put(id, entry));
    }

    /// Stores a line as its referee now has it, which after a take-back is shorter. A finished game
    /// never changes, and a match that holds nothing is not kept.
    pub fn update(&mut self, line: &SavedMatch) {
        let mut entry = self.entry(line.id).cloned().unwrap_or_default();
        let is_intact = |(index, old): (usize, &mancala_play::MatchGame)| {
            old.ending().is_none() || line.play.game(index).is_some_and(|new| new.continues(old))
        };
        // An organiser may correct a result, or take it back.
        let may_replace = |old: &SavedMatch| {
            old.play.is_awarded() || line.play.is_awarded() || old.play.games().all(is_intact)
        };
        let is_kept = line.has_begun() || entry.has_notes();
        match entry.lines.iter().position(|old| old.line == line.line) {
            Some(at) if !may_replace(&entry.lines[at]) => return,
            Some(at) if is_kept => entry.lines[at].clone_from(line),
            Some(at) => drop(entry.lines.remove(at)),
            None if is_kept => entry.lines.push(line.clone()),
            None => {}
        }
        self.put(line.id, entry);
    }

    /// Replaces the notes on the latest game of `record`, and stores that as a draft if it is not here.
    pub fn annotate_record(&mut self, record: SavedMatch, tree: &Tree) -> Result<(), NoRoom> {
        let (index, game) = (record.play.latest_index(), record.play.latest().game().clone());
        let mut entry = self.entry(record.id).cloned().unwrap_or_default();
        entry.merge(&record.drafted(true).into());
        self.put_notes(entry, index, &game, tree)
    }

    /// Replaces the notes on a game that is here. The game itself does not change.
    pub fn annotate(&mut self, id: GameId, game: &Game, tree: &Tree) -> Result<(), NoRoom> {
        let entry = self.entry(id.line.of).cloned().unwrap_or_default();
        self.put_notes(entry, id.index, game, tree)
    }

    /// Returns the line with its notes, which [`Library::merge`] would bring back.
    pub fn delete(&mut self, id: LineId) -> Option<Entry> {
        let mut kept = self.entry(id.of)?.clone();
        let mut deleted = kept.clone();
        deleted.lines = kept.lines.extract_if(.., |line| line.id() == id).collect();
        self.put(id.of, kept);
        Some(deleted)
    }

    pub fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    pub(crate) fn take_changes(&mut self) -> Vec<(MatchId, Change)> {
        let changed = std::mem::take(&mut self.changed).into_iter();
        let now = |(id, before)| {
            (id, Change { before, after: self.entry(id).cloned().unwrap_or_default() })
        };
        changed.map(now).collect()
    }

    fn put_notes(
        &mut self,
        mut entry: Entry,
        index: usize,
        game: &Game,
        tree: &Tree,
    ) -> Result<(), NoRoom> {
        entry.set_tree(index, game, tree);
        if page::line(&entry).len() > LARGEST_ENTRY || !entry.repair() {
            return Err(NoRoom);
        }
        if let Some(id) = entry.id() {
            self.put(id, entry);
        }
        Ok(())
    }

    /// An entry with no lines is taken out.
    fn put(&mut self, id: MatchId, entry: Entry) {
        let page = self.page(page::number_of(id));
        let before = if entry.lines.is_empty() { page.remove(&id) } else { page.insert(id, entry) };
        if before.as_ref() != page.get(&id) {
            self.changed.entry(id).or_insert(before.unwrap_or_default());
        }
    }
}

impl Merged {
    /// Whether it brought a match of which the library had nothing.
    pub fn has_brought(&self, id: MatchId) -> bool {
        self.before.iter().any(|(known, before)| *known == id && before.lines.is_empty())
    }

    fn count(&mut self, theirs: SavedGame, before: &Entry, after: &Entry) {
        let is_rival = |ours: &SavedGame| ours.index == theirs.index && !ours.of.is_draft();
        let rivals = Vec::from_iter(before.games().filter(is_rival));
        let notes = |entry: &Entry| entry.tree(theirs.index, theirs.played.game());
        let is_shorter = |ours: &SavedGame| {
            theirs.played.continues(ours.played) && theirs.of.standing() >= ours.of.standing()
        };
        if rivals.iter().any(|ours| ours.played.continues(theirs.played)) {
            let is_same = before == after || notes(before) == notes(after);
            *if is_same { &mut self.known } else { &mut self.updated } += 1;
        } else if rivals.iter().any(is_shorter) {
            self.updated += 1;
        } else {
            self.added += 1;
            self.differing += usize::from(!rivals.is_empty());
        }
    }
}
