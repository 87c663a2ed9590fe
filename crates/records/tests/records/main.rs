//! Records, through the public interface.

mod comments;
mod letter;
mod own;
mod pgn;
mod reader;
mod slips;
mod tree;
