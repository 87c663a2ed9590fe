//! Puzzles that the solver found: a ladder that grows harder, and one for each day.

use mancala_rules::{Position, Rules};

use crate::Exercise;
use crate::guide::course;

/// Sunday 27 December 2026. From then on, a game's `extra` puzzles take the Sundays. Saved progress
/// names a daily puzzle together with its day, so the days before keep theirs.
const FIRST_EXTRA_DAY: u32 = 20_814;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Find the only move that wins. With best play it wins by `margin`.
    Win { margin: u8 },
    /// Add this many stones to the store in one turn, which is as many as can be had.
    Take { stones: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Made from the game, the position and the kind of goal, so it outlives any reordering.
    pub id: String,
    /// From 1 to [`Puzzle::HARDEST`].
    pub difficulty: u8,
    pub goal: Goal,
    pub exercise: Exercise,
}

impl Puzzle {
    pub const HARDEST: u8 = 5;

    /// A game's puzzles from the easiest, all under its standard rules.
    pub fn ladder(game: Rules) -> Vec<Puzzle> {
        let lines = lines(game, "ladder");
        lines.filter_map(|line| Puzzle::parse(game, line)).collect()
    }

    /// The puzzle for a day counted from 1 January 1970. None is on the ladder, and none comes
    /// back within a year.
    pub fn daily(game: Rules, day: u32) -> Option<Puzzle> {
        let pick = |set, turn: u32| {
            let puzzles: Vec<_> = lines(game, set).collect();
            Some(puzzles[(turn as usize).checked_rem(puzzles.len())?])
        };
        let since = day.checked_sub(FIRST_EXTRA_DAY).filter(|days| days.is_multiple_of(7));
        let extra = since.and_then(|days| pick("extra", days / 7));
        Puzzle::parse(game, extra.or_else(|| pick("daily", day))?)
    }

    /// Reads `DIFFICULTY; GOAL NUMBER; POSITION; ANSWERS`.
    fn parse(game: Rules, line: &str) -> Option<Puzzle> {
        let fields: Vec<_> = line.split("; ").collect();
        let [difficulty, goal, position, answers] = fields[..] else {
            return None;
        };
        let (kind, number) = goal.split_once(' ')?;
        let number = number.parse().ok()?;
        let exercise = Exercise::parse(Position::parse(game.standard(), position).ok()?, answers)?;
        let (goal, exercise) = match kind {
            "win" => (Goal::Win { margin: number }, exercise),
            "take" => (Goal::Take { stones: number }, exercise.judged_at_end_of_turn()),
            _ => return None,
        };
        Some(Puzzle {
            id: format!("{:08x}", fnv1a(&format!("{} {kind} {position}", game.name()))),
            difficulty: difficulty.parse().ok()?,
            goal,
            exercise,
        })
    }
}

fn lines(game: Rules, set: &str) -> impl Iterator<Item = &'static str> {
    let lines = course(game).puzzles.lines();
    lines.filter_map(move |line| line.strip_prefix(set)?.strip_prefix("; "))
}

/// Saved progress holds these hashes, and the standard library's may change between releases.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
