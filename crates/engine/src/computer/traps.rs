//! Choosing a move in a lost position: the one after which a person is most likely to slip.
//!
//! Each move that gives little away is answered several times by Medium, standing in for a person.
//! The positions that result are searched, and the move that leaves the most hope on average wins.

use rand::Rng;

use super::amateur::Amateur;
use super::analyst::Appraisal;
use super::deepening::{Deepening, Scope};
use super::node::stake;
use super::score::{STONE, Score};
use super::search::Search;
use crate::situation::Situation;
use crate::{Position, Side};

/// The most stones that a trap may cost if the opponent sees through it.
const DEAREST: i16 = 4;
const TRIALS: usize = 12;
/// Best play is counted as this many more trials, as the opponent may well be no amateur.
const PERFECT_TRIALS: usize = 4;

/// Where a move and the person's reply led.
struct Trial {
    bait: usize,
    situation: Situation,
    times: usize,
}

pub(super) struct Traps {
    situation: Situation,
    mover: Side,
    /// The moves on offer, each with the hope summed over its trials so far.
    baits: Vec<(Appraisal, usize)>,
    trials: Vec<Trial>,
    played: usize,
    judged: usize,
    judging: Option<Deepening>,
    budget: u64,
}

impl Traps {
    pub fn new(situation: &Situation, mover: Side, moves: Vec<Appraisal>, budget: u64) -> Traps {
        let best = moves
            .iter()
            .map(|it| it.value.margin())
            .max()
            .unwrap_or_default();
        let cheap = moves
            .into_iter()
            .filter(|it| it.value.margin() >= best - DEAREST);
        let with_hope = |bait: Appraisal| {
            let hope = PERFECT_TRIALS * hope(bait.value.margin() * STONE, situation.position());
            (bait, hope)
        };
        Traps {
            situation: situation.clone(),
            mover,
            baits: cheap.map(with_hope).collect(),
            trials: Vec::new(),
            played: 0,
            judged: 0,
            judging: None,
            budget,
        }
    }

    /// Works for one slice, and gives the move once it is chosen.
    pub fn advance(&mut self, search: &mut Search, rng: &mut impl Rng) -> Option<Appraisal> {
        if self.baits.len() > 1 && self.played < self.baits.len() * TRIALS {
            self.play_trial(self.played / TRIALS, rng);
            self.played += 1;
        } else if self.judged < self.trials.len() {
            self.judge_trial(search);
        } else {
            let best = self
                .baits
                .iter()
                .max_by_key(|(_, hope)| (*hope, rng.next_u32()));
            return best.map(|(bait, _)| bait.clone());
        }
        None
    }

    fn play_trial(&mut self, bait: usize, rng: &mut impl Rng) {
        let mut line = self.baits[bait].0.line.iter().copied();
        let mut situation = self.situation.clone();
        for side in [self.mover, !self.mover] {
            while situation.position().turn() == Some(side) {
                let planned = line.next().filter(|_| side == self.mover);
                let pit = planned.or_else(|| Some(Amateur::MEDIUM.decide(&situation, rng)?.pit));
                let Some(next) = pit.and_then(|pit| situation.play(pit)) else {
                    break;
                };
                situation = next;
            }
        }
        let same = |trial: &&mut Trial| {
            trial.bait == bait && trial.situation.position() == situation.position()
        };
        match self.trials.iter_mut().find(same) {
            Some(trial) => trial.times += 1,
            None => self.trials.push(Trial {
                bait,
                situation,
                times: 1,
            }),
        }
    }

    fn judge_trial(&mut self, search: &mut Search) {
        let trial = &self.trials[self.judged];
        let share = self.budget / self.trials.len() as u64;
        let judging = self
            .judging
            .get_or_insert_with(|| Deepening::new(&trial.situation, Scope::Best, share));
        if judging.advance(search) {
            let ended = trial.situation.position().lead(self.mover) * STONE;
            let margin = judging.best().map_or(ended, |(_, margin)| margin.score);
            self.baits[trial.bait].1 += trial.times * hope(margin, self.situation.position());
            self.judging = None;
            self.judged += 1;
        }
    }
}

/// The chance in ten thousand of turning `margin` into a win. The more stones are in play, the
/// more a deficit can still be made up.
fn hope(margin: Score, position: &Position) -> usize {
    let swing = i32::from(STONE + stake(position) / 8);
    let margin = i32::from(margin);
    (5000 + 5000 * margin / (margin.abs() + swing)) as usize
}
