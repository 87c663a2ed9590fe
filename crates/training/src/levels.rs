//! Calibrating a game's ladder: the skill of each level, such that the steps between them are even.
//!
//! Easy is set against random play, and level 1 against Easy. Level 9 is set against Hard, whose
//! games take by far the longest. The levels between are moved until their ratings are evenly spaced.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use mancala_computer::handicap::Skill;
use mancala_computer::ladder::LOWEST_RATING;
use mancala_rules::{Level, Rules};

use crate::contest::{Player, Terms, contest};

const EASY_AGAINST_RANDOM: f64 = 0.74;
const EASY_AGAINST_LEVEL_1: f64 = 0.68;
/// A level is moved again if it scores less than this against the one below.
const LEAST_STEP: f64 = 0.62;
pub const MOST_FOR_EASY: u8 = 60;
const ROUNDS: usize = 6;
/// Indices into the nine skills.
const EASY: usize = 1;
const NINTH: usize = 8;

/// Those of levels 1 to 9.
pub type Skills = [Skill; NINTH + 1];

pub struct Calibration {
    pub rules: Rules,
    /// Level 9 is slow, and plays a quarter of them.
    pub games: u32,
    pub hard_games: u32,
    /// The most that a level should score against the one below.
    pub steepest: f64,
    /// Easy's skill, for a game that leaves too little room above the usual one.
    pub easy: Option<Skill>,
    /// Where to try level 9 first.
    pub ninth: Skill,
}

/// One level of a calibrated ladder.
pub struct Rung {
    pub level: Level,
    pub skill: Option<Skill>,
    pub rating: u16,
    /// Against the level below.
    pub step: Option<Step>,
}

#[derive(Clone, Copy)]
pub struct Step {
    /// The share of the points.
    pub score: f64,
    pub games: u32,
}

impl Calibration {
    /// The scores that make a good step.
    pub fn band(&self) -> RangeInclusive<f64> {
        LEAST_STEP..=self.steepest
    }

    /// The ladder from level 1. `report` hears of each match.
    pub fn run(&self, report: impl FnMut([Player; 2], Step)) -> Vec<Rung> {
        let mut matches = Matches { calibration: self, played: HashMap::new(), report };
        let skilled = |skill| Player::Skilled(Skill(skill));
        let easy = self.easy.map_or(1..=MOST_FOR_EASY, |Skill(it)| it..=it);
        let easy = first_where(easy, |skill| {
            matches.step([skilled(skill), Player::Random], self.games).score >= EASY_AGAINST_RANDOM
        });
        let lowest = first_where(0..=easy - 1, |skill| {
            matches.step([skilled(easy), skilled(skill)], self.games).score <= EASY_AGAINST_LEVEL_1
        });
        let ninth = self.ninth.0.clamp(easy + NINTH as u8, Skill::MOST.0);
        let between = |nth: u8| easy + (u16::from(ninth - easy) * u16::from(nth) / 7) as u8;
        let mut skills: Vec<u8> = [lowest].into_iter().chain((0..8).map(between)).collect();

        for round in 1..=ROUNDS {
            matches.even_out(&mut skills);
            let top = matches.steps(&skills, NINTH + 1)[NINTH].score;
            if self.band().contains(&top) || round == ROUNDS {
                break;
            }
            let moved = skills[NINTH].saturating_add_signed(if top < LEAST_STEP { -8 } else { 6 });
            skills[NINTH] = moved.clamp(skills[NINTH - 1] + 1, Skill::MOST.0);
        }

        matches.rungs(&skills)
    }

    /// The ladder with these skills, whatever its steps turn out to be.
    pub fn measure(&self, skills: Skills, report: impl FnMut([Player; 2], Step)) -> Vec<Rung> {
        Matches { calibration: self, played: HashMap::new(), report }
            .rungs(&skills.map(|Skill(it)| it))
    }
}

/// Remembers each match, so that only levels that have moved play again.
struct Matches<'a, R> {
    calibration: &'a Calibration,
    played: HashMap<[Player; 2], Step>,
    report: R,
}

impl<R: FnMut([Player; 2], Step)> Matches<'_, R> {
    fn step(&mut self, players: [Player; 2], games: u32) -> Step {
        *self.played.entry(players).or_insert_with(|| {
            let results = contest(self.calibration.rules, players, Terms::default());
            let lead: f64 = results.take(games as usize).map(|it| f64::from(it.result as i8)).sum();
            let step = Step { score: (1.0 + lead / f64::from(games)) / 2.0, games };
            (self.report)(players, step);
            step
        })
    }

    /// The first `count` steps, from level 2 against level 1.
    fn steps(&mut self, skills: &[u8], count: usize) -> Vec<Step> {
        let hard = Player::Level(Level::HARD);
        let player = |index| skills.get(index).map_or(hard, |&it| Player::Skilled(Skill(it)));
        let Calibration { games, hard_games, .. } = *self.calibration;
        let games = |index| match index {
            ..NINTH => games,
            NINTH => games.div_ceil(4),
            _ => hard_games,
        };
        (1..=count)
            .map(|index| self.step([player(index), player(index - 1)], games(index)))
            .collect()
    }

    fn rungs(&mut self, skills: &[u8]) -> Vec<Rung> {
        let steps = self.steps(skills, NINTH + 1);
        let rungs = Level::all().zip(ratings(&steps)).enumerate();
        let rung = |(index, (level, rating)): (usize, (Level, f64))| Rung {
            level,
            skill: skills.get(index).copied().map(Skill),
            rating: rating.round() as u16,
            step: index.checked_sub(1).map(|below| steps[below]),
        };
        rungs.map(rung).collect()
    }

    /// Moves the levels between Easy and the ninth, until every step among them is a good one.
    fn even_out(&mut self, skills: &mut [u8]) {
        for _ in 0..ROUNDS {
            let (steps, band) = (self.steps(skills, NINTH), self.calibration.band());
            if steps[EASY..].iter().all(|step| band.contains(&step.score)) {
                return;
            }
            let (ratings, tried) = (ratings(&steps), skills.to_vec());
            let stride = (ratings[NINTH] - ratings[EASY]) / (NINTH - EASY) as f64;
            for index in EASY + 1..NINTH {
                let wanted = ratings[EASY] + stride * (index - EASY) as f64;
                let above = (EASY + 1..NINTH).find(|&it| ratings[it] >= wanted).unwrap_or(NINTH);
                let short = (ratings[above] - wanted) / (ratings[above] - ratings[above - 1]);
                let skill = tried[above]
                    - (short * f64::from(tried[above] - tried[above - 1])).round() as u8;
                let room_above = (NINTH - index) as u8;
                skills[index] = skill.clamp(skills[index - 1] + 1, skills[NINTH] - room_above);
            }
        }
    }
}

/// Elo ratings from level 1. A step is taken to go up, and by a finite amount, whatever its score.
fn ratings(steps: &[Step]) -> Vec<f64> {
    let mut ratings = vec![f64::from(LOWEST_RATING)];
    for (below, step) in steps.iter().enumerate() {
        let score = step.score.clamp(0.51, 0.99);
        ratings.push(ratings[below] + 400.0 * (score / (1.0 - score)).log10());
    }
    ratings
}

/// The first skill from which `holds` is true, or else the last.
fn first_where(skills: RangeInclusive<u8>, mut holds: impl FnMut(u8) -> bool) -> u8 {
    let (last, skills) = (*skills.end(), Vec::from_iter(skills));
    skills.get(skills.partition_point(|&skill| !holds(skill))).copied().unwrap_or(last)
}
