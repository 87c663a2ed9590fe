//! Everything that is kept, and how games move between the table and the two lists.

use std::collections::BTreeSet;

use mancala_engine::computer::Level;
use mancala_engine::{Game, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::format::as_text;
use crate::{Opponent, Score, Settings, Sitting};

/// Each list keeps this many of its latest games, which holds a save well under its size limit.
const LONGEST_LIST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// The game on the board.
    pub table: Sitting,
    /// The level to return to after playing a friend.
    #[serde(with = "as_text")]
    pub level: Level,
    pub settings: Settings,
    pub progress: Progress,
    /// Games put by, latest first.
    unfinished: Vec<Sitting>,
    /// Latest first. A game is filed here when it leaves the table, since until then Undo can
    /// still change its result.
    finished: Vec<Sitting>,
    tallies: Vec<Tally>,
    house_rules: Vec<HouseRules>,
}

/// What the player has learnt. Lessons and puzzles are known by ids that never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    pub tutorial_offered: bool,
    pub lessons: BTreeSet<String>,
    pub puzzles: BTreeSet<String>,
}

/// All results in one game against one opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// The game, without house rules.
    #[serde(with = "as_text")]
    pub game: Rules,
    pub opponent: Opponent,
    pub score: Score,
}

/// The rules under which a game was last played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct HouseRules(#[serde(with = "as_text")] Rules);

impl Default for Save {
    fn default() -> Save {
        let game = Game::new(Position::start(Rules::default()));
        Save {
            table: Sitting::new(game, Side::South, Opponent::Computer(Level::Medium)),
            level: Level::Medium,
            settings: Settings::default(),
            progress: Progress::default(),
            unfinished: Vec::new(),
            finished: Vec::new(),
            tallies: Vec::new(),
            house_rules: Vec::new(),
        }
    }
}

impl Save {
    /// Games that were put by and can be resumed, latest first.
    pub fn unfinished(&self) -> &[Sitting] {
        &self.unfinished
    }

    /// Finished games, latest first, including one still on the table.
    pub fn finished(&self) -> impl Iterator<Item = &Sitting> {
        let waiting = std::iter::once(&self.table).chain(&self.unfinished);
        waiting.filter(|sitting| has_result(sitting)).chain(&self.finished)
    }

    /// Results by game and opponent, including a finished game still on the table.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut tallies = self.tallies.clone();
        for sitting in std::iter::once(&self.table).chain(&self.unfinished) {
            count(&mut tallies, sitting);
        }
        tallies
    }

    /// The house rules under which `game` was last played.
    pub fn usual_rules(&self, game: Rules) -> Rules {
        let mut played = self.house_rules.iter().map(|rules| rules.0);
        played.find(|rules| rules.name() == game.name()).unwrap_or(game)
    }

    /// Puts `next` on the table. A game in progress there is given up.
    pub fn replace(&mut self, next: Sitting) {
        let left = self.swap(next);
        self.file(left);
    }

    /// Puts `next` on the table. A game in progress there is put by.
    pub fn put_by_for(&mut self, next: Sitting) {
        let left = self.swap(next);
        if left.is_in_progress() {
            push_front(&mut self.unfinished, left);
        } else {
            self.file(left);
        }
    }

    /// Brings back one of [`Save::unfinished`], and puts by the game on the table.
    pub fn resume(&mut self, index: usize) {
        if index < self.unfinished.len() {
            let resumed = self.unfinished.remove(index);
            self.put_by_for(resumed);
        }
    }

    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.table.opponent = opponent;
        if let Opponent::Computer(level) = opponent {
            self.level = level;
        }
    }

    fn swap(&mut self, next: Sitting) -> Sitting {
        let left = std::mem::replace(&mut self.table, next);
        self.set_opponent(self.table.opponent);
        let rules = left.game.rules();
        self.house_rules.retain(|old| old.0.name() != rules.name());
        self.house_rules.push(HouseRules(rules));
        left
    }

    fn file(&mut self, sitting: Sitting) {
        if has_result(&sitting) {
            count(&mut self.tallies, &sitting);
            push_front(&mut self.finished, sitting);
        }
    }
}

/// A position that was already over when it was set up is nobody's result.
fn has_result(sitting: &Sitting) -> bool {
    sitting.game.position().outcome().is_some() && !sitting.game.moves().is_empty()
}

fn count(tallies: &mut Vec<Tally>, sitting: &Sitting) {
    let outcome = sitting.game.position().outcome();
    let Some(outcome) = outcome.filter(|_| has_result(sitting)) else {
        return;
    };
    let (game, opponent) = (sitting.game.rules().standard(), sitting.opponent);
    let known = tallies.iter().position(|tally| (tally.game, tally.opponent) == (game, opponent));
    let index = known.unwrap_or_else(|| {
        let score = Score::default();
        tallies.push(Tally { game, opponent, score });
        tallies.len() - 1
    });
    tallies[index].score.count(outcome, sitting.near);
}

fn push_front(list: &mut Vec<Sitting>, sitting: Sitting) {
    list.insert(0, sitting);
    list.truncate(LONGEST_LIST);
}
