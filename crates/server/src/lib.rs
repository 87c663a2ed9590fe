//! The referee of Mancala's online games.
