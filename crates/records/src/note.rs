//! What a record says about a move.

use std::collections::BTreeSet;

use crate::mark::Mark;
use crate::sequel::Sequel;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Note {
    pub mark: Option<Mark>,
    /// PGN's other numbered marks, such as `$14`. They are only carried along.
    pub glyphs: Vec<u8>,
    pub clock: Option<String>,
    pub comment: String,
    /// What was played after this move, although it ends the game.
    pub sequel: Option<Sequel>,
}

impl Note {
    pub fn add_mark(&mut self, number: u8) {
        match Mark::numbered(number) {
            Some(mark) => self.mark = self.mark.or(Some(mark)),
            None if self.glyphs.contains(&number) => {}
            None => self.glyphs.push(number),
        }
    }

    /// Takes the clock out of a comment, and adds the rest to what has been said.
    pub fn add_comment(&mut self, comment: &str) {
        let clock = comment.split_once("[%clk ").filter(|_| self.clock.is_none());
        let clock = clock.and_then(|(before, rest)| Some((before, rest.split_once(']')?)));
        let parts = match clock {
            Some((before, (clock, after))) => {
                self.clock = Some(clock.trim().into());
                [before, after]
            }
            None => [comment, ""],
        };
        for part in parts.map(str::trim).into_iter().filter(|part| !part.is_empty()) {
            if !self.comment.is_empty() {
                self.comment.push(' ');
            }
            self.comment.push_str(part);
        }
    }

    /// Of two, it keeps the longer.
    pub fn add_sequel(&mut self, sequel: Sequel) {
        self.sequel = self.sequel.take().max(Some(sequel));
    }

    /// Of two marks it keeps the first in [`Mark`]'s order, and the other's sign as a comment.
    pub fn join(&mut self, other: &Note) {
        let marks = || self.mark.into_iter().chain(other.mark);
        let (kept, spare) = (marks().min(), marks().max());
        let spare = spare.filter(|_| spare != kept).map_or("", Mark::sign);
        self.comment = joined(&joined(&self.comment, &other.comment), spare);
        self.mark = kept;
        other.glyphs.iter().for_each(|&glyph| self.add_mark(glyph));
        self.clock = self.clock.take().or_else(|| other.clock.clone());
        other.sequel.iter().for_each(|sequel| self.add_sequel(sequel.clone()));
    }

    /// The clock and the comment, as they stand between braces.
    pub fn remark(&self) -> String {
        match &self.clock {
            Some(clock) => format!("[%clk {clock}] {}", self.comment).trim_end().into(),
            None => self.comment.clone(),
        }
    }
}

/// Both comments, without what either repeats of the other. They are sorted, so that it does not
/// matter which came first.
fn joined(one: &str, other: &str) -> String {
    const BETWEEN: &str = " • ";
    let says_all = |one: &str, other: &str| other.split(BETWEEN).all(|part| one.contains(part));
    if says_all(one, other) {
        return one.into();
    } else if says_all(other, one) {
        return other.into();
    }
    let is_new = |part: &&str, known: &str| {
        !known.split(BETWEEN).any(|longer| longer != *part && longer.contains(part))
    };
    let ours = one.split(BETWEEN).filter(|part| is_new(part, other));
    let parts = BTreeSet::from_iter(ours.chain(other.split(BETWEEN).filter(|it| is_new(it, one))));
    Vec::from_iter(parts).join(BETWEEN)
}
