//! The positions that led to the one being searched, where a repetition ends the game.

use mancala_rules::hash;

use crate::node::{Edge, Node};
use crate::score::Score;

/// It stays empty in other games, and then costs nothing.
#[derive(Default)]
pub struct Trail {
    keys: Vec<u64>,
    /// Those before this cannot come again, as stones have been stored since.
    first_live: usize,
}

/// What [`Trail::step_back`] restores.
pub struct Step(usize);

impl Trail {
    pub fn new(past: impl Iterator<Item = u64>) -> Trail {
        Trail { keys: past.collect(), first_live: 0 }
    }

    #[inline(always)]
    pub fn step<N: Node>(&mut self, from: &N, edge: &Edge<N>) -> Option<Step> {
        from.if_repeated()?;
        let step = Step(self.first_live);
        self.keys.push(from.key());
        if edge.gain != 0 {
            self.first_live = self.keys.len();
        }
        Some(step)
    }

    #[inline(always)]
    pub fn step_back(&mut self, step: Option<Step>) {
        if let Some(Step(first_live)) = step {
            self.keys.pop();
            self.first_live = first_live;
        }
    }

    /// The move's score, if it ends the game by a repetition.
    #[inline(always)]
    pub fn repetition<N: Node>(&self, edge: &Edge<N>) -> Option<Score> {
        let rest = edge.node.if_repeated()?;
        self.live().contains(&edge.node.key()).then(|| edge.score(rest))
    }

    /// The node's key in the table, and whether a proof under that key holds here.
    ///
    /// A proof holds only after the same earlier positions, in whatever order they came. An estimate
    /// is good enough after any, and sharing it lets the search go far deeper.
    #[inline(always)]
    pub fn filing(&self, node: &impl Node, proving: bool) -> (u64, bool) {
        if node.if_repeated().is_none() || self.live().is_empty() {
            (node.key(), true)
        } else if proving {
            let past = self.live().iter().map(|&earlier| hash([earlier]));
            (past.fold(node.key(), u64::wrapping_add), true)
        } else {
            (node.key(), false)
        }
    }

    #[inline(always)]
    fn live(&self) -> &[u64] {
        &self.keys[self.first_live..]
    }
}
