//! Today's puzzle, which changes at the player's own midnight.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::date;
use mancala_coach::Puzzle;
use mancala_rules::Rules;
use mancala_save::Progress;
use web_time::SystemTime;

use super::progress::streak;
use super::{Solved, daily_key, goal};
use crate::flow::Flow;
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::navigation::Screen;
use crate::platform::{self, Alarm};

/// Seconds. In every time zone, midnight falls on a quarter of an hour at Greenwich.
const QUARTER_HOUR: u64 = 15 * 60;

pub fn plugin(app: &mut App) {
    app.insert_resource(Daily::new(Rules::default(), today()))
        .add_systems(Update, (follow_the_date, wake_for_midnight).in_set(Flow::Present));
}

/// The puzzle of the game on the board.
#[derive(Resource)]
pub struct Daily {
    /// Days since 1970, where the player is.
    pub day: u32,
    pub puzzle: Option<Puzzle>,
    rules: Rules,
}

impl Daily {
    pub fn new(rules: Rules, day: u32) -> Daily {
        Daily { day, puzzle: Puzzle::daily(rules, day), rules }
    }

    pub fn solved(&self, progress: &Progress) -> Solved {
        let key = self.puzzle.as_ref().map(|puzzle| daily_key(puzzle, self.day));
        key.map_or(Solved::Not, |key| Solved::of(progress, &key))
    }

    /// What it asks, or that it has been solved.
    pub fn summary(&self, words: &Words, progress: &Progress) -> String {
        match (&self.puzzle, self.solved(progress)) {
            (None, _) => words.get("puzzles-none"),
            (Some(puzzle), Solved::Not) => goal(words, puzzle.goal),
            (_, Solved::WithHint) => words.get("puzzle-daily-hinted"),
            (_, Solved::Unaided) => words.get("puzzle-daily-solved"),
        }
    }

    pub fn streak(&self, progress: &Progress) -> u32 {
        streak(progress, self.day)
    }
}

fn today() -> u32 {
    let hours = platform::today().map(|today| today.duration_since(date(1970, 1, 1)).as_hours());
    hours.and_then(|hours| u32::try_from(hours / 24).ok()).unwrap_or(0)
}

fn follow_the_date(current: Res<CurrentGame>, mut daily: ResMut<Daily>) {
    let (rules, day) = (current.game.rules(), today());
    if (daily.rules, daily.day) != (rules, day) {
        *daily = Daily::new(rules, day);
    }
}

/// Looking at the date each quarter of an hour also keeps up with summer time and with travel.
/// The board shows no puzzle, so it sleeps on.
fn wake_for_midnight(screen: Res<State<Screen>>, mut alarm: Local<Option<(u64, Alarm)>>) {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let due = (now + 1).next_multiple_of(QUARTER_HOUR);
    if *screen == Screen::Play {
        *alarm = None;
    } else if alarm.as_ref().is_none_or(|(set_for, _)| *set_for != due) {
        *alarm = Some((due, Alarm::after(Duration::from_secs(due - now))));
    }
}
