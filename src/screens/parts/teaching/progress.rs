//! What the saved progress says of lessons and puzzles.

use std::collections::BTreeSet;

use mancala_coach::{Guide, Puzzle};
use mancala_rules::Rules;
use mancala_save::Progress;

/// The best that a player has done with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solved {
    Not,
    WithHint,
    Unaided,
}

impl Solved {
    pub fn of(progress: &Progress, key: &str) -> Solved {
        match (progress.puzzles.contains(key), progress.hinted.contains(key)) {
            (false, _) => Solved::Not,
            (true, true) => Solved::WithHint,
            (true, false) => Solved::Unaided,
        }
    }

    /// Notes it, unless the player has done as well before.
    pub fn record(self, progress: &mut Progress, key: &str) {
        if self > Solved::of(progress, key) {
            progress.puzzles.insert(key.into());
            match self {
                Solved::WithHint => progress.hinted.insert(key.into()),
                _ => progress.hinted.remove(key),
            };
        }
    }
}

/// How many lessons are done and how many there are, while any is left.
pub fn unfinished_tutorial(rules: Rules, progress: &Progress) -> Option<(usize, usize)> {
    let lessons = Guide::lesson_ids(rules);
    let done = lessons.iter().filter(|&&id| progress.lessons.contains(id)).count();
    (done < lessons.len()).then_some((done, lessons.len()))
}

/// A daily puzzle comes round again in a year, and is then unsolved.
pub fn daily_key(puzzle: &Puzzle, day: u32) -> String {
    format!("{}@{day}", puzzle.id)
}

/// The days on which the puzzle of any game was solved.
pub(super) fn days(progress: &Progress) -> BTreeSet<u32> {
    progress.puzzles.iter().filter_map(|key| key.split_once('@')?.1.parse().ok()).collect()
}

/// The days in a row up to `today`. It is not broken until today has gone by unsolved.
pub(super) fn streak(progress: &Progress, today: u32) -> u32 {
    let days = days(progress);
    let before = (0..today).rev().take_while(|day| days.contains(day)).count();
    before as u32 + u32::from(days.contains(&today))
}

pub fn longest_streak(progress: &Progress) -> u32 {
    let days = Vec::from_iter(days(progress));
    days.chunk_by(|day, next| day + 1 == *next).map(|run| run.len() as u32).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_counts_each_day_once_and_lasts_until_a_day_is_missed() {
        let mut progress = Progress::default();
        let keys = "a@1 b@2 c@3 d@4 e@7 f@8 g@8 h@9 rung i@x j@4294967295";
        progress.puzzles.extend(keys.split(' ').map(String::from));
        let streaks = [0, 5, 6, 8, 9, 10, 11].map(|today| streak(&progress, today));
        assert_eq!(streaks, [0, 4, 0, 2, 3, 3, 0]);
        assert_eq!(longest_streak(&progress), 4);
    }
}
