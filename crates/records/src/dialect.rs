//! The two ways in which a record's moves and comments are set down.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// `;` parts moves.
    Own,
    /// `;` begins a comment, and a tag begins the next game.
    Pgn,
}
