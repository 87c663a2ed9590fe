//! A game's result, in each of the ways that people and programs write it.

use std::cmp::Ordering;
use std::fmt;

use mancala_rules::{Outcome, Side};

use crate::RecordError;
use crate::text::{DASHES, is_blank, strip_word};

/// A player's share of the point, in halves. Each comes before any that it begins with.
const SHARES: [(&str, u8); 12] = [
    ("1/2", 1),
    ("1⁄2", 1),
    ("½", 1),
    ("0.5", 1),
    ("0,5", 1),
    (".5", 1),
    ("1.0", 2),
    ("1,0", 2),
    ("1", 2),
    ("0.0", 0),
    ("0,0", 0),
    ("0", 0),
];
/// A draw that is not written as two shares.
const DRAWS: [&str; 7] = ["drawn", "draw", "=-=", "1/2", "½", "0.5", "0,5"];

/// What a record says of how its game came out. The default says nothing, as `*` does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Verdict {
    pub outcome: Option<Outcome>,
    /// South's stones and North's, if it is written as a score.
    pub score: Option<(u8, u8)>,
}

impl Verdict {
    /// Reads a text that is a result and nothing else.
    pub fn read(text: &str) -> Option<Verdict> {
        match text {
            "*" => Some(Verdict::default()),
            // Among the moves, this sign only says that the position is level.
            "=" => Some(Verdict::between(1, 1)),
            _ => match Verdict::in_points(text) {
                Some((verdict, "")) => Some(verdict),
                _ => Verdict::in_numbers(text),
            },
        }
    }

    /// The result that `text` begins with, if it divides one point, and what follows. Such a result
    /// is no move and no move's number, even with spaces or full stops in it.
    pub fn in_points(text: &str) -> Option<(Verdict, &str)> {
        let divided = || {
            let (south, rest) = share(text)?;
            let rest = rest.trim_start_matches(is_blank).strip_prefix(is_between)?;
            let (north, rest) = share(rest.trim_start_matches(is_blank))?;
            (south + north == 2).then(|| (Verdict::between(south, north), rest))
        };
        let drawn = || DRAWS.iter().find_map(|word| strip_word(text, word));
        divided().or_else(|| Some((Verdict::between(1, 1), drawn()?)))
    }

    /// Two whole numbers: a score, or the points of those who give two for a win.
    pub fn in_numbers(text: &str) -> Option<Verdict> {
        let (south, north) = text.split_once(is_between)?;
        let [south, north] = [south, north].map(|it| it.trim_matches(is_blank).parse::<u8>().ok());
        Some(match (south?, north?) {
            // Neither played.
            (0, 0) => Verdict::default(),
            (south, north) if south.saturating_add(north) <= 2 => Verdict::between(south, north),
            (south, north) => Verdict::of_score((south, north)),
        })
    }

    pub fn of_score((south, north): (u8, u8)) -> Verdict {
        Verdict { score: Some((south, north)), ..Verdict::between(south, north) }
    }

    /// All that both say, unless they disagree.
    pub fn and(self, other: Verdict) -> Result<Verdict, RecordError> {
        let joined = |one: Verdict, other: Verdict| Verdict {
            outcome: one.outcome.or(other.outcome),
            score: one.score.or(other.score),
        };
        if joined(self, other) == joined(other, self) {
            return Ok(joined(self, other));
        }
        let (one, other) = (self.to_string(), other.to_string());
        Err(RecordError::Conflict { name: "Result".into(), one, other })
    }

    fn between(south: u8, north: u8) -> Verdict {
        let outcome = match south.cmp(&north) {
            Ordering::Greater => Outcome::Win(Side::South),
            Ordering::Less => Outcome::Win(Side::North),
            Ordering::Equal => Outcome::Draw,
        };
        Verdict { outcome: Some(outcome), score: None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.score {
            Some((south, north)) => write!(f, "{south}-{north}"),
            None => f.write_str(written_result(self.outcome)),
        }
    }
}

/// `1-0`, `0-1`, `1/2-1/2`, or `*` for none.
pub fn written_result(result: Option<Outcome>) -> &'static str {
    match result {
        Some(Outcome::Win(Side::South)) => "1-0",
        Some(Outcome::Win(Side::North)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}

fn share(text: &str) -> Option<(u8, &str)> {
    SHARES.iter().find_map(|&(written, halves)| Some((halves, text.strip_prefix(written)?)))
}

fn is_between(c: char) -> bool {
    c == ':' || DASHES.contains(&c)
}
