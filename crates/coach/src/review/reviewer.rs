//! The search behind a review.

use mancala_computer::{Analyst, Appraisal, Thinker, Value};
use mancala_rules::{Game, Pit};

use super::Review;

/// The search that one move gets. It is counted in nodes, so a review is the same everywhere.
const NODES_PER_MOVE: u64 = 500_000;

/// The work on a [`Review`], a slice at a time. To cancel it, drop it.
pub struct Reviewer {
    review: Review,
    analyst: Analyst,
    /// The appraisals of a doubtful move, and the hint that they wait for.
    second_opinion: Option<(Vec<Appraisal>, Thinker)>,
}

impl Reviewer {
    pub fn new(game: Game) -> Reviewer {
        let mut reviewer =
            Reviewer { review: Review::new(game), analyst: Analyst::new(), second_opinion: None };
        reviewer.turn_to_next();
        reviewer
    }

    /// Works for a millisecond or two. If the review gained by it, gives what [`Review::add`] needs
    /// to keep a copy in step.
    pub fn think(&mut self) -> Option<Vec<Appraisal>> {
        let index = self.review.next_index()?;
        let appraisals = self.appraise(index)?;
        self.review.add(&appraisals);
        self.turn_to_next();
        Some(appraisals)
    }

    /// The review so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Works on position `index` for one slice, and gives its appraisals once they are final.
    fn appraise(&mut self, index: usize) -> Option<Vec<Appraisal>> {
        if let Some((_, thinker)) = &mut self.second_opinion {
            let hint = thinker.think()?;
            let (mut appraisals, _) = self.second_opinion.take()?;
            defer_to(hint, self.review.game.moves()[index], &mut appraisals);
            return Some(appraisals);
        }
        let mut appraisals = self.analyst.think()?;
        self.review.apply_hindsight(index, &mut appraisals);
        if self.review.is_doubtful(index, &appraisals)
            && let Some(thinker) = Thinker::for_hint(&self.review.before(index))
        {
            self.second_opinion = Some((appraisals, thinker));
            return None;
        }
        Some(appraisals)
    }

    fn turn_to_next(&mut self) {
        if let Some(index) = self.review.next_index() {
            let so_far = self.review.before(index);
            self.analyst.start_after(&so_far, NODES_PER_MOVE);
        }
    }
}

/// Lets no estimate but the played move's outrank the hint, which had a far longer search.
fn defer_to(hint: Appraisal, played: Pit, appraisals: &mut [Appraisal]) {
    // Of equal moves, a verdict names the last.
    appraisals.sort_by_key(|it| it.pit == hint.pit);
    let Some((hinted, others)) = appraisals.split_last_mut() else {
        return;
    };
    if !hinted.value.is_proven() && (hinted.pit != played || hint.value.is_proven()) {
        (hinted.value, hinted.line) = (hint.value, hint.line);
    }
    for other in others.iter_mut().filter(|other| other.pit != played || hint.value.is_proven()) {
        if let Value::Estimated(margin) = &mut other.value {
            *margin = hinted.value.margin().min(*margin);
        }
    }
}
