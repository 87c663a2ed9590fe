//! Records, through the public interface.

mod letter;
mod own;
mod pgn;
mod reader;
mod tree;
