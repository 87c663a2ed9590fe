//! The searches behind a review.
//!
//! It walks the game from the end back, so that each position profits from the later ones: once for
//! a glance, and once for a proper look. What is left of its budget goes on hints for the positions
//! whose verdicts are most in doubt. All is counted in nodes, so a review is the same everywhere.

use mancala_computer::{Analyst, Appraisal, Thinker, Value};
use mancala_rules::{Game, Pit, Situation};

use super::evidence::Evidence;
use super::{Finding, Review, Verdict};

/// The nodes that a position gets in each walk.
const GLANCE: u64 = 5_000;
const LOOK: u64 = 100_000;
/// A position gets more while the one after it is proven, as it may well be proven too.
const PROOF: u64 = 3_000_000;
/// The same where the stones circle, and a proof seldom comes.
const CIRCLING_PROOF: u64 = 500_000;
/// The nodes for each move of the game, with the hints.
const BUDGET_PER_MOVE: u64 = 400_000;
/// A shorter game gets the budget of one with so many moves.
const USUAL_MOVES: usize = 40;
/// Enough of a line to give a reason.
const LONGEST_LINE: usize = 16;

/// The work on a [`Review`], a slice at a time. To cancel it, drop it.
pub struct Reviewer {
    review: Review,
    /// For each position.
    evidence: Vec<Evidence>,
    /// For each position: its best move as last judged, and its value to the player to move.
    best: Vec<Option<Appraisal>>,
    /// The game up to the position that is being worked on.
    so_far: Game,
    stage: Stage,
    analyst: Analyst,
    budget: u64,
    spent: u64,
}

enum Stage {
    Glancing,
    Looking,
    Hinting(Box<Thinker>),
    Done,
}

impl Reviewer {
    pub fn new(game: Game) -> Reviewer {
        Reviewer::after(game, 0)
    }

    /// Passes over the first `settled` moves.
    pub fn after(game: Game, settled: usize) -> Reviewer {
        let (moves, positions) = (game.moves().len(), game.positions().len());
        let mut reviewer = Reviewer {
            evidence: vec![Evidence::default(); positions],
            best: vec![None; positions],
            so_far: game.clone(),
            stage: Stage::Glancing,
            analyst: Analyst::new(),
            budget: BUDGET_PER_MOVE * moves.saturating_sub(settled).max(USUAL_MOVES) as u64,
            spent: 0,
            review: Review { settled: settled.min(moves), ..Review::new(game) },
        };
        reviewer.begin_search();
        reviewer
    }

    /// Works for a millisecond or two, and gives what [`Review::add`] needs to keep a copy in step.
    pub fn think(&mut self) -> Vec<Finding> {
        let (index, mut findings) = (self.index(), Vec::new());
        match &mut self.stage {
            Stage::Done => {}
            Stage::Hinting(thinker) => {
                let Some(hint) = thinker.think() else { return findings };
                // Choosing it took a pass over the game, which must not make a long review quadratic.
                self.spent += thinker.spent() + self.evidence.len() as u64;
                let played = self.played();
                self.evidence[index].add_hint(hint, played);
                while self.judge(&mut findings) && self.step_back() {}
                self.turn_to_a_doubt(&mut findings);
            }
            Stage::Glancing | Stage::Looking => {
                if self.needs_a_search() {
                    let Some(rivals) = self.analyst.think() else { return findings };
                    self.spent += self.analyst.spent();
                    self.evidence[index] = Evidence::searched(rivals);
                }
                self.judge(&mut findings);
                self.walk_on(&mut findings);
            }
        }
        findings
    }

    /// The review so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// How much of its budget it has spent. It may be done long before 100.
    pub fn percent(&self) -> u64 {
        (100 * self.spent / self.budget).min(100)
    }

    fn index(&self) -> usize {
        self.so_far.moves().len()
    }

    fn played(&self) -> Option<Pit> {
        self.review.game.moves().get(self.index()).copied()
    }

    /// Returns whether there is an earlier position to judge.
    fn step_back(&mut self) -> bool {
        let goes_on = self.index() > self.review.settled;
        self.so_far.truncate(self.index() - usize::from(goes_on));
        goes_on
    }

    fn walk_on(&mut self, findings: &mut Vec<Finding>) {
        if !self.step_back() {
            if matches!(self.stage, Stage::Looking) {
                return self.turn_to_a_doubt(findings);
            }
            (self.stage, self.so_far) = (Stage::Looking, self.review.game.clone());
        }
        self.begin_search();
    }

    fn needs_a_search(&self) -> bool {
        let evidence = &self.evidence[self.index()];
        match self.stage {
            Stage::Glancing => !evidence.has_advice(),
            _ => !evidence.is_conclusive(),
        }
    }

    fn begin_search(&mut self) {
        let (index, played) = (self.index(), self.played());
        let nodes = match (&self.stage, self.hindsight()) {
            (Stage::Glancing, _) => {
                let known = Evidence::from_book(self.so_far.position(), played);
                self.evidence[index] = known.unwrap_or_default();
                GLANCE
            }
            (_, Some(later)) if !later.value.is_proven() => LOOK,
            _ if self.so_far.rules().circles() => CIRCLING_PROOF,
            _ => PROOF,
        };
        if self.needs_a_search() {
            self.analyst.start_on_rivals(&self.so_far, played, nodes);
        }
    }

    fn turn_to_a_doubt(&mut self, findings: &mut Vec<Finding>) {
        let positions = self.review.game.positions();
        let is_open = |index: usize| {
            !self.evidence[index].has_advice()
                && positions[index].moves().nth(1).is_some()
                && self.best[index].as_ref().is_some_and(|best| !best.value.is_proven())
        };
        let doubt = (self.spent < self.budget).then(|| self.review.most_doubtful(is_open));
        let hint = doubt.flatten().and_then(|index| {
            self.so_far.clone_from(&self.review.game);
            self.so_far.truncate(index);
            Thinker::for_hint(&self.so_far)
        });
        self.stage = hint.map_or(Stage::Done, |thinker| Stage::Hinting(thinker.into()));
        if matches!(self.stage, Stage::Done) {
            self.report(Finding::Complete, findings);
        }
    }

    /// The move played, as valued by what came after it.
    fn hindsight(&self) -> Option<Appraisal> {
        let (index, pit, mover) = (self.index(), self.played()?, self.so_far.position().turn()?);
        let next = self.review.game.positions()[index + 1];
        let Some(reply) = &self.best[index + 1] else {
            return Some(Appraisal {
                pit,
                line: vec![pit],
                value: Value::Proven(next.lead(mover)),
            });
        };
        let line = [pit].into_iter().chain(reply.line.iter().copied()).take(LONGEST_LINE).collect();
        let value = if next.turn() == Some(mover) { reply.value } else { -reply.value };
        Some(Appraisal { pit, line, value })
    }

    /// Judges the present position anew. Returns whether its value has changed.
    fn judge(&mut self, findings: &mut Vec<Finding>) -> bool {
        let (index, mut played) = (self.index(), self.hindsight());
        let rivals = self.evidence[index].weigh(played.as_mut());
        let moves = Vec::from_iter(rivals.first().into_iter().chain(&played));
        let Some(&top) = moves.iter().max_by_key(|it| it.value.margin()) else { return false };
        let is_proven = moves.iter().all(|it| it.value.is_proven())
            || self.evidence[index].is_proven_by_advice();
        let value = Value::new(top.value.margin(), is_proven);
        let is_advised = self.evidence[index].has_advice();
        let finding = match &played {
            Some(played) => {
                Verdict::new(&Situation::from(&self.so_far), played, &rivals, is_advised)
                    .map(|verdict| Finding::Verdict(index, verdict))
            }
            None => Some(Finding::Ending(value)),
        };
        finding.into_iter().for_each(|it| self.report(it, findings));
        let before = self.best[index].replace(Appraisal { value, ..top.clone() });
        before.is_none_or(|before| before.value != value)
    }

    fn report(&mut self, finding: Finding, findings: &mut Vec<Finding>) {
        self.review.add(finding);
        findings.push(finding);
    }
}
