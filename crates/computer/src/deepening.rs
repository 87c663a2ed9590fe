//! Iterative deepening over the moves of one position, and a try at proving them.

use std::cmp::Reverse;

use mancala_rules::{Pit, Position, Situation};

use crate::Appraisal;
use crate::alpha_beta::{DEEPEST, Paused, TO_THE_END};
use crate::finish::Finish;
use crate::mtdf::Mtdf;
use crate::node::{Edge, Node};
use crate::score::{Bound, INFINITE, STONE, Score, Value};
use crate::search::Search;

/// About a millisecond.
const SLICE: u64 = 20_000;
const LONGEST_LINE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Value the best move, and show only that the others are no better.
    Best,
    /// Also value the moves that are as good.
    Equals,
    Every,
}

struct Candidate {
    pit: Pit,
    edge: Edge<Situation>,
    /// Added to its score when moves are compared.
    favour: Score,
    found: Bound,
    /// Its score is proven to be no more than this.
    ceiling: Score,
    /// Whether `found` is its score, and not only a limit on it.
    is_valued: bool,
    finish: Option<Finish>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Untried,
    /// It is given up when this many nodes are spent.
    Running {
        until: u64,
    },
    GivenUp,
}

pub struct Deepening {
    scope: Scope,
    lead: Score,
    /// Unless the scope is [`Scope::Every`], the best is first.
    candidates: Vec<Candidate>,
    /// A move that does less than this is chosen only for a larger margin that is proven.
    finish: Option<Finish>,
    /// The pass in progress: its depth, the candidate that it has reached, and how far with that.
    depth: u8,
    current: usize,
    mtdf: Option<Mtdf>,
    proof: Proof,
    proof_cost: u64,
    circles: bool,
    spent: u64,
    budget: u64,
    deepest: u8,
}

impl Deepening {
    pub fn new(situation: &Situation, scope: Scope, budget: u64) -> Deepening {
        let position = situation.position();
        let candidate = |pit| {
            let edge = Edge::of(situation, pit)?;
            let found = Bound { score: edge.gain, proven: edge.node.position().turn().is_none() };
            let ceiling = edge.gain + edge.node.position().stake();
            let finish = Finish::between(position, edge.node.position());
            Some(Candidate { pit, edge, favour: 0, found, ceiling, is_valued: true, finish })
        };
        Deepening {
            scope,
            lead: position.turn().map_or(0, |mover| position.lead(mover) * STONE),
            candidates: position.moves().filter_map(candidate).collect(),
            finish: None,
            depth: 1,
            current: 0,
            mtdf: None,
            proof: Proof::Untried,
            proof_cost: proof_cost(position, scope),
            circles: position.rules().circles(),
            spent: 0,
            budget,
            deepest: DEEPEST,
        }
    }

    /// Tips the choice between moves, given each one's pit and gain. A favour of under a stone never
    /// outweighs a proven difference.
    pub fn favouring(mut self, mut favour: impl FnMut(Pit, Score) -> Score) -> Deepening {
        for candidate in &mut self.candidates {
            candidate.favour = favour(candidate.pit, candidate.edge.gain);
        }
        self
    }

    /// Takes a move that wins or clinches the game, unless another is proven to win by more. Call it
    /// last.
    pub fn putting_wins_first(mut self) -> Deepening {
        self.finish = self.candidates.iter().filter_map(|it| it.finish).max();
        if self.finish.is_some() {
            self.candidates.sort_by_key(|it| Reverse(it.finish));
            for candidate in &mut self.candidates {
                candidate.favour = Score::from(candidate.finish == self.finish);
            }
        }
        self
    }

    pub fn without(mut self, pit: Option<Pit>) -> Deepening {
        self.candidates.retain(|it| Some(it.pit) != pit);
        self
    }

    /// Leaves out the moves that lead to such a position, unless that is all of them.
    pub fn avoiding(mut self, is_unwanted: impl Fn(&Position) -> bool) -> Deepening {
        let is_wanted = |it: &Candidate| !is_unwanted(it.edge.node.position());
        if self.candidates.iter().any(is_wanted) {
            self.candidates.retain(is_wanted);
        }
        self
    }

    /// Replaces the limits that are given. It always looks at the reply to each move.
    pub fn within(self, nodes: Option<u64>, sowings: Option<u8>) -> Deepening {
        let deepest = sowings.map_or(self.deepest, |it| it.saturating_sub(1).clamp(1, DEEPEST));
        Deepening { budget: nodes.unwrap_or(self.budget), deepest, ..self }
    }

    /// The sowings that the last whole pass looked ahead, with the move itself.
    pub fn sowings(&self) -> u8 {
        if self.depth > 1 { self.depth } else { 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Searches to the end without pausing.
    pub fn finished(mut self, search: &mut Search) -> Deepening {
        while !self.advance(search) {}
        self
    }

    /// Searches for one slice, and says whether the work is done.
    pub fn advance(&mut self, search: &mut Search) -> bool {
        if self.is_done() {
            return true;
        }
        if !search.prepare(self.expected_nodes()) {
            return false;
        }
        if self.spent == 0 {
            search.abandon();
        }
        search.pause_after(if self.depth == 1 {
            SLICE
        } else {
            SLICE.min(self.budget - self.spent)
        });
        while !self.is_done() {
            let before = search.nodes();
            let step = self.value_current(search);
            self.spent += search.nodes() - before;
            match step {
                Ok(()) => self.move_on(),
                Err(Paused) => break,
            }
        }
        if matches!(self.proof, Proof::Running { until } if self.spent >= until) {
            search.abandon();
            (self.proof, self.current, self.mtdf) = (Proof::GivenUp, 0, None);
        }
        self.is_done()
    }

    /// An ending gets a small table, which is quick to set up, unless it turns out to be hard.
    fn expected_nodes(&self) -> u64 {
        let ample = 64 * self.proof_cost;
        if self.spent < ample { self.budget.min(ample) } else { self.budget }
    }

    /// However small the budget, every move gets a first look.
    fn is_done(&self) -> bool {
        (self.spent >= self.budget && self.depth > 1)
            || self.depth > self.deepest
            || self.is_proven()
    }

    fn is_proven(&self) -> bool {
        let mut all = self.candidates.iter();
        match (self.scope, self.candidates.first()) {
            (Scope::Best, Some(best)) => {
                best.found.proven && all.all(|other| other.ceiling <= best.found.score)
            }
            (Scope::Equals, Some(best)) => {
                best.found.proven && all.all(|it| it.found.proven || it.ceiling < best.found.score)
            }
            _ => all.all(|candidate| candidate.found.proven),
        }
    }

    fn value_current(&mut self, search: &mut Search) -> Result<(), Paused> {
        let challenges = self.scope != Scope::Every && self.current > 0;
        let leader = self.candidates[0].found.score + self.candidates[0].favour;
        let candidate = &mut self.candidates[self.current];
        let to_beat = leader - candidate.favour;
        let floor = match self.scope {
            Scope::Best if challenges => to_beat,
            Scope::Equals if challenges => to_beat - STONE,
            _ => -INFINITE,
        };
        if !candidate.found.proven && candidate.ceiling > floor {
            let proving = matches!(self.proof, Proof::Running { .. });
            let depth = if proving { TO_THE_END } else { self.depth };
            let guess = if challenges { floor } else { candidate.found.score };
            let mtdf = self.mtdf.get_or_insert(Mtdf::new(guess, floor));
            candidate.found = mtdf.run(|target| search.test(&candidate.edge, target, depth))?;
            candidate.ceiling = candidate.ceiling.min(mtdf.ceiling());
        }
        let score = candidate.found.score.min(candidate.ceiling);
        candidate.is_valued = score > floor;
        let may_lead = candidate.finish >= self.finish || candidate.found.proven;
        if challenges && score > to_beat && may_lead {
            self.candidates[..=self.current].rotate_right(1);
        }
        Ok(())
    }

    fn move_on(&mut self) {
        self.mtdf = None;
        self.current = (self.current + 1) % self.candidates.len();
        if self.current > 0 {
            return;
        }
        let left = self.budget.saturating_sub(self.spent);
        // Estimates first: they guide the proof, and are the answer if it fails.
        let warmed_up = self.spent >= self.proof_cost / 4 || self.depth == DEEPEST;
        match self.proof {
            Proof::Untried if warmed_up && (self.proof_cost <= left || self.depth == DEEPEST) => {
                // Where stones circle a proof often never comes, and must not starve the estimates.
                let most = if self.circles { self.spent.max(64 * self.proof_cost) } else { left };
                self.proof = Proof::Running { until: self.spent + most.min(left / 3 * 2) };
            }
            Proof::Running { .. } => self.proof = Proof::GivenUp,
            _ => self.depth += 1,
        }
    }

    /// The best move of a search with [`Scope::Best`], and the margin that it leads to.
    pub fn best(&self) -> Option<(Pit, Bound)> {
        let best = self.candidates.first()?;
        let margin = Bound { score: self.lead + best.found.score, proven: self.is_proven() };
        Some((best.pit, margin))
    }

    /// With [`Scope::Every`], every move from pit 1. Otherwise the best, and then any equals.
    pub fn appraisals(&self, search: Option<&Search>) -> Vec<Appraisal> {
        let is_proven = self.scope == Scope::Every || self.is_proven();
        let value = |it: &Candidate| {
            Value::of(Bound {
                score: self.lead + it.found.score,
                proven: it.found.proven && is_proven,
            })
        };
        let is_wanted = |&(nth, it): &(usize, &Candidate)| match self.scope {
            Scope::Best => nth == 0,
            Scope::Equals => it.is_valued && value(it) == value(&self.candidates[0]),
            Scope::Every => true,
        };
        let wanted = self.candidates.iter().enumerate().filter(is_wanted);
        wanted
            .map(|(_, it)| Appraisal { pit: it.pit, line: line(it, search), value: value(it) })
            .collect()
    }
}

/// The play that the table expects. After a proven move it stops where best play is not known.
fn line(candidate: &Candidate, search: Option<&Search>) -> Vec<Pit> {
    let (mut edge, mut expected) = (candidate.edge.clone(), candidate.found);
    let replies = std::iter::from_fn(|| {
        let rest = expected.score - edge.gain;
        expected.score = if edge.again { rest } else { -rest };
        let pit = search?.move_reaching(&edge.node, expected)?;
        edge = Edge::of(&edge.node, pit)?;
        Some(pit)
    });
    [candidate.pit].into_iter().chain(replies).take(LONGEST_LINE).collect()
}

/// A guess at the nodes that a proof takes: four times as many for every three stones in play.
/// It takes far more where the stones can circle.
fn proof_cost(position: &Position, scope: Scope) -> u64 {
    let stones = u32::from(position.board().in_pits());
    let for_stones = if position.rules().circles() { stones + 12 } else { stones * 2 / 3 };
    let doublings = for_stones + u32::from(scope == Scope::Every);
    1 << (doublings.clamp(12, 50) - 4)
}
