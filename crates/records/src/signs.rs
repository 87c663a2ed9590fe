//! The signs that annotators put after a move, beyond `!` and `?`.

use crate::text::DASHES;

/// Each with its number in PGN.
const SIGNS: [(&str, u8); 23] = [
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("+--", 20),
    ("--+", 21),
    ("=/∞", 44),
];

/// What stands before the sign that `word` ends with, and that sign's number.
pub fn split_sign(word: &str) -> Option<(&str, u8)> {
    let before = word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '×');
    let sign = word[before.len()..].chars().map(|c| if DASHES.contains(&c) { '-' } else { c });
    let known = SIGNS.iter().find(|(known, _)| sign.clone().eq(known.chars()));
    known.map(|&(_, number)| (before, number))
}
