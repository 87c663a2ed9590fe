//! Records, through the public interface.

mod own;
mod pgn;
mod reader;
mod tree;
