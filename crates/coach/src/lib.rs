//! What helps a player learn.
