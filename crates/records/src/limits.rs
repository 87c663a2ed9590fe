//! What is refused, set far above what people bring.

/// Bytes. Longer input is refused unread, so read at most one byte more than this from a file.
pub const LARGEST_RECORD_FILE: usize = 50_000_000;

/// In one game, variations included.
pub const MOST_MOVES: usize = 500_000;

/// How many variations may lie within one another.
pub const DEEPEST_VARIATION: usize = 1000;
