//! Hard: the book, then deep search and proof, and traps when the game is lost.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::analyst::Appraisal;
use super::deepening::{Deepening, Scope};
use super::inputs::grain;
use super::score::{Bound, STONE, Score};
use super::search::Search;
use super::traps::Traps;
use super::{Decision, book, knowledge};
use crate::Side;
use crate::situation::Situation;
use crate::solver::kernel::Kernel;

/// Hard's nodes for one move.
const BUDGET: u64 = 6_000_000;
/// Its nodes in a game without a packed kernel. Those games are long, so it moves sooner.
const PLAIN_BUDGET: u64 = 1_500_000;
/// Nearer a draw than this, an estimate may be wrong about who is winning.
const SURELY_LOST: Score = -3 * STONE;
/// The most that chance adds to a move's score.
const WHIM: Score = STONE / 2;

enum Stage {
    Searching,
    /// The game is lost, so every move is valued, for the traps to choose from.
    Surveying(Deepening),
    Trapping(Traps),
    Decided(Decision),
}

pub(super) struct Expert {
    situation: Situation,
    mover: Side,
    rng: Xoshiro256PlusPlus,
    /// Made on the first slice.
    search: Option<Search>,
    main: Deepening,
    stage: Stage,
    budget: u64,
}

impl Expert {
    pub fn new(situation: Situation, mover: Side, mut rng: Xoshiro256PlusPlus) -> Expert {
        let position = situation.position();
        let full = if Kernel::fits(position.rules()) {
            BUDGET
        } else {
            PLAIN_BUDGET
        };
        let forced = position.moves().count() == 1;
        // A forced move is searched only so that its value is known.
        let budget = if forced { full / 16 } else { full };
        let main = Deepening::new(&situation, Scope::Best, budget)
            .favouring(|| rng.random_range(0..=WHIM));
        let stage = book::look_up(position, &mut rng).map_or(Stage::Searching, Stage::Decided);
        Expert {
            situation,
            mover,
            rng,
            search: None,
            main,
            stage,
            budget,
        }
    }

    /// Works for one slice, and says whether the decision is final.
    pub fn think(&mut self) -> bool {
        if let Some(next) = self.advance() {
            self.stage = next;
        }
        matches!(self.stage, Stage::Decided(_))
    }

    /// The next stage, once this one is over.
    fn advance(&mut self) -> Option<Stage> {
        if let Stage::Decided(_) = self.stage {
            return None;
        }
        let rules = self.situation.position().rules();
        let search = self
            .search
            .get_or_insert_with(|| Search::new(rules, knowledge::network(rules)));
        match &mut self.stage {
            Stage::Searching => {
                let done = self.main.advance(search);
                let ripe = done || self.main.spent() >= self.budget / 2;
                let lost = self
                    .main
                    .best()
                    .is_some_and(|(_, margin)| is_lost(margin, grain(rules)));
                if ripe && lost && self.situation.position().moves().count() > 1 {
                    let survey = Deepening::new(&self.situation, Scope::Every, self.budget / 4);
                    return Some(Stage::Surveying(survey));
                }
                done.then(|| self.decision())?.map(Stage::Decided)
            }
            Stage::Surveying(survey) => survey.advance(search).then(|| {
                let moves = survey.appraisals(Some(search));
                Stage::Trapping(Traps::new(
                    &self.situation,
                    self.mover,
                    moves,
                    self.budget / 4,
                ))
            }),
            Stage::Trapping(traps) => {
                Some(Stage::Decided(traps.advance(search, &mut self.rng)?.into()))
            }
            Stage::Decided(_) => None,
        }
    }

    /// `None` until it has searched a little.
    pub fn decision(&self) -> Option<Decision> {
        if let Stage::Decided(decision) = &self.stage {
            return Some(decision.clone());
        }
        let searched = self.main.spent() > 0 || self.main.best()?.1.proven;
        let best = self.main.appraisals(self.search.as_ref()).pop();
        best.filter(|_| searched).map(Decision::from)
    }
}

fn is_lost(margin: Bound, grain: u8) -> bool {
    margin.score <= SURELY_LOST * Score::from(grain) || margin.proven && margin.score < 0
}

impl From<Appraisal> for Decision {
    fn from(Appraisal { pit, line, value }: Appraisal) -> Decision {
        Decision { pit, line, value }
    }
}
