//! Writes a game's moves, with its variations, comments and marks, in lines.

use mancala_rules::Side;

use crate::text::{escaped, one_line};
use crate::tokens::{COMMENT_ESCAPES, Dialect};
use crate::written::Notation;
use crate::{Entry, NodeId, Scoresheet, Tree};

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
    for entry in outline(&tree, last) {
        match entry {
            Step::Plain(Entry::Move(node)) | Step::Again(node) => {
                let follows = matches!(before, Some(Step::Plain(Entry::Move(before))) if !page.has_remark(before));
                page.sowing(node, follows || matches!(before, Some(Step::Again(_))));
                if entry != Step::Again(node) {
                    page.marks(node);
                    page.remark(node);
                }
            }
            Step::Plain(Entry::Open) => page.word("(", " "),
            Step::Plain(Entry::Close) => page.attach(")"),
        }
        before = Some(entry);
    }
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
        let written = self.notation.write(tree.position(parent), pit);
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
        let remark = match self.dialect {
            Dialect::Own => escaped(&note.remark(), &COMMENT_ESCAPES),
            Dialect::Pgn => one_line(&note.remark().replace('\n', " ")).replace('}', ")"),
        };
        self.word(&format!("{{{remark}}}"), " ");
    }

    fn counted(&mut self, word: &str, gap: &str, most: usize) {
        if self.on_line >= most && !self.is_after_bracket() {
            self.lines.push(String::new());
            self.on_line = 0;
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
