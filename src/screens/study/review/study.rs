//! A game with its variations, and the move that the board stands on.

use std::collections::HashMap;

use bevy::prelude::Resource;
use mancala_records::{Entry, Mark, NodeId, Tree};
use mancala_rules::{Game, Pit, Position, Side};
use mancala_save::SavedGame;

use crate::library::Library;

#[derive(Resource, Clone)]
pub struct Study {
    saved: SavedGame,
    tree: Tree,
    node: NodeId,
    pub flipped: bool,
    /// The line that is reviewed, from the root: the moves played and, unless they ended the game,
    /// the main line after them.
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
    /// Stands after the first `moves` of the moves played.
    pub fn new(saved: SavedGame, tree: Tree, moves: usize) -> Study {
        let mut study = Study {
            saved,
            tree,
            node: Tree::ROOT,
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

    pub fn saved(&self) -> &SavedGame {
        &self.saved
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
        self.node = node;
    }

    /// Follows `pit` from here, as a new variation unless the tree has it.
    pub fn play(&mut self, pit: Pit) {
        let known = self.tree.children(self.node).find(|&next| self.tree.pit(next) == Some(pit));
        match known {
            Some(next) => self.node = next,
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

    /// Has a game that is not in the library put there. From then on every change is stored.
    pub fn keep(&mut self) {
        self.awaits_storing = true;
    }

    pub fn awaits_storing(&self) -> bool {
        self.awaits_storing
    }

    /// Returns whether there was room.
    pub fn store(&mut self, library: &mut Library) -> bool {
        self.awaits_storing = false;
        // A game that nobody has begun would be kept as a paused one, and not as an analysis.
        if self.saved.id().is_none() && !self.saved.is_imported() && self.saved.ending().is_none() {
            let mut sheet = self.saved.scoresheet(self.tree.clone());
            sheet.game = self.saved.game.clone();
            self.saved = sheet.into();
        }
        let Ok(id) = library.annotate(&self.saved, &self.tree) else { return false };
        if self.saved.id().is_none()
            && let Some(kept) = library.get(id)
        {
            self.saved = kept.clone();
        }
        true
    }

    fn edit(&mut self, change: impl FnOnce(&mut Tree, &mut NodeId)) {
        change(&mut self.tree, &mut self.node);
        self.deleted = None;
        self.awaits_storing |= self.saved.id().is_some();
        self.survey();
    }

    fn survey(&mut self) {
        let played = self.tree.find(self.saved.game.moves()).unwrap_or(Tree::ROOT);
        let end = if self.saved.ending().is_some() { played } else { self.tree.end_of(played) };
        self.line = [Tree::ROOT].into_iter().chain(self.tree.path(end)).collect();
        self.steps = self.line.iter().copied().zip(0..).collect();
        self.outline = self.tree.outline();
    }
}
