//! Moves that branch: a game with its variations, comments and marks.
//!
//! The nodes lie in one list and point at one another by number, so nothing here recurses, not even
//! dropping or cloning.

use std::iter::successors;

use mancala_rules::{Game, IllegalMove, Pit, Position, Side};

use crate::mark::Mark;
use crate::note::Note;
use crate::written::written_move;

/// A move in a [`Tree`], and the position after it. It holds until that move is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

/// Lines of play from one start. Of the moves from a position, the first is its main line.
#[derive(Clone, Debug)]
pub struct Tree {
    /// A deleted node stays, with nothing that points to it, so that no id is ever used twice.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    position: Position,
    /// The node before, and the move from it.
    from: Option<(NodeId, Pit)>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// The number of the move that is next from here.
    turn: u32,
    note: Option<Box<Note>>,
}

/// A step of [`Tree::outline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Move(NodeId),
    /// A variation begins, in place of the move before it.
    Open,
    Close,
}

impl Tree {
    /// The start, which has no move.
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(start: Position) -> Tree {
        Tree { nodes: vec![Node::new(start, None, 1)] }
    }

    pub fn position(&self, node: NodeId) -> &Position {
        &self.node(node).position
    }

    pub fn pit(&self, node: NodeId) -> Option<Pit> {
        self.node(node).from.map(|(_, pit)| pit)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).from.map(|(parent, _)| parent)
    }

    /// The main move from `node`.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).first_child
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(node), |&child| self.node(child).next_sibling)
    }

    /// Where the main moves from `node` lead.
    pub fn end_of(&self, node: NodeId) -> NodeId {
        successors(Some(node), |&node| self.next(node)).last().unwrap_or(node)
    }

    /// How many moves lead to `node`.
    pub fn ply(&self, node: NodeId) -> usize {
        self.back_from(node).count() - 1
    }

    pub fn is_main(&self, node: NodeId) -> bool {
        self.back_from(node).all(|node| self.is_first(node))
    }

    /// The moves that lead to `node`, from the first.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::from_iter(self.back_from(node));
        path.pop();
        path.reverse();
        path
    }

    /// Where these moves lead from the start, if the tree has them.
    pub fn find(&self, moves: &[Pit]) -> Option<NodeId> {
        moves.iter().try_fold(Tree::ROOT, |node, &pit| self.child(node, pit))
    }

    pub fn game_to(&self, node: NodeId) -> Game {
        let moves = self.path(node).into_iter().filter_map(|node| self.pit(node));
        Game::replay(*self.position(Tree::ROOT), moves).expect("a tree holds only legal moves")
    }

    pub fn main_line(&self) -> Game {
        self.game_to(self.end_of(Tree::ROOT))
    }

    /// The node for a move from `node`. One that is new comes after the others.
    pub fn play(&mut self, node: NodeId, pit: Pit) -> Result<NodeId, IllegalMove> {
        if let Some(known) = self.child(node, pit) {
            return Ok(known);
        }
        let (before, mut position) = (self.node(node), self.position(node).play(pit)?);
        if self.repeats(node, &position) {
            position = *Game::new(position).counted().position();
        }
        let is_round = [before.position.turn(), position.turn()] == ROUND_ENDS;
        let turn = before.turn + u32::from(is_round);
        let new = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(position, Some((node, pit)), turn));
        match self.children(node).last() {
            Some(last) => self.node_mut(last).next_sibling = Some(new),
            None => self.node_mut(node).first_child = Some(new),
        }
        Ok(new)
    }

    /// Plays `moves` from the start.
    pub fn play_all(&mut self, moves: &[Pit]) -> Result<NodeId, IllegalMove> {
        moves.iter().try_fold(Tree::ROOT, |node, &pit| self.play(node, pit))
    }

    /// Adds the variations and notes of `other`, which must have the same start. Nothing of either
    /// is lost, and joining the same again changes nothing.
    pub fn join(&mut self, other: &Tree) {
        let mut rest = vec![(Tree::ROOT, Tree::ROOT)];
        while let Some((ours, theirs)) = rest.pop() {
            if let Some(note) = other.note(theirs) {
                self.note_mut(ours).join(note);
            }
            for child in other.children(theirs) {
                let own = other.pit(child).and_then(|pit| self.play(ours, pit).ok());
                rest.extend(own.map(|own| (own, child)));
            }
        }
    }

    /// Puts the innermost variation that holds `node` before the line that it branches from.
    pub fn promote(&mut self, node: NodeId) {
        let branch = self.back_from(node).find(|&node| !self.is_first(node));
        branch.into_iter().for_each(|branch| self.put_first(branch));
    }

    pub fn make_main(&mut self, node: NodeId) {
        self.path(node).into_iter().for_each(|node| self.put_first(node));
    }

    /// Removes a move and all that follows it. For the start, that is every move.
    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else {
            return self.node_mut(node).first_child = None;
        };
        let after = self.node(node).next_sibling;
        let before = self.children(parent).find(|&it| self.node(it).next_sibling == Some(node));
        match before {
            Some(before) => self.node_mut(before).next_sibling = after,
            None if self.is_first(node) => self.node_mut(parent).first_child = after,
            None => {}
        }
    }

    pub fn comment(&self, node: NodeId) -> &str {
        self.note(node).map_or("", |note| &note.comment)
    }

    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        comment.trim().clone_into(&mut self.note_mut(node).comment);
    }

    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.note(node)?.mark
    }

    /// The start takes no mark.
    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.note_mut(node).mark = mark.filter(|_| node != Tree::ROOT);
    }

    /// The mover's time left, as its record has it: `0:05:00`.
    pub fn clock(&self, node: NodeId) -> Option<&str> {
        self.note(node)?.clock.as_deref()
    }

    /// The move as its game's players write it: `3`, `e+4` or `87(10)`.
    pub fn written(&self, node: NodeId) -> String {
        let from = self.node(node).from;
        from.map_or_else(String::new, |(parent, pit)| written_move(self.position(parent), pit))
    }

    /// `12.` for a move of South's, and `12...` for North's answer. Extra turns share their number.
    pub fn number(&self, node: NodeId) -> String {
        self.parent(node).map_or_else(String::new, |parent| self.number_after(parent))
    }

    /// Every move in the order of reading: each is followed by the variations that replace it.
    pub fn outline(&self) -> Vec<Entry> {
        // What is left to do, last first. A move here stands for the whole line that it begins.
        let mut rest = Vec::from_iter(self.next(Tree::ROOT).map(Entry::Move));
        let mut outline = Vec::new();
        while let Some(entry) = rest.pop() {
            outline.push(entry);
            let Entry::Move(node) = entry else { continue };
            rest.extend(self.next(node).map(Entry::Move));
            if self.is_first(node) {
                let others = successors(Some(node), |&it| self.node(it).next_sibling).skip(1);
                let from = rest.len();
                rest.extend(others.flat_map(|it| [Entry::Open, Entry::Move(it), Entry::Close]));
                rest[from..].reverse();
            }
        }
        outline
    }

    pub(crate) fn mover(&self, node: NodeId) -> Option<Side> {
        self.position(self.parent(node)?).turn()
    }

    /// The number of the move that is next from `node`.
    pub(crate) fn turn(&self, node: NodeId) -> u32 {
        self.node(node).turn
    }

    pub(crate) fn number_after(&self, node: NodeId) -> String {
        let dots = if self.position(node).turn() == Some(Side::North) { "..." } else { "." };
        format!("{}{dots}", self.turn(node))
    }

    /// Deleted moves included.
    pub(crate) fn moves_made(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(crate) fn note(&self, node: NodeId) -> Option<&Note> {
        self.node(node).note.as_deref().filter(|&note| *note != Note::default())
    }

    pub(crate) fn note_mut(&mut self, node: NodeId) -> &mut Note {
        self.node_mut(node).note.get_or_insert_default()
    }

    pub(crate) fn put_first(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.delete(node);
            self.node_mut(node).next_sibling = self.node_mut(parent).first_child.replace(node);
        }
    }

    fn child(&self, node: NodeId, pit: Pit) -> Option<NodeId> {
        self.children(node).find(|&child| self.pit(child) == Some(pit))
    }

    fn is_first(&self, node: NodeId) -> bool {
        self.parent(node).is_none_or(|parent| self.next(parent) == Some(node))
    }

    fn back_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// Stones never leave a store, so only the positions since the last capture can come again.
    fn repeats(&self, node: NodeId, next: &Position) -> bool {
        let in_play = |position: &Position| position.board().in_pits();
        let earlier = self.back_from(node).map(|node| self.position(node));
        next.rules().ends_on_repetition()
            && earlier.take_while(|it| in_play(it) == in_play(next)).any(|it| it == next)
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }

    /// All that the tree holds, whatever the order in which it was made.
    fn content(&self) -> impl Iterator<Item = Option<(Option<Pit>, Option<&Note>)>> {
        let entries = [Entry::Move(Tree::ROOT)].into_iter().chain(self.outline());
        entries.map(|entry| match entry {
            Entry::Move(node) => Some((self.pit(node), self.note(node))),
            Entry::Open => Some((None, None)),
            Entry::Close => None,
        })
    }
}

/// Who is to move before and after the last sowing under a number.
const ROUND_ENDS: [Option<Side>; 2] = [Some(Side::North), Some(Side::South)];

impl Node {
    fn new(position: Position, from: Option<(NodeId, Pit)>, turn: u32) -> Node {
        Node { position, from, first_child: None, next_sibling: None, turn, note: None }
    }
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Tree {
        let mut tree = Tree::new(*game.start());
        tree.play_all(game.moves()).expect("a game holds only legal moves");
        tree
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.position(Tree::ROOT) == other.position(Tree::ROOT)
            && self.content().eq(other.content())
    }
}

impl Eq for Tree {}
