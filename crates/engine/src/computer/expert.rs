//! Hard.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Analyst, Decision};
use crate::{Pit, Position};

pub(super) struct Expert {
    analyst: Analyst,
    /// Breaks ties.
    preference: Vec<Pit>,
}

impl Expert {
    pub fn new(position: &Position, rng: &mut impl Rng) -> Expert {
        let mut analyst = Analyst::new();
        analyst.start(position, 1_500_000);
        let mut preference: Vec<Pit> = position.moves().collect();
        preference.shuffle(rng);
        Expert {
            analyst,
            preference,
        }
    }

    pub fn think(&mut self) -> bool {
        self.analyst.think().is_some()
    }

    pub fn decision(&self) -> Option<Decision> {
        let rank = |pit| self.preference.iter().position(|&other| other == pit);
        let appraisals = self.analyst.appraisals().into_iter();
        let best = appraisals.max_by_key(|it| (it.value.margin(), rank(it.pit)))?;
        Some(Decision {
            pit: best.pit,
            line: best.line,
            value: best.value,
        })
    }
}
