//! A game with its variations, and the move that the board stands on.

use std::collections::HashMap;

use bevy::prelude::Resource;
use mancala_records::{Entry, Mark, NodeId, Scoresheet, Tree};
use mancala_rules::{Game, Pit, Position, Side};
use mancala_save::{GameView, Merged, NoRoom, Roster, SavedMatch};

use crate::library::Library;
use crate::platform;

#[derive(Resource, Clone)]
pub struct Study {
    saved: GameView,
    /// The record that it is of, until that is kept with all its notes.
    record: Option<SavedMatch>,
    tree: Tree,
    node: NodeId,
    /// The move from `node` that is being set against a better one.
    compared: Option<NodeId>,
    pub flipped: bool,
    /// The line that is reviewed, from the root: the moves played or, where nobody has played, the
    /// main line.
    line: Vec<NodeId>,
    /// Each node's place in that line.
    steps: HashMap<NodeId, usize>,
    /// The tree in reading order.
    outline: Vec<Entry>,
    /// The tree and the place before the last change, if that deleted moves.
    deleted: Option<(Tree, NodeId)>,
    awaits_storing: bool,
}

/// Reading.
impl Study {
    /// A game or a draft of the library, after the first `moves` of the moves played.
    pub fn of_game(saved: GameView, moves: usize, library: &mut Library) -> Study {
        let draft = library.get(saved.id.line).filter(|line| line.is_draft()).cloned();
        let tree = library.tree(saved.id, &saved.game);
        Study::new(saved, draft, tree, moves)
    }

    /// The same for a record, with whatever notes have been made on it here.
    pub fn of_record(
        sheet: &Scoresheet,
        moves: usize,
        library: &mut Library,
        roster: &Roster,
    ) -> Study {
        let record = SavedMatch::of_record(sheet, platform::now());
        let own = record.latest();
        let kept = library.covering(&record).and_then(|line| line.game(own.index));
        let kept = kept.filter(|it| own.played.continues(it.played)).map(|it| it.view(roster));
        let is_kept = kept.is_some();
        let saved = kept.unwrap_or_else(|| own.view(roster));
        let known = library.tree(saved.id, &saved.game);
        let mut tree = known.clone();
        tree.join(&sheet.tree);
        Study::new(saved, (!is_kept || tree != known).then_some(record), tree, moves)
    }

    fn new(saved: GameView, record: Option<SavedMatch>, tree: Tree, moves: usize) -> Study {
        let mut study = Study {
            saved,
            record,
            tree,
            node: Tree::ROOT,
            compared: None,
            flipped: false,
            line: Vec::new(),
            steps: HashMap::new(),
            outline: Vec::new(),
            deleted: None,
            awaits_storing: false,
        };
        study.survey();
        study.node = study.at_step(moves.min(study.saved.game.moves().len()));
        study
    }

    pub fn saved(&self) -> &GameView {
        &self.saved
    }

    pub fn is_kept(&self) -> bool {
        self.record.is_none()
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn outline(&self) -> &[Entry] {
        &self.outline
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The move that the notes are about.
    pub fn subject(&self) -> NodeId {
        self.compared.unwrap_or(self.node)
    }

    pub fn compared(&self) -> Option<NodeId> {
        self.compared
    }

    /// The game on the board, with all its earlier moves, since a repetition may end it.
    pub fn game(&self) -> Game {
        self.game_to(self.node)
    }

    pub fn reviewed_game(&self) -> Game {
        self.game_to(self.at_step(usize::MAX))
    }

    /// Who is to move on the board.
    pub fn turn(&self) -> Option<Side> {
        let is_counted =
            self.ends_game(self.node) && self.saved.on_board().position().turn().is_none();
        self.position().turn().filter(|_| !is_counted)
    }

    pub fn position(&self) -> &Position {
        self.tree.position(self.node)
    }

    /// Who made the move that leads to `node`, and from which pit.
    pub fn move_to(&self, node: NodeId) -> Option<(Side, Pit)> {
        self.tree.position(self.tree.parent(node)?).turn().zip(self.tree.pit(node))
    }

    /// The number of the move that leads to `node`, as the list has it but without its dots.
    pub fn number(&self, node: NodeId) -> String {
        self.tree.number(node).trim_end_matches('.').into()
    }

    /// How many moves of the reviewed line lead to `node`, if it is on that line.
    pub fn step_of(&self, node: NodeId) -> Option<usize> {
        self.steps.get(&node).copied()
    }

    /// The node after so many moves of the reviewed line, or else its last.
    pub fn at_step(&self, step: usize) -> NodeId {
        self.line[step.min(self.last_step())]
    }

    pub fn last_step(&self) -> usize {
        self.line.len() - 1
    }

    /// The last step that the board shares with the reviewed line.
    pub fn step(&self) -> usize {
        self.back_from(self.node).find_map(|node| self.step_of(node)).unwrap_or(0)
    }

    /// Whether the game itself came by `node`, which therefore cannot be deleted.
    pub fn was_played(&self, node: NodeId) -> bool {
        self.step_of(node).is_some_and(|step| step <= self.saved.game.moves().len())
    }

    /// Whether the game itself ended at `node`, in any way.
    pub fn ends_game(&self, node: NodeId) -> bool {
        self.saved.ending().is_some() && node == self.at_step(usize::MAX)
    }

    /// The first move of the line that is `by` places after this one, at the nearest fork.
    pub fn neighbour(&self, by: isize) -> Option<NodeId> {
        let mut forks = self.back_from(self.node).filter_map(|node| {
            let lines = Vec::from_iter(self.tree.children(self.tree.parent(node)?));
            let own = lines.iter().position(|&line| line == node)?;
            (lines.len() > 1).then_some((own, lines))
        });
        let (own, lines) = forks.next()?;
        lines.get(own.checked_add_signed(by)?).copied()
    }

    pub fn can_undelete(&self) -> bool {
        self.deleted.is_some()
    }

    fn back_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.tree.parent(node))
    }

    fn game_to(&self, node: NodeId) -> Game {
        if self.ends_game(node) {
            self.saved.on_board().into_owned()
        } else {
            self.tree.game_to(node)
        }
    }
}

/// Changing.
impl Study {
    pub fn go_to(&mut self, node: NodeId) {
        (self.node, self.compared) = (node, None);
    }

    /// Goes to the position before the move that leads to `node`.
    pub fn compare(&mut self, node: NodeId) {
        if let Some(before) = self.tree.parent(node) {
            (self.node, self.compared) = (before, Some(node));
        }
    }

    /// Follows `pit` from here, as a new variation unless the tree has it.
    pub fn play(&mut self, pit: Pit) {
        let known = self.tree.children(self.node).find(|&next| self.tree.pit(next) == Some(pit));
        match known {
            Some(next) => self.go_to(next),
            None => self.edit(|tree, node| *node = tree.play(*node, pit).unwrap_or(*node)),
        }
    }

    pub fn promote(&mut self) {
        self.edit(|tree, node| tree.promote(*node));
    }

    pub fn make_main(&mut self) {
        self.edit(|tree, node| tree.make_main(*node));
    }

    pub fn comment(&mut self, text: &str) {
        self.edit(|tree, node| tree.set_comment(*node, text));
    }

    pub fn mark(&mut self, mark: Option<Mark>) {
        self.edit(|tree, node| tree.set_mark(*node, mark));
    }

    /// Deletes this move and all after it, unless it was played.
    pub fn delete(&mut self) {
        if let Some(parent) = self.tree.parent(self.node).filter(|_| !self.was_played(self.node)) {
            let before = (self.tree.clone(), self.node);
            self.edit(|tree, node| tree.delete(std::mem::replace(node, parent)));
            self.deleted = Some(before);
        }
    }

    pub fn undelete(&mut self) {
        if let Some(before) = self.deleted.take() {
            self.edit(|tree, node| (*tree, *node) = before);
        }
    }

    /// Puts a record in the library, with its notes.
    pub fn keep(&mut self, library: &mut Library) -> Result<Merged, NoRoom> {
        let Some(record) = self.record.clone() else { return Ok(Merged::default()) };
        self.store(library)?;
        self.record = None;
        Ok(library.merge([record.drafted(false).into()]))
    }

    /// The library may have had to give a record up again, for want of room.
    pub fn follow(&mut self, library: &mut Library) {
        let line = library.get(self.saved.id.line);
        self.record = self.record.take().or_else(|| line.filter(|it| it.is_draft()).cloned());
    }

    pub fn awaits_storing(&self) -> bool {
        self.awaits_storing
    }

    /// A record that has not been kept is stored as a draft.
    pub fn store(&mut self, library: &mut Library) -> Result<(), NoRoom> {
        self.awaits_storing = false;
        match &self.record {
            Some(record) => library.annotate_record(record.clone(), &self.tree),
            None => library.annotate(self.saved.id, &self.saved.game, &self.tree),
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Tree, &mut NodeId)) {
        change(&mut self.tree, &mut self.node);
        (self.deleted, self.compared) = (None, None);
        self.awaits_storing = true;
        self.survey();
    }

    fn survey(&mut self) {
        let played = self.tree.find(self.saved.game.moves()).unwrap_or(Tree::ROOT);
        let end = if self.saved.is_analysis() { self.tree.end_of(played) } else { played };
        self.line = [Tree::ROOT].into_iter().chain(self.tree.path(end)).collect();
        self.steps = self.line.iter().copied().zip(0..).collect();
        self.outline = self.tree.outline();
        // What is tried after the last move was not played, so it is a variation too.
        let tried = self.tree.next(end).filter(|_| self.tree.is_main(end)).map(Entry::Move);
        if let Some(at) = self.outline.iter().position(|&entry| Some(entry) == tried) {
            self.outline.insert(at, Entry::Open);
            self.outline.push(Entry::Close);
        }
    }
}
