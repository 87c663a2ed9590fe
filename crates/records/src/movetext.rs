//! Writes a game's moves, with its variations, comments and marks, in lines.

use mancala_rules::Side;

use crate::dialect::Dialect;

use crate::written::Notation;
use crate::{Entry, NodeId, Scoresheet, Tree, comment};

const PITS_A_LINE: usize = 10;
const TURNS_A_LINE: usize = 4;
/// Bytes, after which a line ends whatever it has come to.
const FULL: usize = 80;

pub fn lines(sheet: &Scoresheet, notation: Notation, dialect: Dialect) -> Vec<String> {
    let mut tree = sheet.tree.clone();
    if tree.position(Tree::ROOT) != sheet.game.start() {
        tree = Tree::new(*sheet.game.start());
    }
    let last = tree.play_all(sheet.game.moves()).expect("a game holds only legal moves");
    tree.make_main(last);
    let mut page = Page { tree: &tree, notation, dialect, lines: Vec::new(), on_line: 0 };
    page.remark(Tree::ROOT);
    let mut before = None;
    // The latest move of this line, and of each line that it is a variation of.
    let (mut latest, mut outer) = (Tree::ROOT, Vec::new());
    for entry in outline(&tree, last) {
        match entry {
            Step::Plain(Entry::Move(node)) | Step::Again(node) => {
                let follows = matches!(before, Some(Step::Plain(Entry::Move(before))) if !page.has_remark(before));
                page.sowing(node, follows || matches!(before, Some(Step::Again(_))));
                if entry != Step::Again(node) {
                    page.marks(node);
                    page.remark(node);
                }
                latest = node;
            }
            Step::Plain(Entry::Open) => {
                outer.push(latest);
                page.word("(", " ");
            }
            Step::Plain(Entry::Close) => {
                page.sequel(latest);
                page.attach(")");
                latest = outer.pop().unwrap_or(Tree::ROOT);
            }
        }
        before = Some(entry);
    }
    page.sequel(latest);
    page.lines
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Plain(Entry),
    /// The game's last move once more, to begin a variation that goes on from it.
    Again(NodeId),
}

/// The tree's outline, but with whatever follows the game's `last` move as a variation.
fn outline(tree: &Tree, last: NodeId) -> Vec<Step> {
    let mut steps = Vec::from_iter(tree.outline().into_iter().map(Step::Plain));
    let unplayed = tree.next(last).map(|node| Step::Plain(Entry::Move(node)));
    if let Some(at) = steps.iter().position(|&step| Some(step) == unplayed) {
        let again = (last != Tree::ROOT).then_some(Step::Again(last));
        steps.splice(at..at, [Step::Plain(Entry::Open)].into_iter().chain(again));
        steps.push(Step::Plain(Entry::Close));
    }
    steps
}

struct Page<'a> {
    tree: &'a Tree,
    notation: Notation,
    dialect: Dialect,
    lines: Vec<String>,
    /// How many pits or turns the last line has.
    on_line: usize,
}

impl Page<'_> {
    /// `follows` says whether it comes straight after the move before it.
    fn sowing(&mut self, node: NodeId, follows: bool) {
        let tree = self.tree;
        let Some((parent, pit)) = tree.parent(node).zip(tree.pit(node)) else { return };
        let plays_on = tree.note(node).is_some_and(|note| note.sequel.is_some());
        let written = self.notation.write(tree.position(parent), pit, plays_on);
        let opens = !follows || tree.mover(node) == Some(Side::South);
        match self.notation {
            Notation::Pits => self.counted(&written, " ", PITS_A_LINE),
            _ if opens => {
                let gap = if follows && self.dialect == Dialect::Own { "  " } else { " " };
                self.counted(&format!("{} {written}", tree.number(node)), gap, TURNS_A_LINE);
            }
            _ => self.word(&written, " "),
        }
    }

    fn marks(&mut self, node: NodeId) {
        let Some(note) = self.tree.note(node) else { return };
        note.mark.into_iter().for_each(|mark| self.attach(&mark.to_string()));
        note.glyphs.iter().for_each(|number| self.word(&format!("${number}"), " "));
    }

    fn has_remark(&self, node: NodeId) -> bool {
        !self.tree.comment(node).is_empty() || self.tree.clock(node).is_some()
    }

    fn remark(&mut self, node: NodeId) {
        let Some(note) = self.tree.note(node).filter(|_| self.has_remark(node)) else { return };
        self.piece(&comment::written(&note.remark(), self.dialect));
    }

    /// It comes after the variations of the move that it follows, which would otherwise be its own.
    fn sequel(&mut self, node: NodeId) {
        let Some(sequel) = self.tree.note(node).and_then(|it| it.sequel.as_ref()) else { return };
        match self.dialect {
            Dialect::Own => self.piece(&comment::written(&sequel.as_comment(), Dialect::Own)),
            Dialect::Pgn => sequel.pieces.iter().for_each(|piece| self.piece(piece)),
        }
    }

    /// Writes a word that may close a variation or end its line.
    fn piece(&mut self, piece: &str) {
        match piece.strip_suffix('\n') {
            Some(last) => {
                self.word(last, " ");
                self.new_line();
            }
            None if piece == ")" => self.attach(piece),
            None => self.word(piece, " "),
        }
    }

    fn new_line(&mut self) {
        self.lines.push(String::new());
        self.on_line = 0;
    }

    fn counted(&mut self, word: &str, gap: &str, most: usize) {
        if self.on_line >= most && !self.is_after_bracket() {
            self.new_line();
        }
        self.word(word, gap);
        self.on_line += 1;
    }

    fn word(&mut self, word: &str, gap: &str) {
        let is_attached = self.is_after_bracket();
        match self.lines.last_mut() {
            Some(line) if is_attached || line.is_empty() => line.push_str(word),
            Some(line) if line.len() < FULL => line.extend([gap, word]),
            _ => {
                self.lines.push(word.into());
                self.on_line = 0;
            }
        }
    }

    fn attach(&mut self, sign: &str) {
        self.lines.last_mut().into_iter().for_each(|line| line.push_str(sign));
    }

    fn is_after_bracket(&self) -> bool {
        self.lines.last().is_some_and(|line| line.ends_with('('))
    }
}
