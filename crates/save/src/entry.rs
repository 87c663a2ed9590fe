//! All that the library holds under one id: a match's lines of play, and the notes that they share.

use mancala_play::is_default;
use mancala_records::{Scoresheet, Tree};
use mancala_rules::{Game, Position};
use serde::{Deserialize, Serialize};

use crate::{MatchId, SavedGame, SavedMatch};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// None of them [covers](SavedMatch::covers) another. There is seldom more than one.
    pub(crate) lines: Vec<SavedMatch>,
    /// A game's index, and its variations and comments as a record.
    #[serde(default, skip_serializing_if = "is_default")]
    notes: Vec<(usize, String)>,
}

impl From<SavedMatch> for Entry {
    fn from(line: SavedMatch) -> Entry {
        Entry { lines: vec![line], notes: Vec::new() }
    }
}

impl Entry {
    pub fn lines(&self) -> &[SavedMatch] {
        &self.lines
    }

    /// Each game once, though several lines may share it.
    pub fn games(&self) -> impl Iterator<Item = SavedGame<'_>> {
        let rank = |it: SavedGame| (it.of.standing(), std::cmp::Reverse(it.of.line));
        let stands_for = move |other: SavedGame, game: SavedGame| {
            let is_longer = !game.played.continues(other.played);
            other.played.continues(game.played)
                && (rank(other) > rank(game) || is_longer && rank(other).0 == rank(game).0)
        };
        self.lines.iter().flat_map(SavedMatch::games).filter(move |&game| {
            let others = self.lines.iter().filter(|line| line.line != game.of.line);
            !others.filter_map(|line| line.game(game.index)).any(|other| stands_for(other, game))
        })
    }

    /// The variations and comments of the game at `index`. The moves of `game` are among them.
    pub fn tree(&self, index: usize, game: &Game) -> Tree {
        let mut tree = self.notes_on(index, game.start()).map_or_else(|| game.into(), |it| it.1);
        // The game has gone on since, or has taken another way.
        if tree.find(game.moves()).is_none() {
            let last = tree.play_all(game.moves()).expect("a game holds only legal moves");
            tree.make_main(last);
        }
        tree
    }

    /// Takes in another copy of the match. The longer line of play wins, lines that differ are both
    /// kept, and the notes join.
    pub fn merge(&mut self, other: &Entry) {
        other.lines.iter().for_each(|line| self.merge_line(line.clone()));
        for (index, theirs) in other.trees() {
            let start = *theirs.position(Tree::ROOT);
            let mut tree = self.notes_on(index, &start).map_or(Tree::new(start), |it| it.1);
            tree.join(&theirs);
            self.write_notes(index, &tree);
        }
    }

    /// `None` only once its last line has been taken out.
    pub(crate) fn id(&self) -> Option<MatchId> {
        Some(self.lines.first()?.id)
    }

    /// Replaces the notes on `game`. A tree that says no more than its moves is not stored.
    pub(crate) fn set_tree(&mut self, index: usize, game: &Game, tree: &Tree) {
        if *tree != Tree::from(game) {
            self.write_notes(index, tree);
        } else if let Some((at, _)) = self.notes_on(index, game.start()) {
            self.notes.remove(at);
        }
    }

    pub(crate) fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    /// For notes that are a record already.
    pub(crate) fn add_written_notes(&mut self, index: usize, record: String) {
        self.notes.push((index, record));
    }

    /// Drops the notes that cannot be read, and lines of another match. Returns whether all was sound.
    pub(crate) fn repair(&mut self) -> bool {
        let (id, before) = (self.id(), self.lines.len() + self.notes.len());
        self.lines.retain(|line| Some(line.id) == id);
        self.notes.retain(|(_, record)| record.parse::<Scoresheet>().is_ok());
        self.lines.len() + self.notes.len() == before
    }

    fn merge_line(&mut self, mut theirs: SavedMatch) {
        if let Some(ours) = self.lines.iter_mut().find(|ours| ours.covers(&theirs)) {
            return ours.take_details_of(&theirs);
        }
        let covered = Vec::from_iter(self.lines.extract_if(.., |ours| theirs.covers(ours)));
        for ours in covered.iter().rev() {
            theirs.take_details_of(ours);
            theirs.line = ours.line;
            // A result that is here already stays with the people whose it is.
            if !ours.is_record() && ours.play.outcomes().next().is_some() {
                (theirs.players, theirs.heir) = (ours.players.clone(), ours.heir);
            }
        }
        while self.lines.iter().any(|ours| ours.line == theirs.line) {
            theirs.line = theirs.line.wrapping_add(1);
        }
        self.lines.push(theirs);
        self.lines.sort_by_key(|line| line.line);
    }

    fn trees(&self) -> impl Iterator<Item = (usize, Tree)> {
        let tree = |record: &str| Some(record.parse::<Scoresheet>().ok()?.tree);
        self.notes.iter().filter_map(move |(index, record)| Some((*index, tree(record)?)))
    }

    /// Where they are among the notes, and what they say.
    fn notes_on(&self, index: usize, start: &Position) -> Option<(usize, Tree)> {
        let on_game = self.notes.iter().enumerate().filter(|(_, notes)| notes.0 == index);
        let mut trees =
            on_game.filter_map(|(at, it)| Some((at, it.1.parse::<Scoresheet>().ok()?.tree)));
        trees.find(|(_, tree)| tree.position(Tree::ROOT) == start)
    }

    fn write_notes(&mut self, index: usize, tree: &Tree) {
        let mut sheet = Scoresheet::new(tree.main_line());
        sheet.tree = tree.clone();
        match self.notes_on(index, tree.position(Tree::ROOT)) {
            Some((_, known)) if known == *tree => {}
            Some((at, _)) => self.notes[at].1 = sheet.to_string(),
            None => self.notes.push((index, sheet.to_string())),
        }
    }
}

impl SavedMatch {
    /// A game that was helped on either device was helped. A record knows less than the match itself.
    fn take_details_of(&mut self, other: &SavedMatch) {
        if other.is_record() && !self.is_record() {
            return;
        }
        if let Some((ours, theirs)) = self.correspondence.as_mut().zip(other.correspondence()) {
            ours.join(theirs);
        }
        for (&index, theirs) in &other.details {
            self.details.entry(index).or_insert(*theirs).helped |= theirs.helped;
        }
    }
}
